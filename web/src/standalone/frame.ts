// The script of frame.html: one board, with the query for its attributes.

import { BOARD_ATTRIBUTES, BOARD_EVENTS } from '../modes/attributes';
import '../element/ply-board';
import { bestLanguage } from '../texts/languages';
import { nameWindow } from './window';

const query = new URLSearchParams(location.search);
const board = document.createElement('ply-board');
for (const name of BOARD_ATTRIBUTES) {
  const value = query.get(name);
  // A query that is written by hand has the plus sign of "5+3" read as a space.
  if (value !== null) board.setAttribute(name, name === 'clock' ? value.replace(' ', '+') : value);
}
for (const type of BOARD_EVENTS) {
  board.addEventListener(type, ({ detail }) => parent.postMessage({ type, detail }, '*'));
}

const language = bestLanguage([board.lang, ...navigator.languages]);
document.documentElement.lang = language;
document.body.replaceChildren(board);
void nameWindow(query.get('game') ?? '', language);
