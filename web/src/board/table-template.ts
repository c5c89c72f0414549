// The markup of a table: the board, the seats, the panel and the toolbar.

import { html, nothing, type TemplateResult } from 'lit';
import type { SeriesScore } from '../engine/protocol';
import type { Board } from '../kit/board';
import { seatIcon } from '../kit/game-ui';
import type { ClientTable } from '../table/table';
import type { Controls } from './controls';
import { confetti } from './ending';
import { eveningScore } from './evening-score';
import './marks';
import type { Mark } from './marks';
import './move-list';
import { farStatusLine, statusLine, toolbar, type Notice, type Tool } from './panel';
import type { Playback } from './playback';
import { playerCards, type PlayerCards } from './players';
import type { Status } from './status';

export interface TableContent extends Pick<
  PlayerCards,
  'ui' | 'narrator' | 'avatars' | 'reactions' | 'onLowTime'
> {
  table: ClientTable;
  playback: Playback;
  board: Board;
  controls: Controls;
  status: Status;
  notice: Notice | null;
  seriesScore: SeriesScore;
  tools: Tool[];
  /** The person's own marks on the board. */
  marks: Mark[];
  isCelebrating: boolean;
  /** Why the game is not being saved. */
  savingProblem: string | undefined;
  showPly: (plies: number) => void;
}

function players(content: TableContent): TemplateResult {
  const { position, earlier, live } = content.playback;
  // During the game the clocks stay live. After it, they follow the position on the board.
  const earlierClocks = live.result ? earlier?.clocks : undefined;
  return playerCards({
    ...content,
    position,
    seating: content.board.seating,
    highlighted: content.status.seat,
    clocks:
      earlierClocks?.map(({ left_ms: left }) => ({ left, isRunning: false })) ??
      content.table.clocks,
  });
}

/** The evening's score includes the draws, and moves into the ending's card. */
function tally({ narrator, seriesScore, status }: TableContent) {
  const { draws, evening } = seriesScore;
  if (evening && !status.isEnded)
    return html`<p class="footnote evening">${eveningScore(narrator, seriesScore)}</p>`;
  if (evening || draws === 0) return nothing;
  return html`<p class="draws">${narrator.t('ui.draws', { count: draws })}</p>`;
}

function panel(content: TableContent, card: unknown): TemplateResult {
  const { ui, narrator, playback, status, savingProblem } = content;
  const { seat, isEnded } = status;
  const piece = seat !== null && seatIcon(ui, narrator, playback.position.view, seat);
  const winner = isEnded && piece ? content.avatars.render(seat, piece, 'happy') : nothing;
  const moves = html`<ply-moves
    .ui=${ui}
    .narrator=${narrator}
    .steps=${content.table.steps}
    .played=${playback.live.plies}
    .shown=${playback.position.plies}
    .badgeAt=${content.controls.badgeAt?.bind(content.controls)}
    .showPly=${content.showPly}
  ></ply-moves>`;
  return html`<div class="panel">
    ${statusLine(narrator.t, status, winner, content.notice)} ${card}
    ${content.controls.moves?.() ?? moves} ${tally(content)} ${content.controls.extra?.()}
    ${savingProblem ? html`<p class="footnote" role="status">${narrator.t(`ui.unsaved.${savingProblem}`)}</p>` : nothing}
  </div>`;
}

export function tableTemplate(content: TableContent): TemplateResult {
  const { board, status, notice } = content;
  const { position, earlier, isLive } = content.playback;
  const coaching = content.controls.coaching?.(isLive || earlier ? position : null);
  const marks = [...(coaching?.marks ?? []), ...content.marks, ...(notice?.marks ?? [])];
  return html`<div class="stage">
      ${board}
      ${marks.length > 0 ? html`<ply-marks .board=${board} .marks=${marks}></ply-marks>` : nothing}
      ${content.isCelebrating ? confetti() : nothing}
    </div>
    ${players(content)} ${board.isFaceToFace ? farStatusLine(status, notice) : nothing}
    ${panel(content, coaching?.card)} ${toolbar(content.tools)}`;
}
