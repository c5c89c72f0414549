// Fields and labels that several online pages use.

import { html, nothing, type TemplateResult } from 'lit';
import { clockName, type TimeControl } from '../engine/protocol';
import type { Translate } from '../kit/game-ui';
import { icon } from '../look/icons';
import type { Texts } from '../texts/texts';
import type { TableMessage } from './messages';
import './player-name';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function nameField(t: Translate): TemplateResult {
  return html`<ply-player-name .t=${t}></ply-player-name>`;
}

export function watcherCount(
  t: Translate,
  { watchers: count }: TableMessage,
): TemplateResult | typeof nothing {
  if (!count) return nothing;
  return html`<p class="watchers">${icon('eye')}${t('ui.online.watchers', { count })}</p>`;
}

export function durationName({ locale }: Texts, ms: number): string {
  const [unit, size] = UNITS.find(([, length]) => ms % length === 0) ?? ['second', 1000];
  return new Intl.NumberFormat(locale, { style: 'unit', unit }).format(ms / size);
}

export function timingName(texts: Texts, clock?: TimeControl, turnMs?: number): string {
  if (turnMs) return texts.t('ui.turn_limit', { time: durationName(texts, turnMs) });
  return clock ? texts.figure(clockName(clock)) : texts.t('ui.lobby.no_clock');
}
