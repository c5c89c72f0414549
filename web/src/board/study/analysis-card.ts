// The engine's card: the bar, the best lines and the best move's reason. Also its marks on the board.

import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Advice, Analysis, Position, Seat } from '../../engine/protocol';
import { seatIcon } from '../../kit/game-ui';
import type { Game } from '../../kit/games';
import type { Narrator } from '../../texts/narrator';
import { adviceText } from '../coach/cards';
import { reasonOf, valueLabelOf } from '../coach/words';
import type { Mark } from '../marks';
import { evaluationOf, finalEvaluation } from './evaluation';
import { SHOWN_LINES, type EngineLine, type LiveAnalysis } from './live-analysis';

export interface AnalysisCard {
  game: Game;
  narrator: Narrator;
  position: Position;
  live: LiveAnalysis;
  /** The advice whose line is being played. */
  demonstrated: Advice | undefined;
  play: (advice: Advice) => void;
}

function toneOf(advice: Advice, best: Advice): string {
  if (advice.proven) return advice.proven;
  if (advice === best) return 'best';
  return advice.poor ? 'poor' : '';
}

/** Arrows for the best moves, or each move's value where a move is made on one empty square. */
export function analysisMarks({ ui }: Game, narrator: Narrator, { moves }: Analysis): Mark[] {
  const [best] = moves;
  if (!best) return [];
  const runnersUp = moves
    .slice(1, SHOWN_LINES)
    .filter(({ name, poor }) => name.squares.length > 1 && !poor)
    .map(({ name }): Mark => ({ kind: 'move', squares: name.squares, tone: 'faint' }));
  const values = moves.map((advice): Mark => ({
    kind: 'value',
    squares: advice.name.squares,
    label: valueLabelOf(ui, narrator, advice, best),
    tone: toneOf(advice, best),
  }));
  return [...runnersUp, { kind: 'move', squares: best.name.squares }, ...values];
}

function bar({ game, narrator, position, live }: AnalysisCard): TemplateResult {
  const { result, view } = position;
  const value = result
    ? finalEvaluation(narrator, result)
    : live.latest && evaluationOf(game, narrator, live.latest);
  const { seat = 0, percent = 50 } = value ?? {};
  const mark = (owner: Seat) =>
    html`<span class="mark">${seatIcon(game.ui, narrator, view, owner)}</span>`;
  const figure = (text: string | undefined) =>
    html`<b class=${result || live.analysis ? '' : 'stale'}>${text}</b>`;
  return html`<div
    class="evaluation"
    role="meter"
    aria-label=${narrator.t('ui.analysis.bar')}
    aria-valuenow=${percent}
    aria-valuetext=${value?.spoken ?? narrator.t('ui.coach.thinking')}
  >
    ${figure(value?.short)} ${mark(seat)}
    <span class="bar"><span style=${styleMap({ width: `${percent}%` })}></span></span>
    ${narrator.setup.seats.length === 2 ? mark(1) : nothing}
    ${value?.rival ? figure(value.rival) : nothing}
  </div>`;
}

/** With dice the moves differ too little in their winning chances to be told apart by those. */
const comparesMoves = ({ info, ui }: Game) => info.chance && ui.scoreText !== undefined;

/** A figure without a sign is the mover's, as it is on the board. */
function line(card: AnalysisCard, { advice, name, continuation }: EngineLine): TemplateResult {
  const { game, narrator, live } = card;
  const { short, rival, spoken, percent } = evaluationOf(game, narrator, advice);
  const best = live.lines[0]?.advice ?? advice;
  const isCompared = comparesMoves(game);
  const own = rival && advice.seat === 1 ? rival : short;
  const value = isCompared ? valueLabelOf(game.ui, narrator, advice, best) : own;
  const isBehind = percent < 50 && !isCompared && !rival;
  return html`<li>
    <button class="button" title=${reasonOf(narrator, advice)} @click=${() => card.play(advice)}>
      <b class="lead ${isBehind ? 'behind' : ''}" aria-hidden=${!isCompared}>${value}</b>
      <bdi class="first-move" style=${styleMap({ '--_letters': name.length })}>${name}</bdi>
      <span class="unseen">${spoken}</span>
      <span class="continuation">${continuation.map((label) => html`<bdi>${label}</bdi> `)}</span>
    </button>
  </li>`;
}

function remark({ narrator, position, live, demonstrated }: AnalysisCard) {
  const advice = demonstrated ?? live.lines[0]?.advice;
  if (advice) return adviceText(narrator, advice);
  if (position.result) return narrator.t('ui.analysis.over');
  return narrator.t(position.turn === 'chance' ? 'ui.status.chance' : 'ui.coach.thinking');
}

export function analysisCard(card: AnalysisCard): TemplateResult {
  const { game, narrator, live } = card;
  // An only move, such as a roll, has no other to be compared with.
  const lines = comparesMoves(game) && live.lines.length === 1 ? [] : live.lines;
  return html`<section
    class="coach engine paper ${lines.length > 0 ? '' : 'no-lines'}"
    aria-label=${narrator.t('ui.analysis')}
    aria-busy=${live.isDeepening}
  >
    ${bar(card)}
    <ol aria-label=${narrator.t('ui.analysis.lines')}>
      ${lines.map((one) => line(card, one))}
    </ol>
    <p>${remark(card)}</p>
  </section>`;
}
