// The script of a one-file page. Its board and its texts are in the document.

import '../element/ply-board';
import { followHistory } from '../sheets/sheet-history';
import { setWindowTitle } from './window';

followHistory();
const board = document.querySelector('ply-board');
if (board) {
  document.documentElement.lang = board.lang;
  void setWindowTitle(board.getAttribute('game') ?? '', board.lang);
}
