import { html, type TemplateResult } from 'lit';
import type { TimeControl } from '../engine/protocol';
import type { Translate } from '../kit/game-ui';
import { chipsField } from './fields';

/** Minutes and seconds. */
const USUAL_CLOCKS = [
  [1, 0],
  [3, 2],
  [10, 5],
  [30, 20],
] as const;

const nameOf = (clock: TimeControl) => `${clock.start_ms / 60_000}+${clock.increment_ms / 1000}`;

export function clockField(
  t: Translate,
  chosen: TimeControl | undefined,
  choose: (clock: TimeControl | undefined) => void,
): TemplateResult {
  const usual = USUAL_CLOCKS.map(([minutes, seconds]) => ({
    start_ms: minutes * 60_000,
    increment_ms: seconds * 1000,
  }));
  const clocks = new Map([...usual, ...(chosen ? [chosen] : [])].map((one) => [nameOf(one), one]));
  const chips = [
    { value: '', label: t('ui.clock.none') },
    ...[...clocks.keys()].map((name) => ({
      value: name,
      label: html`<bdi dir="ltr">${name}</bdi>`,
    })),
  ];
  return html`<div>
    ${chipsField('clock', t('ui.clock'), chips, chosen ? nameOf(chosen) : '', (name) =>
      choose(clocks.get(name)),
    )}
    <p class="soft">${t('ui.clock.about')}</p>
  </div>`;
}
