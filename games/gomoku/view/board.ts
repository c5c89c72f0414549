import {
  Board,
  define,
  placedAt,
  SquareGrid,
  squareGridStyles,
  type Motion,
  type Step,
} from '@plyboard/kit';
import type { Event, PlacedStone, Stone, View } from '@plyboard/types/gomoku';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { CROSS, RADIUS, stone, stoneLighting } from './stone';
import { boardStyles } from './styles';
import { centre, coordinates, GAP, layout, lines, pointNames } from './grid';

const LANDING_MS = 170;
const LANDING = [
  { transform: 'translate(-2px, -7px) scale(1.35)', opacity: 0 },
  { opacity: 1, offset: 0.4 },
  { transform: 'none' },
];

/** Stones on a wooden board. */
export class GomokuBoard extends Board<View, Event> {
  static override styles = [squareGridStyles, boardStyles];
  static override readonly hasMoveNumbers = true;

  private readonly grid = new SquareGrid(this, (square) => this.play(square));
  private landing: { square: string; colour: Stone } | null = null;
  private areLinesNew = false;
  private askedToConfirm: string | null = null;

  override async present({ events }: Step<Event>, motion: Motion): Promise<void> {
    const placed = events.find((event) => 'square' in event);
    this.grid.showPreview(null);
    if (!placed) return;
    this.landing = { square: placed.square, colour: this.view.next_colour };
    this.areLinesNew = events.some(({ type }) => type === 'line_completed');
    await this.updateComplete;
    await motion.animate(this.querySelector('.gomoku-landing'), LANDING, LANDING_MS, 'ease-in');
    motion.sound('place');
    this.landing = null;
  }

  override reset(): void {
    this.landing = null;
    this.areLinesNew = false;
    this.grid.showPreview(null);
  }

  private isOpen(square: string | null): square is string {
    return square !== null && this.canPlay(square);
  }

  private at(square: string, drawing: unknown): TemplateResult {
    return placedAt(centre(this.view.size, square), drawing);
  }

  protected override render(): TemplateResult {
    const { size, stones } = this.view;
    const { viewBox, inset } = layout(size, !this.isPicture);
    const { pointed } = this.grid;
    return html`<div class="gomoku-board" style="--gomoku-inset: ${inset}">
      <svg viewBox=${viewBox} aria-hidden="true">
        ${stoneLighting} ${lines(size)} ${this.isPicture ? nothing : coordinates(size, pointed)}
        ${this.openingLimit()} ${this.crosshair()} ${this.forbiddenPoints()}
        ${repeat(
          stones,
          ({ square }) => square,
          (one) => this.at(one.square, svg`${stone(one.colour)}${this.stoneLabel(one)}`),
        )}
        ${this.previewStone(pointed)} ${this.landingStone()} ${this.winningLines()}
      </svg>
      ${this.isPicture ? nothing : this.points()}
    </div>`;
  }

  protected override updated(): void {
    const square = this.grid.isAwaitingSecondTouch ? this.grid.preview : null;
    if (square !== null && square !== this.askedToConfirm) {
      this.host.explain(this.narrator.t('ui.confirm', { square }));
    }
    this.askedToConfirm = square;
  }

  private points(): TemplateResult {
    const { t } = this.narrator;
    const { size, stones, forbidden } = this.view;
    const contents = new Map([
      ...stones.map(({ square, colour }) => [square, colour] as const),
      ...forbidden.map(({ square, foul }) => [square, foul] as const),
    ]);
    const open = new Set(this.canAct ? this.position.moves : []);
    const points = pointNames(size).map((square) => ({
      name: square,
      label: t(`ui.point.${contents.get(square) ?? 'empty'}`, { square }),
      isTarget: open.has(square),
    }));
    return this.grid.render(t('ui.points'), size, points);
  }

  /** The number of the stone's move, or a dot on the last stone. */
  private stoneLabel({ square, colour, number }: PlacedStone) {
    const isLast = square === this.view.last && !this.landing;
    if (this.showsMoveNumbers && number !== null) {
      return svg`<text class="gomoku-number ${colour} ${number > 99 ? 'long' : ''}">${number}</text>
        ${isLast ? svg`<circle class="gomoku-last ring" r=${RADIUS} />` : nothing}`;
    }
    return isLast && this.view.lines.length === 0
      ? svg`<circle class="gomoku-last" r="6.5" />`
      : nothing;
  }

  private landingStone() {
    if (!this.landing) return nothing;
    const { square, colour } = this.landing;
    return this.at(square, svg`<g class="gomoku-landing">${stone(colour)}</g>`);
  }

  private previewStone(pointed: string | null) {
    if (!this.isOpen(pointed)) return nothing;
    const ring = svg`<circle class="gomoku-confirm" r=${RADIUS + 4} />`;
    return this.at(
      pointed,
      svg`<g class="gomoku-preview">${stone(this.view.next_colour)}</g>
        ${this.grid.isAwaitingSecondTouch ? ring : nothing}`,
    );
  }

  /** A finger hides the point that it touches, so lines mark the point's rank and file. */
  private crosshair() {
    const { preview, isAwaitingSecondTouch } = this.grid;
    if (!isAwaitingSecondTouch || !this.isOpen(preview)) return nothing;
    const [x, y] = centre(this.view.size, preview);
    const side = this.view.size * GAP;
    return svg`<path class="gomoku-crosshair" d="M0 ${y}H${side - GAP / 2}M${x} ${GAP / 2}V${side}" />`;
  }

  private forbiddenPoints() {
    return this.view.forbidden.map(({ square }) =>
      this.at(square, svg`<path class="gomoku-forbidden" d=${CROSS} />`),
    );
  }

  /** In the pro opening: the points that are allowed, or a square round those that are not. */
  private openingLimit() {
    const { stage, size, stones } = this.view;
    if (!this.canAct) return nothing;
    if (stage === 'centre') {
      const target = svg`<circle class="gomoku-limit" r=${RADIUS - 3} />`;
      return this.position.moves.map((square) => this.at(square, target));
    }
    if (stage !== 'away') return nothing;
    const taken = new Set([...this.position.moves, ...stones.map(({ square }) => square)]);
    const barred = pointNames(size).filter((square) => !taken.has(square));
    const [xs = [], ys = []] = [0, 1].map((axis) =>
      barred.map((square) => centre(size, square)[axis] ?? 0),
    );
    const [left, top] = [Math.min(...xs) - GAP / 2, Math.min(...ys) - GAP / 2];
    return svg`<rect class="gomoku-limit barred" x=${left} y=${top} rx="10"
      width=${Math.max(...xs) + GAP / 2 - left} height=${Math.max(...ys) + GAP / 2 - top} />`;
  }

  private winningLines(): TemplateResult {
    const drawn = this.view.lines.map((squares) => {
      const path = `M${squares.map((square) => centre(this.view.size, square).join(' ')).join('L')}`;
      const rings = squares.map((square, index) =>
        this.at(
          square,
          svg`<circle class="gomoku-ring" r=${RADIUS} style="--gomoku-order: ${index}" />`,
        ),
      );
      // A stroke through the stones would cross out their numbers.
      const stroke = svg`<path class="gomoku-line" d=${path} pathLength="1" />`;
      return svg`${rings}${this.showsMoveNumbers ? nothing : stroke}`;
    });
    return svg`<g class=${this.areLinesNew ? 'gomoku-new-lines' : ''}>${drawn}</g>`;
  }
}

define('ply-gomoku', GomokuBoard);
