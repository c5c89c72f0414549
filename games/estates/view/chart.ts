import type { Narrator, Step } from '@plyboard/kit';
import type { Event, View } from '@plyboard/types/estates';
import { html, svg, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { at } from './at';
import { colourOf, token } from './tokens';
import { Presenter } from './presenter';

const WIDTH = 320;
const HEIGHT = 190;
const MARGIN = { left: 48, right: 26, top: 12, bottom: 22 };
const TOKEN_GAP = 19;
const DASHES = ['', '7 3', '2 3', '10 3 2 3', '4 4', '12 5'];

/** A round step that gives the chart about four grid lines. */
function gridStep(most: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(most, 10) / 4));
  return ([1, 2, 5].find((factor) => factor * magnitude * 5 >= most) ?? 10) * magnitude;
}

/** Heights for the tokens at the ends of the lines, pushed apart where they would overlap. */
function spaced(heights: number[]): number[] {
  const placed = [...heights];
  const upward = [...heights.keys()].sort((one, other) => at(heights, other) - at(heights, one));
  let floor = Infinity;
  for (const seat of upward) floor = placed[seat] = Math.min(at(heights, seat), floor - TOKEN_GAP);
  let ceiling = MARGIN.top - TOKEN_GAP;
  for (const seat of upward.reverse())
    ceiling = placed[seat] = Math.max(at(placed, seat), ceiling + TOKEN_GAP);
  return placed;
}

/** Each player's net worth at the end of every round. */
export function worthChart(
  steps: readonly Step<Event>[],
  narrator: Narrator,
  view: View,
): TemplateResult {
  const presenter = new Presenter(view, narrator);
  const { t } = narrator;
  const points = steps.flatMap(({ events }) => events).filter((event) => 'net_worths' in event);
  const lines = view.seats.map((_, seat) => points.map((point) => at(point.net_worths, seat)));
  const step = gridStep(Math.max(0, ...lines.flat()));
  const top = Math.max(1, Math.ceil(Math.max(0, ...lines.flat()) / step)) * step;
  const last = Math.max(1, points.length - 1);

  const x = (round: number) => MARGIN.left + ((WIDTH - MARGIN.left - MARGIN.right) * round) / last;
  const y = (worth: number) =>
    MARGIN.top + (HEIGHT - MARGIN.top - MARGIN.bottom) * (1 - worth / top);
  const grid = Array.from({ length: top / step + 1 }, (_, index) => index * step).map(
    (worth) => svg`<path d="M${x(0)} ${y(worth)}H${x(last)}" class="est-grid" />
      <text x=${x(0) - 5} y=${y(worth) + 3} text-anchor="end">${presenter.money(worth)}</text>`,
  );
  const curves = lines.map((worths, seat) => {
    const colour = colourOf(narrator.seatCode(seat));
    const path = worths
      .map((worth, round) => `${round ? 'L' : 'M'}${x(round)} ${y(worth)}`)
      .join('');
    return svg`<path d=${path} class="est-curve" stroke-dasharray=${at(DASHES, seat)}
      stroke="light-dark(${colour}, color-mix(in srgb, ${colour} 60%, #fff))" />`;
  });
  const ends = spaced(lines.map((worths) => y(worths.at(-1) ?? 0))).map(
    (height, seat) =>
      html`<span style=${styleMap({ top: `${(100 * height) / HEIGHT}%` })}
        >${token(narrator.seatCode(seat))}</span
      >`,
  );
  const spoken = lines.map((worths, seat) => {
    const peak = Math.max(0, ...worths);
    const sums = { peak: presenter.money(peak), end: presenter.money(worths.at(-1) ?? 0) };
    return t('ui.chart.spoken', {
      name: narrator.name(seat),
      round: Math.max(0, worths.indexOf(peak)),
      ...sums,
    });
  });

  return html`<section>
    <h3>${t('ui.chart')}</h3>
    <div class="est-chart" role="img" aria-label=${spoken.join(' ')}>
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}">
        ${grid} ${curves}
        <text x=${x(0)} y=${HEIGHT - 5}>${t('ui.chart.start')}</text>
        <text x=${x(last)} y=${HEIGHT - 5} text-anchor="end">
          ${t('ui.round', { round: last })}
        </text>
      </svg>
      ${ends}
    </div>
  </section>`;
}
