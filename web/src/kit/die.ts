import { css, html, svg, type TemplateResult } from 'lit';
import type { Motion } from './motion';

/** The pips of each face, as places in a 3×3 grid in reading order. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const DIE_FACES = [1, 2, 3, 4, 5, 6];

const TUMBLE_MS = 420;
const FACES_IN_TUMBLE = 5;

export const dieStyles = css`
  .die {
    display: block;
    overflow: visible;
  }
`;

/** A die that shows `face`, or a blank one for 0. */
export function dieFace(face: number, pipColour = '#2b2018'): TemplateResult {
  const pip = (place: number) =>
    svg`<circle cx=${11 + (place % 3) * 9} cy=${10 + Math.floor(place / 3) * 8.5}
      r=${face === 1 ? 4.8 : 3.4} fill=${pipColour} />`;
  return html`<svg class="die" viewBox="0 0 40 40" aria-hidden="true">
    <rect x="1" y="1" width="38" height="38" rx="8.5" fill="#d8c9ab" stroke="#5b4630" />
    <rect x="1.5" y="1.5" width="37" height="34" rx="8" fill="#fffdf6" />
    ${PIPS[face]?.map(pip)}
  </svg>`;
}

/** Animates a throw of the dice in `elements`, calling `showFace` with each face on the way. */
export async function tumble(
  elements: Iterable<Element>,
  motion: Motion,
  showFace: (face: number) => void,
): Promise<void> {
  motion.sound('dice');
  const frames = [
    { transform: 'translate(-22%, -30%) rotate(-330deg) scale(1.3)' },
    { transform: 'translate(6%, 6%) rotate(-110deg) scale(0.95)', offset: 0.5 },
    { transform: 'translate(2%, -10%) rotate(-25deg) scale(1.08)', offset: 0.75 },
    { transform: 'none' },
  ];
  const flashFaces = async () => {
    for (let flash = 0; flash < FACES_IN_TUMBLE; flash += 1) {
      showFace(1 + Math.floor(Math.random() * 6));
      await motion.travel((TUMBLE_MS * 0.8) / FACES_IN_TUMBLE);
    }
  };
  const throws = [...elements].map((element) => motion.animate(element, frames, TUMBLE_MS));
  await Promise.all([flashFaces(), ...throws]);
}
