import { DIE_FACES, dieFace, type Narrator, type Seat, type Step } from '@plyboard/kit';
import type { Event } from '@plyboard/types/ludo';
import { html, svg, type TemplateResult } from 'lit';
import { pawnIcon } from './pawn';

/** How often each face came up for a seat. */
function rollCounts(steps: readonly Step<Event>[], seat: Seat): number[] {
  const rolls = steps
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.type === 'rolled' && event.seat === seat ? [event.die] : []));
  return DIE_FACES.map((face) => rolls.filter((die) => die === face).length);
}

/** A bar for one face, crossed by a line at what a fair die gives on average. */
function bar(count: number, expected: number, most: number): TemplateResult {
  const level = (value: number) => 30 - (28 * value) / most;
  const fill = svg`<rect x="7" y=${level(count)} width="16" height=${30 - level(count)} rx="2"
    fill="var(--_accent)" opacity=".8" />`;
  return html`<svg
    viewBox="0 0 30 30"
    width="100%"
    height="34"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    ${fill}
    <path d="M0 ${level(expected)}h30" stroke="currentColor" stroke-dasharray="3 2" />
  </svg>`;
}

/** Each player's rolls against what is expected. */
export function rollsTable(steps: readonly Step<Event>[], narrator: Narrator): TemplateResult {
  const { t } = narrator;
  const countsBySeat = narrator.setup.seats.map((_, seat) => rollCounts(steps, seat));
  const most = Math.max(1, ...countsBySeat.flat());
  const row = (counts: number[], seat: Seat) => {
    const rolls = counts.reduce((sum, count) => sum + count);
    const expected = rolls / DIE_FACES.length;
    return html`<tr>
      <th scope="row">
        <div class="mark">${pawnIcon(narrator.seatCode(seat))}</div>
        <span class="unseen">${narrator.name(seat)}</span>
      </th>
      ${counts.map(
        (count) =>
          html`<td>
            <div>${bar(count, expected, most)}</div>
            ${count}
          </td>`,
      )}
      <td>${t('ui.rolls.expected_count', { expected })}</td>
    </tr>`;
  };
  const heading = (face: number) =>
    html`<th scope="col">
      <span class="unseen">${face}</span>
      ${dieFace(face)}
    </th>`;
  return html`<section>
    <h3>${t('ui.rolls')}</h3>
    <p class="soft">${t('ui.rolls.about')}</p>
    <table class="ludo-rolls">
      <thead>
        <tr>
          <th scope="col"><span class="unseen">${t('ui.rolls.player')}</span></th>
          ${DIE_FACES.map(heading)}
          <th scope="col" class="soft">${t('ui.rolls.expected')}</th>
        </tr>
      </thead>
      <tbody>
        ${countsBySeat.map(row)}
      </tbody>
    </table>
  </section>`;
}
