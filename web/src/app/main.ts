import './ply-app';
