import { html, nothing, svg, type TemplateResult } from 'lit';

export interface Palette {
  code: string;
  main: string;
  dark: string;
  light: string;
  /** A text colour that is readable on `main`. */
  ink: string;
  /** A shape about 20 wide, centred on (0, 0), so that colour is never the only cue. */
  emblem: string;
}

const RED: Palette = {
  code: 'red',
  main: '#d5382f',
  dark: '#771510',
  light: '#fbd9d0',
  ink: '#fff',
  emblem: 'M0-9.5a9.5 9.5 0 1 0 .01 0z',
};

export const PALETTES: Palette[] = [
  RED,
  {
    code: 'green',
    main: '#21894a',
    dark: '#0b4422',
    light: '#d2ecd0',
    ink: '#fff',
    emblem: 'M-1.7-11q1.7-2.6 3.4 0L11.4 6q1.4 3-2 3H-9.4q-3.4 0-2-3z',
  },
  {
    code: 'yellow',
    main: '#f5bb1d',
    dark: '#7a5200',
    light: '#fdeebb',
    ink: '#3c2800',
    emblem: 'M-6-8.5H6q2.5 0 2.5 2.5V6q0 2.5-2.5 2.5H-6q-2.5 0-2.5-2.5V-6q0-2.5 2.5-2.5z',
  },
  {
    code: 'blue',
    main: '#2670cf',
    dark: '#0f3570',
    light: '#d3e4fa',
    ink: '#fff',
    emblem: 'M-1.5-11q1.5-1.5 3 0L11-1.5q1.5 1.5 0 3L1.5 11q-1.5 1.5-3 0L-11 1.5q-1.5-1.5 0-3z',
  },
];

export function paletteOf(colour: number): Palette {
  return PALETTES[colour] ?? RED;
}

const BODY = 'M15.5 19C15 29 5 34 5 43c0 7 30 7 30 0 0-9-10-14-10.5-24z';

/** A pawn whose head is its colour's shape, with its number on its body. */
export function pawn(palette: Palette, number?: number): TemplateResult {
  const { main, dark, ink, emblem } = palette;
  const label = svg`<text x="20" y="45" fill=${ink} font-size="18" font-weight="700"
    text-anchor="middle">${number}</text>`;
  return html`<svg viewBox="0 -2 40 54" aria-hidden="true" stroke-linejoin="round">
    <ellipse cx="21.5" cy="46.5" rx="17.5" ry="6" fill="#000" opacity="0.25" />
    <g fill="#fff" stroke="#fff" stroke-width="5">
      <path d=${BODY} />
      <path d=${emblem} transform="translate(20 13)" />
    </g>
    <path d=${BODY} fill=${main} stroke=${dark} stroke-width="1.6" />
    <path d="M22 22c1 9 8 14 7 25 4-1 5.5-2 5.5-4 0-8-9-13-10.3-22z" fill=${dark} opacity="0.28" />
    <path d=${emblem} transform="translate(20 13)" fill=${main} stroke=${dark} stroke-width="1.6" />
    <ellipse
      cx="17.5"
      cy="10.5"
      rx="2.8"
      ry="1.9"
      transform="rotate(-40 17.5 10.5)"
      fill="#fff"
      opacity="0.6"
    />
    ${number === undefined ? nothing : label}
  </svg>`;
}

export function pawnIcon(code: string): TemplateResult {
  return pawn(PALETTES.find((palette) => palette.code === code) ?? RED);
}
