// The entry point for other sites. It defines <ply-board> and does nothing else.
import './element/ply-board';
