import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Board } from '../kit/board';
import { define, LightElement } from '../kit/light-element';
import { watchSize } from '../kit/resizes';
import type { Game } from '../kit/games';
import type { Diagram, DiagramPlace } from '../kit/rules';
import type { Picture } from '../storage/saves';
import { boxAround, diagramMarkStyles, drawMark, type Spot } from './diagram-marks';
import './picture';

/** Every board is laid out at this size and then scaled, so its marks are measured only once. */
const SIDE = 720;

const styles = css`
  ply-diagram {
    position: relative;
    display: block;
    aspect-ratio: 1;
    overflow: clip;
    border-radius: calc(var(--_radius) - 4px);
    direction: ltr;
    contain: size layout;
  }
  ply-diagram.oblong {
    aspect-ratio: 2;
  }
  .diagram-stage {
    position: absolute;
    top: 0;
    left: 0;
    width: ${SIDE}px;
    height: ${SIDE}px;
    padding: 20px;
    transform-origin: 0 0;
  }
`;

/** Where a place of the board is, measured from the corner of `stage`. */
function spotOf(place: DiagramPlace, board: Board, stage: Element, squareSize = 100): Spot {
  const whole = stage.getBoundingClientRect();
  const scale = SIDE / whole.width;
  const drawing = board.querySelector<SVGSVGElement>('svg[viewBox]');
  const box = (
    typeof place === 'string' ? board.elementAt(place) : drawing
  )?.getBoundingClientRect();
  if (!box) throw new Error(`A diagram names ${String(place)}, which the board does not have.`);
  const [left, top] = [(box.x - whole.x) * scale, (box.y - whole.y) * scale];
  const [width, height] = [box.width * scale, box.height * scale];
  if (typeof place === 'string' || !drawing)
    return { x: left + width / 2, y: top + height / 2, width, height };
  const units = drawing.viewBox.baseVal;
  const unit = width / units.width;
  const [x, y] = [left + (place[0] - units.x) * unit, top + (place[1] - units.y) * unit];
  return { x, y, width: squareSize * unit, height: squareSize * unit };
}

/** A picture of a position, with marks on it and cropped. It is drawn once it is near the screen. */
export class DiagramView extends LightElement {
  static override styles = [styles, diagramMarkStyles];
  static override properties: PropertyDeclarations = {
    drawn: { state: true },
    width: { state: true },
  };

  declare game: Game;
  /** Neither this nor `picture` may change. */
  declare diagram: Diagram;
  declare picture: Picture;

  declare private drawn:
    { marks: TemplateResult[]; crop: ReturnType<typeof boxAround> } | undefined;
  declare private width: number | undefined;

  constructor() {
    super();
    watchSize(this, () => (this.width = this.clientWidth));
  }

  private measure(board: Board): void {
    const { diagram } = this;
    const stage = this.querySelector('.diagram-stage');
    if (!stage || !board.isConnected) return;
    const spots = (places: DiagramPlace[]) =>
      places.map((place) => spotOf(place, board, stage, diagram.squareSize));
    const marks = diagram.marks?.(this.picture.position.view) ?? [];
    this.drawn = {
      marks: marks.map(({ kind, at }) => drawMark(kind, spots(at))),
      crop: diagram.crop
        ? boxAround(spots(diagram.crop), diagram.isWide ? 2 : 1, SIDE)
        : { x: 0, y: 0, width: SIDE },
    };
  }

  protected override render(): TemplateResult {
    const { game, drawn, width = 0 } = this;
    const { x, y, width: shown } = drawn?.crop ?? { x: 0, y: 0, width: SIDE };
    const style = {
      transform: `scale(${(width || SIDE) / shown}) translate(${-x}px, ${-y}px)`,
      visibility: drawn ? null : 'hidden',
    };
    const picture = () =>
      html`<ply-picture
        .isLazy=${true}
        .game=${game}
        .picture=${this.picture}
        .onDrawn=${(board: Board) => this.measure(board)}
      ></ply-picture>`;
    return html`<div class="diagram-stage" style=${styleMap(style)}>
      ${guard([game], picture)}
      <svg class="diagram-marks" viewBox="0 0 ${SIDE} ${SIDE}">${drawn?.marks ?? nothing}</svg>
    </div>`;
  }
}

define('ply-diagram', DiagramView);
