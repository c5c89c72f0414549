// The entry point for other sites: it defines <ply-board> and does nothing else.
import './element/ply-board';
