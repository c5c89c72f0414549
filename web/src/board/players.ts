// The seats round the board.

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { styleMap } from 'lit/directives/style-map.js';
import { clocksOf, type Position, type Seat, type SeriesScore } from '../engine/protocol';
import type { Seating } from '../kit/board';
import { seatIcon, type Captures, type GameUi } from '../kit/game-ui';
import { icon } from '../look/icons';
import type { ClockReading } from '../table/table';
import type { Narrator } from '../texts/narrator';
import type { Avatars } from './avatars';
import './clock';
import type { Controls } from './controls';
import type { Reactions } from './reactions';
import { seatBadges } from './seat-badges';

export interface PlayerCards {
  ui: GameUi;
  narrator: Narrator;
  avatars: Avatars;
  position: Position;
  seating: Seating;
  /** The seat to highlight: the one to move, or the winner. */
  highlighted: Seat | null;
  seriesScore: SeriesScore;
  clocks: ClockReading[] | undefined;
  controls: Pick<Controls, 'seatNote' | 'presenceOf'>;
  reactions: Reactions | undefined;
  /** Called when the time of a person at this screen runs low. */
  onLowTime: (seat: Seat) => void;
}

/** A seat's place on its side: in one row on an upright table, and in rows of two on a wide one. */
function placeOf(seat: Seat, side: Seat[]): Record<string, number> {
  const index = side.indexOf(seat);
  return {
    '--_index': index,
    '--_count': side.length,
    '--_row': Math.floor(index / 2),
    '--_column': index % 2,
    '--_columns': Math.min(side.length, 2),
  };
}

/** True if, in rows of two, another seat lies between this one and the middle of the table. */
function isBehindAnother(seat: Seat, { far, near }: Seating): boolean {
  return (far.includes(seat) && far.indexOf(seat) + 2 < far.length) || near.indexOf(seat) >= 2;
}

function capturedPieces(ui: GameUi, { pieces, lead, label }: Captures): TemplateResult {
  return html`<span class="captures" role="img" aria-label=${label}>
    ${pieces.map((piece) => html`<span class="mark">${ui.pieceIcon(piece)}</span>`)}
    ${lead ? html`<b dir="ltr">+${lead}</b>` : nothing}
  </span>`;
}

function clockOf({ clocks, narrator, onLowTime }: PlayerCards, seat: Seat) {
  const clock = clocks?.[seat];
  if (!clock) return nothing;
  return html`<ply-clock
    role="timer"
    aria-label=${narrator.t('ui.clock.of', { name: narrator.name(seat) })}
    .start=${clocksOf(narrator.setup)[seat]?.start_ms}
    .left=${clock.left}
    .delay=${clock.delay ?? 0}
    .isRunning=${clock.isRunning}
    .onLow=${narrator.isHere(seat) ? () => onLowTime(seat) : undefined}
  ></ply-clock>`;
}

function playerCard(cards: PlayerCards, seat: Seat): TemplateResult {
  const { ui, narrator, controls, seating } = cards;
  const { view, playing, result } = cards.position;
  const { t } = narrator;
  const { score, standing, captures } = ui.seatStatus?.(view, seat, narrator) ?? {};
  const presence = controls.presenceOf?.(seat);
  const reaction = cards.reactions?.at(seat, narrator);
  const count = cards.seriesScore.wins[seat] ?? 0;
  const side = seating.far.includes(seat) ? 'far' : 'near';
  const isOut = !result && !playing.includes(seat);
  const isCompact = seating[side].length > 1;
  // A compact card with a clock has no room for the role, which would say "You".
  const isCalledYou = isCompact && cards.clocks && narrator.isUnnamedYou(seat);
  return html`<li
    class="player ${side} ${isCompact ? 'compact' : ''} ${isOut ? 'out' : ''}"
    data-seat=${seat}
    ?data-behind=${isBehindAnother(seat, seating)}
    aria-current=${seat === cards.highlighted}
    style=${styleMap(placeOf(seat, seating[side]))}
  >
    ${cards.avatars.render(seat, seatIcon(ui, narrator, view, seat), reaction?.mood)}
    ${presence ? html`<span class="presence ${presence}" role="img" aria-label=${t(`ui.presence.${presence}`)}></span>` : nothing}
    ${seatBadges(ui, narrator, seat)}
    <span class="plate">
      <span class="name-card">
        <span class="who">
          <bdi class="name" title=${narrator.fullName(seat)}
            >${isCalledYou ? t('ui.you') : narrator.fullName(seat)}</bdi
          >
          ${score ? html`<span class="score">${score}</span>` : nothing}
          <span class="role">${controls.seatNote?.(seat) ?? narrator.role(seat)}</span>
          ${standing ? html`<span class="standing">${standing}</span>` : nothing}
        </span>
        ${captures ? capturedPieces(ui, captures) : nothing}
        <span class="wins ${count > 0 ? '' : 'none'}" title=${t('ui.wins', { count })}>
          ${icon('trophy')}<span aria-hidden="true">${count}</span>
          <span class="unseen">${t('ui.wins', { count })}</span>
        </span>
      </span>
      ${reaction?.text ? keyed(reaction.text, html`<q class="reaction">${reaction.text}</q>`) : nothing}
      ${clockOf(cards, seat)}
    </span>
  </li>`;
}

/** The list is in the order of the seats. Its styles put each card on its own side of the board. */
export function playerCards(cards: PlayerCards): TemplateResult {
  const { setup, t } = cards.narrator;
  return html`<ul class="players" aria-label=${t('ui.setup.players')}>
    ${setup.seats.map((_, seat) => playerCard(cards, seat))}
  </ul>`;
}
