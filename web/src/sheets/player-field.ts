import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Seat } from '../engine/protocol';
import type { Narrator } from '../texts/narrator';

/** Chooses who plays a seat: a bot of any level, or one of `people`, which maps values to labels. */
export function playerField(
  narrator: Narrator,
  seat: Seat,
  people: Record<string, string>,
  chosen: string,
  choose: (player: string) => void,
): TemplateResult {
  const { t } = narrator;
  const option = (value: string, label: string) =>
    html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;
  const levels = narrator.setup.level_names.map((_, index) =>
    option(`bot:${index + 1}`, t('ui.setup.bot', { level: narrator.levelName(index + 1) })),
  );
  return html`<select
    class="entry"
    aria-label=${t('ui.setup.player', { seat: t(`seat.${narrator.seatCode(seat)}`) })}
    @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}
  >
    ${Object.entries(people).map(([value, label]) => option(value, label))}
    <optgroup label=${t('ui.computer')}>${levels}</optgroup>
  </select>`;
}
