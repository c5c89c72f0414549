import { css, html, nothing, svg, type PropertyDeclarations, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { ShapeMark } from '../engine/protocol';
import type { Board } from '../kit/board';
import { define, LightElement } from '../kit/light-element';
import { watchSize } from '../kit/resizes';

export interface Mark {
  /** One square, or the two ends of a move. */
  squares: string[];
  /** A 'shape' is a person's own arrow or circle, and its `tone` is its colour. */
  kind: 'move' | 'note' | 'value' | 'shape' | 'premove' | 'badge';
  /** What a 'badge' shows in a corner of its square. */
  badge?: TemplateResult;
  /** How good a move is, for a 'value'. A 'shape' shows its text in place of an outline. */
  label?: string | undefined;
  /** What a 'shape' draws on one square. Without this it is a circle. */
  outline?: ShapeMark | undefined;
  tone?: string;
}

/** With more labels than this on the board, bad moves have none. */
const MAX_CLEAR_LABELS = 40;

const styles = css`
  ply-marks,
  ply-marks > svg {
    position: absolute;
    inset: 0;
    z-index: 50;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
  ply-marks > svg {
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
  ply-marks .arrow.faint {
    opacity: 0.35;
  }
  ply-marks .corner {
    position: absolute;
    z-index: 51;
    display: flex;
    translate: -50% -50%;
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

/** Each fills a box from -1 to 1. */
const OUTLINES = {
  triangle: 'M0-1.1 1 .7H-1z',
  square: 'M-.8-.8H.8V.8H-.8z',
  cross: 'M-.8-.8.8.8M.8-.8-.8.8',
};

function outlined({ x, y, size }: Spot, path: string, kind: string): TemplateResult {
  return svg`<path class=${kind} d=${path} stroke-width="0.3"
    transform="translate(${x} ${y}) scale(${size * 0.3})" />`;
}

function labelAt({ x, y, size }: Spot, { label, tone, kind, squares }: Mark) {
  const isValue = kind === 'value';
  const fontSize = Math.min(6 + size / (isValue ? 7 : 3.5), 22);
  return html`<b
    class=${isValue ? (tone ?? '') : 'shape'}
    data-move-value=${isValue ? String(squares) : nothing}
    style=${styleMap({ left: `${x}px`, top: `${y}px`, fontSize: `${fontSize}px` })}
    >${label}</b
  >`;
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

  private drawing({ squares, kind, tone = '', outline = 'circle' }: Mark): unknown {
    const spots = squares.flatMap((square) => this.spotOf(square) ?? []);
    const [from, to] = spots;
    if (kind === 'premove') return spots.map(queuedSquare);
    const classes = `${kind} ${tone}`.trim();
    if (kind !== 'note' && from && to) return arrow(from, to, classes);
    if (from && outline !== 'circle') return outlined(from, OUTLINES[outline], classes);
    return spots.map((spot) => ring(spot, classes));
  }

  /** No value covers a piece, so only a move that is made on one square of a grid has one. */
  private values(): TemplateResult[] {
    const bySquare = new Map<string, Mark>();
    for (const mark of this.marks) {
      const [square = '', to] = mark.squares;
      if (mark.kind !== 'value' || to !== undefined || bySquare.has(square)) continue;
      if (this.board.elementAt(square)?.closest('.square-grid')) bySquare.set(square, mark);
    }
    const isCrowded = bySquare.size > MAX_CLEAR_LABELS;
    return [...bySquare].flatMap(([square, mark]) => {
      const spot = this.spotOf(square);
      // On a crowded board bad moves get no label, so that the few other moves stand out.
      if (!spot || (isCrowded && ['poor', 'loss'].includes(mark.tone ?? ''))) return [];
      return labelAt(spot, mark);
    });
  }

  private badge({ kind, squares: [square], badge }: Mark): unknown {
    const spot = kind === 'badge' && this.spotOf(square);
    if (!spot) return nothing;
    const offset = Math.max(spot.size * 0.34, 11);
    const place = {
      left: `${spot.x + offset}px`,
      top: `${spot.y - offset}px`,
      fontSize: `${Math.min(8 + spot.size / 10, 20)}px`,
    };
    return html`<span class="corner" style=${styleMap(place)}>${badge}</span>`;
  }

  protected override render(): TemplateResult {
    const drawn = this.marks.filter(
      ({ label, squares, kind }) =>
        kind !== 'value' && kind !== 'badge' && (!label || squares.length > 1),
    );
    const texts = this.marks.flatMap((mark) => {
      const spot = mark.kind === 'shape' && mark.label && this.spotOf(mark.squares.at(-1));
      return spot ? labelAt(spot, mark) : [];
    });
    const badges = this.marks.map((mark) => this.badge(mark));
    return html`<svg>${drawn.map((mark) => this.drawing(mark))}</svg
      >${texts}${this.values()}${badges}`;
  }
}

define('ply-marks', MarksView);
