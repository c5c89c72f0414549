import { Board, define, SquareGrid, squareGridStyles } from '@plyboard/kit';
import type { View } from '@plyboard/types/ludo';
import { css, html, type TemplateResult } from 'lit';
import './board';
import { placeText } from './descriptions';
import { FINISH, SIDE, stepCentre, YARD } from './geometry';

const cellName = (x: number, y: number) => `${Math.floor(x) + 1}-${Math.floor(y) + 1}`;

/** The name of the cell, by column and row, that holds a step of a colour's route. */
export const cellOf = (colour: number, step: number) => cellName(...stepCentre(colour, step, 1));

const styles = css`
  ply-ludo-editor > * {
    grid-area: 1 / 1;
  }
  ply-ludo-editor > ply-ludo {
    width: 100%;
    isolation: isolate;
  }
  ply-ludo-editor > .square-grid {
    z-index: 1;
    width: 96.8cqmin;
    height: 96.8cqmin;
  }
`;

/** The board as a picture, under a button for each of its cells. */
export class LudoEditorBoard extends Board<View> {
  static override styles = [squareGridStyles, styles];

  private readonly grid = new SquareGrid(this, () => undefined, true);

  /** For each cell of a route, its step for every seat, and then the tokens on it. */
  private labels(): Map<string, string[]> {
    const { narrator, view } = this;
    const labels = new Map<string, string[]>();
    const add = (cell: string, text: string) =>
      labels.set(cell, [...(labels.get(cell) ?? []), text]);
    view.seats.forEach(({ colour }, seat) => {
      for (let step = 0; step <= FINISH; step += 1)
        add(cellOf(colour, step), `${narrator.name(seat)} ${placeText(step, narrator)}`);
    });
    view.seats.forEach(({ colour, tokens }, seat) => {
      tokens.forEach((step, index) => {
        const values = { name: narrator.name(seat), token: index + 1 };
        if (step !== YARD) add(cellOf(colour, step), narrator.t('ui.editor.token', values));
      });
    });
    return labels;
  }

  protected override render(): TemplateResult {
    const { t, texts } = this.narrator;
    const labels = this.labels();
    const cells = Array.from({ length: SIDE * SIDE }, (_, index) => {
      const name = cellName(index % SIDE, index / SIDE);
      const label = texts.list(labels.get(name) ?? [t('ui.editor.off_route')]);
      return { name, label, isTarget: false };
    });
    return html`<ply-ludo
        inert
        aria-hidden="true"
        .isPicture=${true}
        .narrator=${this.narrator}
        .position=${this.position}
      ></ply-ludo>
      ${this.grid.render(t('name'), SIDE, cells)}`;
  }
}

define('ply-ludo-editor', LudoEditorBoard);
