// The script of a one-file page. Its board and its texts are in the document.

import '../element/ply-board';
import { setWindowTitle } from './window';

const board = document.querySelector('ply-board');
if (board) {
  document.documentElement.lang = board.lang;
  void setWindowTitle(board.getAttribute('game') ?? '', board.lang);
}
