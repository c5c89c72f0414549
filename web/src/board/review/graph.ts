// The graph of the winning chances, which is also a slider over the game's steps.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { styleMap } from 'lit/directives/style-map.js';
import { WON_OUTLOOK, type Seat } from '../../engine/protocol';
import { arrowOf, isPlainKey } from '../../kit/input';
import type { Narrator } from '../../texts/narrator';
import type { Review } from './review';
import { percentOf } from './review-words';

export interface Graph {
  narrator: Narrator;
  review: Review;
  /** The higher the line, the better for this seat. */
  seat: Seat;
  markOf: (seat: Seat) => TemplateResult;
  /** The plies of the position on the board, and that position's name. */
  plies: number;
  place: string;
  show: (plies: number) => void;
  showMistake: (direction: 1 | -1) => void;
}

const lastPlies = ({ review }: Graph) => review.record.entries.length;

function onKey(graph: Graph, event: KeyboardEvent): void {
  if (!isPlainKey(event)) return;
  const [across, down] = arrowOf(event) ?? [0, 0];
  const ends: Record<string, number> = { Home: 0, End: lastPlies(graph) };
  const plies = ends[event.key] ?? (across === down ? undefined : graph.plies + across - down);
  if (event.key === 'PageDown') graph.showMistake(1);
  else if (event.key === 'PageUp') graph.showMistake(-1);
  else if (plies === undefined) return;
  else if (plies >= 0 && plies <= lastPlies(graph)) graph.show(plies);
  event.preventDefault();
}

function onPointer(graph: Graph, event: PointerEvent): void {
  const plot = event.currentTarget as HTMLElement;
  const isPress = event.type === 'pointerdown' && event.button === 0;
  if (isPress) plot.setPointerCapture(event.pointerId);
  else if (!plot.hasPointerCapture(event.pointerId)) return;
  const { left, width } = plot.getBoundingClientRect();
  const share = Math.min(Math.max((event.clientX - left) / width, 0), 1);
  const plies = Math.round(share * lastPlies(graph));
  if (isPress || plies !== graph.plies) graph.show(plies);
}

function curves(graph: Graph): TemplateResult {
  const { narrator, review, seat } = graph;
  const { seats, teams } = narrator.setup;
  const findings = review.findings.filter((finding) => finding !== undefined);
  const width = lastPlies(graph);
  const yOf = (standings: number[], of: Seat) => WON_OUTLOOK - (standings[of] ?? 0);
  const lineOf = (of: Seat) =>
    findings.map(({ plies, standings }) => `${plies} ${yOf(standings, of)}`).join('L');
  const line = lineOf(seat);
  const even = WON_OUTLOOK * (1 - 1 / (teams ?? seats).length);
  const rivals = seats.flatMap((_, other) =>
    line && seats.length > 2 && other !== seat
      ? svg`<path class="rival" d="M${lineOf(other)}" />`
      : [],
  );
  const dots = findings.flatMap(({ plies, grade, seat: mover }) => {
    const after = review.findings[plies + 1];
    const isShown =
      (grade === 'mistake' || grade === 'blunder') && (seats.length === 2 || mover === seat);
    if (!isShown || !after) return [];
    const left = `${(100 * after.plies) / width}%`;
    const top = `${percentOf(yOf(after.standings, seat))}%`;
    return html`<i class=${grade} style=${styleMap({ left, top })}></i>`;
  });
  return html`<svg viewBox="0 0 ${width} ${WON_OUTLOOK}" preserveAspectRatio="none">
      <path
        class="area"
        d=${line ? `M${findings[0]?.plies} ${WON_OUTLOOK}L${line}V${WON_OUTLOOK}z` : nothing}
      />
      <path class="even" d="M0 ${even}H${width}" />
      ${rivals}
      <path d=${line ? `M${line}` : nothing} />
    </svg>
    ${dots}`;
}

export function reviewGraph(graph: Graph): TemplateResult {
  const { narrator, review, seat, plies, place } = graph;
  const { t } = narrator;
  const standing = review.findings[plies]?.standings[seat];
  const percent = standing === undefined ? undefined : percentOf(standing);
  const value =
    percent === undefined
      ? place
      : t('ui.review.graph.value', { place, name: narrator.name(seat), percent });
  const point = (event: PointerEvent) => onPointer(graph, event);
  const progress = html`<progress
    aria-label=${t('ui.review.progress')}
    max="100"
    value=${review.progress}
  ></progress>`;
  return html`<div class="graph paper">
    <span class="chance" aria-hidden="true">
      ${graph.markOf(seat)}<b
        >${percent === undefined ? '' : t('ui.review.percent', { percent })}</b
      >
    </span>
    <div
      class="plot"
      role="slider"
      tabindex="0"
      aria-label=${t('ui.review.graph')}
      aria-valuemin="0"
      aria-valuemax=${lastPlies(graph)}
      aria-valuenow=${plies}
      aria-valuetext=${value}
      @keydown=${(event: KeyboardEvent) => onKey(graph, event)}
      @pointerdown=${point}
      @pointermove=${point}
    >
      <div class="curves">
        ${guard([review.findings, seat], () => curves(graph))}
        <span
          class="now"
          style=${styleMap({ left: `${(100 * plies) / lastPlies(graph)}%` })}
        ></span>
      </div>
    </div>
    ${review.isDone ? nothing : progress}
  </div>`;
}
