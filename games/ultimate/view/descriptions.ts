// The board in words, for the status line and for screen readers.

import type { Narrator, Position, Seat } from '@plyboard/kit';
import type { Cell, View } from '@plyboard/types/ultimate';

export function playableBoards({ boards }: View): number[] {
  return boards.flatMap(({ is_playable }, board) => (is_playable ? [board] : []));
}

export function squareLabel(cell: Cell, position: Position<View>, narrator: Narrator): string {
  const { t } = narrator;
  const { square, seat, sends_to } = cell;
  if (position.moves.includes(square)) {
    if (sends_to.length === 0) return t('ui.square.ends', { square });
    if (sends_to.length > 1) return t('ui.square.frees', { square });
    return t('ui.square.sends', { square, board: t(`ui.board.${sends_to[0]}`) });
  }
  const seatIcon = (owner: Seat) => t(`seat.${narrator.seatCode(owner)}`);
  const mark = seat === null ? t('ui.empty') : seatIcon(seat);
  const board = position.view.boards[cell.board];
  if (!board || board.is_open) return t('ui.square', { square, mark });
  if (board.seat === null) return t('ui.square.drawn', { square, mark });
  return t('ui.square.won', { square, mark, winner: seatIcon(board.seat) });
}

export function prompt({ view }: Position<View>, { t }: Narrator): string {
  const boards = playableBoards(view);
  if (boards.length > 1) return t('ui.prompt.free');
  return t('ui.prompt.sent', { board: t(`ui.board.${boards[0]}`) });
}

export function spokenChoices({ view, moves }: Position<View>, { t, texts }: Narrator): string {
  const boards = playableBoards(view).map((board) => t(`ui.board.${board}`));
  if (boards.length > 1) return t('ui.choices.boards', { boards: texts.list(boards) });
  return t('ui.choices.squares', { squares: texts.list(moves) });
}
