import { css, type PropertyDeclarations } from 'lit';
import type { Game } from '../games';
import type { Board } from '../kit/board';
import { define, Part } from '../kit/part';
import type { Picture } from '../storage/saves';
import { Narrator } from '../texts/narrator';

/** A position drawn by its game's real board, with no controls and no need of the rules. */
export class PictureView extends Part {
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

  declare game: Game;
  declare picture: Picture;

  protected override render(): Board {
    const board = this.game.ui.createBoard();
    board.isStill = true;
    board.inert = true;
    board.ariaHidden = 'true';
    board.narrator = new Narrator(this.game.texts, this.picture.setup, this.picture.own);
    board.position = this.picture.position;
    return board;
  }
}

define('ply-picture', PictureView);
