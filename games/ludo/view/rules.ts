import { dieFace, type Options, type RuleSection } from '@plyboard/kit';
import { html } from 'lit';
import { STAR } from './printed-board';
import { paletteOf, pawn } from './pawn';

const star = html`<svg viewBox="-.45 -.47 .9 .9" aria-hidden="true">
  <path d=${STAR} fill="#ecd9a8" stroke="#9b7c3d" stroke-width=".05" stroke-linejoin="round" />
</svg>`;

const centre = html`<svg viewBox="0 0 2 2" aria-hidden="true">
  <path d="M0 2h2L1 1z" fill=${paletteOf(0).main} />
  <path d="M0 0v2l1-1z" fill=${paletteOf(1).main} />
  <path d="M0 0h2L1 1z" fill=${paletteOf(2).main} />
  <path d="M2 0v2L1 1z" fill=${paletteOf(3).main} />
</svg>`;

/** The rules page, with one sentence for each option as it is set. */
export function rules(options: Options): RuleSection[] {
  const chosen = (key: string) => `${key}.${options[key] as string | boolean}`;
  const ifOn = (...keys: string[]) => keys.filter((key) => options[key] === true);
  const section = (name: string, figure: RuleSection['figure'], ...more: string[]) => ({
    name,
    figure,
    sentences: [name, ...more],
  });
  return [
    section('aim', pawn(paletteOf(0)), chosen('play_on')),
    section('turn', dieFace(3), chosen('entry'), ...(options.tries === '3' ? ['tries'] : [])),
    section('again', dieFace(6), ...ifOn('capture_roll', 'finish_roll'), chosen('three_sixes')),
    section('capture', star, chosen('safe'), chosen('pairs')),
    section('home', centre, chosen('finish')),
  ];
}
