import { css, html, nothing, svg, type PropertyDeclarations, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Board } from '../kit/board';
import { define, LightElement } from '../kit/light-element';
import { watchSize } from '../kit/resizes';

export interface Mark {
  /** One square, or the two ends of a move. */
  squares: string[];
  /** A 'shape' is a person's own arrow or circle, and its `tone` is its colour. */
  kind: 'move' | 'note' | 'value' | 'shape' | 'premove';
  /** The text of a mark of kind 'value', which shows how good a move is. */
  label?: string;
  tone?: string;
}

/** With more labels than this on the board, the labels of bad moves are faint. */
const MAX_CLEAR_LABELS = 40;

const styles = css`
  ply-marks,
  ply-marks svg {
    position: absolute;
    inset: 0;
    z-index: 50;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
  ply-marks svg {
    fill: none;
    stroke: #0d7a4e;
    stroke-linecap: round;
    stroke-linejoin: round;
    filter: drop-shadow(0 0 1px #fff) drop-shadow(0 0 1px #fff);
    animation: fade-in calc(200ms * var(--_movement, 1));
  }
  ply-marks .note {
    stroke: #c2410c;
  }
  ply-marks .red {
    stroke: #b3200e;
  }
  ply-marks .blue,
  ply-marks .premove {
    stroke: #1c4fb0;
  }
  ply-marks .yellow {
    stroke: #c98600;
  }
  ply-marks rect.premove {
    fill: rgb(28 79 176 / 0.3);
  }
  ply-marks .arrow {
    opacity: 0.85;
  }
  ply-marks b {
    position: absolute;
    z-index: 51;
    padding: 0.1em 0.25em;
    border-radius: 0.45em;
    background: #fffaf0d9;
    color: #3b2f24;
    font-weight: 600;
    line-height: 1.1;
    white-space: nowrap;
    translate: -50% -50%;
    direction: ltr;
  }
  ply-marks :is(.best, .win) {
    background: #09623e;
    color: #fff;
  }
  ply-marks .draw {
    background: #35568c;
    color: #fff;
  }
  ply-marks .loss {
    background: #9e2c18;
    color: #fff;
  }
  ply-marks .poor {
    background: #fffaf0c0;
    font-weight: 400;
  }
  ply-marks .crowded:is(.poor, .loss) {
    padding: 0;
    background: #fffaf066;
    color: #6b2a18;
    font-weight: 400;
  }
`;

interface Spot {
  x: number;
  y: number;
  size: number;
}

function ring({ x, y, size }: Spot, kind: string): TemplateResult {
  const width = Math.min(2 + size / 22, 6);
  const dashes = kind === 'note' ? `${width} ${2.4 * width}` : nothing;
  return svg`<circle class=${kind} cx=${x} cy=${y} r=${Math.max(size * 0.42, 11)}
    stroke-width=${width} stroke-dasharray=${dashes} />`;
}

function queuedSquare({ x, y, size }: Spot): TemplateResult {
  const side = size - 4;
  return svg`<rect class="premove" x=${x - side / 2} y=${y - side / 2} width=${side} height=${side}
    rx=${side / 8} stroke-width="2" />`;
}

function arrow(from: Spot, to: Spot, kind: string): TemplateResult {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const barb = to.size / 4.5;
  return svg`<path class="arrow ${kind}" stroke-width=${to.size / 7}
    transform="translate(${from.x} ${from.y}) rotate(${degrees})"
    d="M${barb} 0H${length}m${-barb} ${-barb}l${barb} ${barb}l${-barb} ${barb}" />`;
}

/** Draws rings, arrows and labels over any board, and redraws them whenever the board changes. */
export class MarksView extends LightElement {
  static override styles = [styles];
  static override properties: PropertyDeclarations = { marks: { attribute: false } };

  declare board: Board;
  declare marks: Mark[];

  private readonly changes = new MutationObserver(() => this.requestUpdate());

  constructor() {
    super();
    watchSize(this, () => this.requestUpdate());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.ariaHidden = 'true';
    this.changes.observe(this.board, { subtree: true, attributes: true, childList: true });
    this.board.ontransitionend = () => this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.changes.disconnect();
    this.board.ontransitionend = null;
  }

  private spotOf(square: string | undefined): Spot | undefined {
    const box =
      square === undefined ? undefined : this.board.elementAt(square)?.getBoundingClientRect();
    if (!box) return undefined;
    const own = this.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2 - own.x, box.y + box.height / 2 - own.y];
    return { x, y, size: Math.min(box.width, box.height) };
  }

  private drawing({ squares, kind, tone = '' }: Mark): unknown {
    const spots = squares.flatMap((square) => this.spotOf(square) ?? []);
    const [from, to] = spots;
    if (kind === 'premove') return spots.map(queuedSquare);
    const classes = kind === 'shape' ? `shape ${tone}` : kind;
    const isArrow = kind !== 'note' && from && to;
    return isArrow ? arrow(from, to, classes) : spots.map((spot) => ring(spot, classes));
  }

  /** No label covers a piece. Where pieces move, the targets of the selected one show their values. */
  private labels(): TemplateResult[] {
    const { selectedSquare } = this.board;
    const bySquare = new Map<string | undefined, Mark>();
    for (const mark of this.marks) {
      const [from, to] = mark.squares;
      if (mark.kind !== 'value' || (to !== undefined && from !== selectedSquare)) continue;
      const square = to ?? from;
      if (!bySquare.has(square)) bySquare.set(square, mark);
    }
    return [...bySquare].flatMap(([square, { label, tone }]) => {
      const spot = this.spotOf(square);
      // On a crowded board losing moves get no label, so that the few other moves stand out.
      if (!spot || (bySquare.size > MAX_CLEAR_LABELS && tone === 'loss')) return [];
      const place = {
        left: `${spot.x}px`,
        top: `${spot.y}px`,
        fontSize: `${Math.min(6 + spot.size / 7, 22)}px`,
      };
      return html`<b
        class="${tone} ${bySquare.size > MAX_CLEAR_LABELS ? 'crowded' : ''}"
        data-move-value=${square ?? ''}
        style=${styleMap(place)}
        >${label}</b
      >`;
    });
  }

  protected override render(): TemplateResult {
    const drawn = this.marks.filter(({ kind }) => kind !== 'value');
    return html`<svg>${drawn.map((mark) => this.drawing(mark))}</svg>${this.labels()}`;
  }
}

define('ply-marks', MarksView);
