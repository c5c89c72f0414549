import { dieFace, type Options, type RuleSection, type Translate } from '@plyboard/kit';
import { html } from 'lit';
import { STAR } from './cross';
import { paintOf, pawn } from './pawn';

const star = html`<svg viewBox="-.45 -.47 .9 .9" aria-hidden="true">
  <path d=${STAR} fill="#ecd9a8" stroke="#9b7c3d" stroke-width=".05" stroke-linejoin="round" />
</svg>`;

const centre = html`<svg viewBox="0 0 2 2" aria-hidden="true">
  <path d="M0 2h2L1 1z" fill=${paintOf(0).main} />
  <path d="M0 0v2l1-1z" fill=${paintOf(1).main} />
  <path d="M0 0h2L1 1z" fill=${paintOf(2).main} />
  <path d="M2 0v2L1 1z" fill=${paintOf(3).main} />
</svg>`;

/** The rules in words, with one sentence for each option as it is set. */
export function ruleBook(options: Options, t: Translate): RuleSection[] {
  const always = (name: string) => t(`rules.${name}`, { tokens: Number(options.tokens) });
  const chosen = (key: string) => t(`rules.${key}.${options[key] as string | boolean}`);
  const when = (isSo: boolean, name: string) => (isSo ? [always(name)] : []);
  const section = (name: string, figure: RuleSection['figure'], ...sentences: string[]) => ({
    title: t(`rules.${name}.title`),
    figure,
    sentences,
  });
  return [
    section('aim', pawn(paintOf(0)), always('aim'), chosen('play_on')),
    section(
      'turn',
      dieFace(3),
      always('turn'),
      chosen('entry'),
      ...when(options.tries === '3', 'tries'),
    ),
    section(
      'again',
      dieFace(6),
      always('again'),
      ...when(options.capture_roll === true, 'capture_roll'),
      ...when(options.finish_roll === true, 'finish_roll'),
      chosen('three_sixes'),
    ),
    section('capture', star, always('capture'), chosen('safe'), chosen('pairs')),
    section('home', centre, always('home'), chosen('finish')),
  ];
}
