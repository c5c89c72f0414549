import { html, type TemplateResult } from 'lit';
import type { TimeControl } from '../engine/protocol';
import type { Translate } from '../kit/game-ui';
import { chipsField } from '../kit/fields';

/** Each pair has the minutes for the game and the seconds added for each turn. */
const USUAL_TIMES = [
  [1, 0],
  [3, 2],
  [10, 5],
  [30, 20],
] as const;

const USUAL_CLOCKS: TimeControl[] = USUAL_TIMES.map(([minutes, seconds]) => ({
  start_ms: minutes * 60_000,
  increment_ms: seconds * 1000,
}));

export const clockName = (clock: TimeControl) =>
  `${clock.start_ms / 60_000}+${clock.increment_ms / 1000}`;

/** `chosen` is undefined for no clock, and null if the game is timed in some other way. */
export function clockField(
  t: Translate,
  chosen: TimeControl | undefined | null,
  choose: (clock: TimeControl | undefined) => void,
): TemplateResult {
  const clocks = new Map(
    [...USUAL_CLOCKS, ...(chosen ? [chosen] : [])].map((one) => [clockName(one), one]),
  );
  const chips = [
    { value: '', label: t('ui.clock.none') },
    ...[...clocks.keys()].map((name) => ({
      value: name,
      label: html`<bdi dir="ltr">${name}</bdi>`,
    })),
  ];
  const chosenName = chosen === undefined ? '' : chosen && clockName(chosen);
  return html`<div>
    ${chipsField('clock', t('ui.clock'), chips, chosenName, (name) =>
      choose(clocks.get(name ?? '')),
    )}
    <p class="soft">${t('ui.clock.about')}</p>
  </div>`;
}
