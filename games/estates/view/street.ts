import { define, LightElement, watchSize } from '@plyboard/kit';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { styleMap } from 'lit/directives/style-map.js';
import { at } from './at';
import { seatToken } from './deed-card';
import type { Presenter } from './presenter';
import { SPACES } from './ring';
import { tile } from './tile';

/** The spaces that are repeated at each end, so that the start has neighbours on both sides. */
const OVERLAP = 3;
const ORDER = Array.from(
  { length: SPACES + 2 * OVERLAP },
  (_, place) => (place + SPACES - OVERLAP) % SPACES,
);

/** About the width at which a name takes two lines, in em. Capitals and Chinese are wider. */
function widthOf(name: string): number {
  const count = (pattern: RegExp) => name.match(pattern)?.length ?? 0;
  return 0.33 * name.length + 0.12 * count(/\p{Lu}/gu) + 0.25 * count(/[\u2e80-\ud7ff]/g);
}

/**
 * A row of all the spaces, enlarged, which follows the token and can be swiped. Screen readers and
 * the keyboard use the ring, which holds the same.
 */
export class StreetView extends LightElement {
  static override properties: PropertyDeclarations = {
    presenter: { attribute: false },
    places: { attribute: false },
    space: { attribute: false },
  };

  declare presenter: Presenter;
  /** Each seat's space. */
  declare places: number[];
  /** The space to keep in the middle. */
  declare space: number;
  declare open: (space: number) => void;

  private centred: number | null = null;

  constructor() {
    super();
    watchSize(this, () => this.centre(this.space, 'instant'));
    // A press leaves the focus on the pending question.
    this.addEventListener('mousedown', (event) => event.preventDefault());
  }

  private centre(space: number, behavior: ScrollBehavior): void {
    const stop = this.querySelectorAll<HTMLElement>('.est-stop')[space + OVERLAP];
    if (!stop) return;
    this.scrollTo({ left: stop.offsetLeft + (stop.offsetWidth - this.clientWidth) / 2, behavior });
  }

  protected override updated(): void {
    const { centred, space } = this;
    this.centred = space;
    if (centred === null || centred === space) return;
    // A token that passes the start comes from the repeated space before it.
    const passesStart = centred === SPACES - 1 && space === 0;
    requestAnimationFrame(() => {
      if (passesStart) this.centre(-1, 'instant');
      this.centre(space, passesStart || Math.abs(space - centred) === 1 ? 'auto' : 'instant');
    });
  }

  protected override render(): TemplateResult[] {
    const { presenter, places } = this;
    const { seats, town, deeds } = presenter.view;
    return ORDER.map((space) => {
      const visitors = places.map((place, seat) =>
        place === space && !at(seats, seat).bankrupt ? seatToken(presenter, seat) : nothing,
      );
      const deed = at(deeds, space);
      const shown = [presenter.narrator, deed?.owner, deed?.buildings, deed?.mortgaged, deed?.rent];
      const width = () => styleMap({ '--est-name': `${widthOf(at(town.spaces, space).name)}em` });
      return html`<div
        class="est-stop ${space === this.space ? 'current' : ''}"
        style=${guard([presenter.narrator], width)}
        @click=${() => this.open(space)}
      >
        ${guard(shown, () => tile(presenter, space))}
        <span class="est-visitors">${visitors}</span>
      </div>`;
    });
  }
}

define('ply-estates-street', StreetView);
