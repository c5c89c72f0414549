import { css, nothing, type PropertyDeclarations } from 'lit';
import type { Game } from '../kit/games';
import type { Board } from '../kit/board';
import { define, LightElement } from '../kit/light-element';
import type { Picture } from '../storage/saves';
import { Narrator } from '../texts/narrator';

/** How far outside its scrolling box a picture is drawn already. */
const NEAR = '25%';

/** Pictures that have come near, of which one is drawn in each frame, so that taps get through. */
const waiting: (() => void)[] = [];

function drawNext(): void {
  waiting[0]?.();
  requestAnimationFrame(() => {
    waiting.shift();
    if (waiting.length > 0) drawNext();
  });
}

/** A position drawn by its game's real board, with no controls and no need of the rules. */
export class PictureView extends LightElement {
  static override styles = [
    css`
      ply-picture {
        --_movement: 0;
        display: block;
        aspect-ratio: 1;
        isolation: isolate;
      }
    `,
  ];
  static override properties: PropertyDeclarations = {
    game: { attribute: false },
    picture: {
      attribute: false,
      hasChanged: (now, before) => now !== before && JSON.stringify(now) !== JSON.stringify(before),
    },
  };

  declare game: Game | undefined;
  declare picture: Picture;
  /** For a page of many: it stays an empty square until it is about to be seen. */
  isLazy = false;

  private watcher: IntersectionObserver | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.isLazy) return;
    const draw = () => {
      if (!this.isConnected) return;
      this.isLazy = false;
      this.requestUpdate();
    };
    const onSight = (sightings: IntersectionObserverEntry[]) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      this.watcher?.disconnect();
      if (waiting.push(draw) === 1) drawNext();
    };
    const root = this.closest('.page');
    this.watcher = new IntersectionObserver(onSight, { root, rootMargin: NEAR });
    this.watcher.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.watcher?.disconnect();
  }

  protected override render(): Board | typeof nothing {
    if (this.isLazy || !this.game) return nothing;
    const board = new this.game.ui.board();
    board.isPicture = true;
    board.inert = true;
    board.ariaHidden = 'true';
    board.narrator = new Narrator(this.game.texts, this.picture.setup, this.picture.own);
    board.position = this.picture.position;
    return board;
  }
}

define('ply-picture', PictureView);
