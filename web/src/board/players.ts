import { html, nothing, type TemplateResult } from 'lit';
import type { Position, Seat, SeriesScore } from '../engine/protocol';
import { seatIcon, type GameUi } from '../kit/game-ui';
import type { ClockReading } from '../table/table';
import type { Narrator } from '../texts/narrator';
import './clock';
import type { Controls } from './table-view';

export interface PlayerCards {
  ui: GameUi;
  narrator: Narrator;
  position: Position;
  /** The seat to highlight: the one to move, or the winner. */
  highlighted: Seat | null;
  seriesScore: SeriesScore;
  clocks: ClockReading[] | undefined;
  controls: Pick<Controls, 'seatNote' | 'presenceOf'>;
}

/** A card for each player, and the count of draws. */
export function playerCards(cards: PlayerCards): TemplateResult {
  const { ui, narrator, highlighted, clocks, controls } = cards;
  const { view, playing, result } = cards.position;
  const { wins, draws } = cards.seriesScore;
  const { t } = narrator;
  const card = (seat: Seat) => {
    const { score, standing } = ui.seatStatus?.(view, seat, narrator) ?? {};
    const clock = clocks?.[seat];
    const presence = controls.presenceOf?.(seat);
    const count = wins[seat] ?? 0;
    const isOut = !result && !playing.includes(seat);
    return html`<li class="player paper ${isOut ? 'out' : ''}" aria-current=${seat === highlighted}>
      <span class="mark">${seatIcon(ui, narrator, view, seat)}</span>
      ${presence ? html`<span class="presence ${presence}" role="img" aria-label=${t(`ui.presence.${presence}`)}></span>` : nothing}
      <span class="who">
        <bdi class="name" title=${narrator.fullName(seat)}>${narrator.fullName(seat)}</bdi>
        ${score ? html`<span class="score">${score}</span>` : nothing}
        <span class="role">${controls.seatNote?.(seat) ?? narrator.role(seat)}</span>
        ${standing ? html`<span class="standing">${standing}</span>` : nothing}
      </span>
      ${
        clock
          ? html`<ply-clock
              role="timer"
              aria-label=${t('ui.clock.of', { name: narrator.name(seat) })}
              .left=${clock.left}
              .delay=${clock.delay ?? 0}
              .isRunning=${clock.isRunning}
            ></ply-clock>`
          : nothing
      }
      <span class="wins ${count > 0 ? '' : 'none'}" title=${t('ui.wins', { count })}>
        <span aria-hidden="true">${count}</span>
        <span class="unseen">${t('ui.wins', { count })}</span>
      </span>
    </li>`;
  };
  const { seats } = narrator.setup;
  return html`<div class="players" data-count=${seats.length} ?data-crowded=${seats.length > 4}>
    <ul aria-label=${t('ui.setup.players')}>
      ${seats.map((_, seat) => card(seat))}
    </ul>
    ${draws > 0 ? html`<p class="draws">${t('ui.draws', { count: draws })}</p>` : nothing}
  </div>`;
}
