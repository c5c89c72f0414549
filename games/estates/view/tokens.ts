import { html, type TemplateResult } from 'lit';

interface Token {
  /** It is dark enough for a white silhouette to show on it. */
  colour: string;
  /** A path of 32 by 32, filled by the even-odd rule. */
  shape: string;
}

const TEAPOT: Token = {
  colour: '#c0352b',
  shape:
    'M14 8a2 2 0 1 1 4 0q4 1 5 4c8-3 9 8 1.5 10-1 2-2 3-3.5 4H11q-3-2-3.7-5C4 20 4 15 1.5 12.5c3-1 4.5 1 6 3.5Q9 9 14 8zM24.3 14.5q.9 2.5.7 5c3.5-1.5 3-6-.7-5z',
};

const TOKENS: Record<string, Token> = {
  teapot: TEAPOT,
  acorn: {
    colour: '#2a7a3b',
    shape:
      'M15 7q0-3 2-4.5l2 1.5q-1.5 1-1.5 3C23 7.3 26 10 26 14.5H6C6 10 9.5 7.3 15 7zM8 16h16c0 6-3 10-6.5 11.5L16 30l-1.5-2.5C11 26 8 22 8 16z',
  },
  kite: {
    colour: '#1f63bd',
    shape:
      'M26 4 13 5.5l7 3.7zM27 5l-5.8 5.2L25.5 18zM12.5 7 10 21l9-10.7zM20.2 11.3 11 22l13.5-3zM9.5 21.5l1.2 1C8 24 11 27 8 28.5l-.5 2-4-4 3.5.5c1.5-1.5-.5-3.5 2.5-5.5z',
  },
  snail: {
    colour: '#7b3fa8',
    shape:
      'M13 6a8.5 8.5 0 1 0 .01 0zm0 3.5a5 5 0 1 1-5 5h1.6a3.4 3.4 0 1 0 3.4-3.4zM13 13a1.5 1.5 0 1 0 .01 0zM1.5 26.5Q5 24 13 24.2c6 0 9.5-3 10-9l.5-2-1.3-5 1.4-.4 1.5 4.5h1.3L28 8l1.4.5-1.4 5c2 4 1 13-7 13z',
  },
  umbrella: {
    colour: '#b25a00',
    shape:
      'M15 2.5h2v2C24 5 29 10 29 16.5q-3-2.5-6 0-3-2.5-5.8-.3V25c0 6-8.7 6-8.7 0H11c0 2.8 3.8 2.8 3.8 0v-8.8Q12 14 9 16.5q-3-2.5-6 0C3 10 8 5 15 4.5z',
  },
  bell: {
    colour: '#0d7680',
    shape:
      'M13.5 6a2.5 2.5 0 1 1 5 0C25 8 22 17 27 22v2H5v-2C10 17 7 8 13.5 6zM12.5 25.5h7a3.5 3.5 0 0 1-7 0z',
  },
};

export function colourOf(code: string): string {
  return (TOKENS[code] ?? TEAPOT).colour;
}

/** A player's token: an enamel disc with its silhouette. */
export function token(code: string): TemplateResult {
  const { colour, shape } = TOKENS[code] ?? TEAPOT;
  return html`<svg class="est-token" viewBox="0 0 40 40" aria-hidden="true">
    <circle cx="20" cy="20" r="19" fill=${colour} stroke="#fffaf0" stroke-width="2" />
    <path d=${shape} transform="translate(5.6 5.6) scale(.9)" fill="#fff" fill-rule="evenodd" />
  </svg>`;
}
