import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Node } from '../../engine/protocol';
import { define, LightElement } from '../../kit/light-element';
import { watchSize } from '../../kit/resizes';
import { timeText } from '../clock-times';
import { hasNotes } from '../coach/records';
import { glyphKind, glyphName, glyphSymbol } from './glyphs';
import { moveTreeStyles } from './move-tree-styles';
import { paragraphsOf, type NodeWords } from './node-words';
import { readingOrder } from './reading-order';
import type { Tree } from './tree';

/** A section is redrawn as a whole, and the browser lays out only those that are in view. */
const SECTION_NODES = 100;
/** Deeper variations are not indented further. */
const MAX_INDENT = 6;

interface ShownRun {
  nodes: Node[];
  depth: number;
  startsVariation: boolean;
}

interface Section {
  first: Node;
  runs: ShownRun[];
  /** All that decides how the section looks. */
  state: unknown[];
}

function comment(text: string | undefined) {
  if (!text) return nothing;
  return paragraphsOf(text).map((part) => html`<p class="comment" dir="auto">${part}</p>`);
}

/** All the moves of a tree with their notes, set like a book's. Every one is in the DOM. */
export class MoveTree extends LightElement {
  static override styles = [moveTreeStyles];
  static override properties: PropertyDeclarations = {
    words: { attribute: false },
    tree: { attribute: false },
    current: { attribute: false },
  };

  declare words: NodeWords;
  declare tree: Tree;
  declare current: number;
  /** `wantsNotes` is true for a press of the other mouse button, or a long one. */
  declare choose: (index: number, wantsNotes: boolean) => void;

  private sections: Section[] = [];
  /** For each node, its place among the rows of its line. */
  private readonly rowNumbers = new WeakMap<Node, number>();
  private hadFocus = false;

  constructor() {
    super();
    watchSize(this, () => this.revealCurrent());
  }

  /** A step without a row, such as a roll, is shown only if there is something to see at it. */
  private isShown(index: number): boolean {
    const node = this.tree.at(index);
    const isListed = index === 0 || this.words.listing(node) !== null;
    return isListed || hasNotes(node) || this.tree.hasSiblings(index);
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.hadFocus = this.hasFocus;
    if (!changed.has('tree') && !changed.has('words')) return;
    this.numberRows();
    this.sections = this.divide();
  }

  private numberRows(): void {
    const countAtPly = [0];
    for (const node of this.tree.nodes) {
      const count = (countAtPly[node.ply - 1] ?? 0) + (this.words.listing(node) ? 1 : 0);
      countAtPly[node.ply] = count;
      if (!this.rowNumbers.has(node)) this.rowNumbers.set(node, count);
    }
  }

  /** A section starts where one did before, so that an edit changes only the sections that it is in. */
  private divide(): Section[] {
    const { tree } = this;
    const starts = new Set(this.sections.map(({ first }) => first));
    const sections: Section[] = [];
    let size = 0;
    for (const { first, length, depth } of readingOrder(tree)) {
      const start = tree.at(first);
      const nodes = tree.nodes
        .slice(first, first + length)
        .filter((_, at) => this.isShown(first + at));
      let section = sections.at(-1);
      if (!section || starts.has(start) || size >= SECTION_NODES * (starts.size > 0 ? 2 : 1)) {
        sections.push((section = { first: start, runs: [], state: [this.words] }));
        size = 0;
      }
      const startsVariation = tree.rankOf(first) > 0;
      section.runs.push({ nodes, depth, startsVariation });
      section.state.push(depth, startsVariation, ...nodes);
      size += length;
    }
    return sections;
  }

  private onPress(event: MouseEvent): void {
    const button = (event.target as Element).closest<Element & { node: Node }>('.move');
    if (!button) return;
    event.preventDefault();
    this.choose(this.tree.nodes.indexOf(button.node), event.type === 'contextmenu');
  }

  protected override render(): TemplateResult {
    let index = this.current;
    while (!this.isShown(index)) index = this.tree.parentOf(index);
    const current = this.tree.at(index);
    const section = ({ runs, state }: Section) =>
      guard(
        [state.includes(current) && current, ...state],
        () => html`<div class="section">${runs.map((run) => this.run(run, current))}</div>`,
      );
    return html`<div
      class="move-tree paper ${this.sections.length > 4 ? 'long' : ''}"
      role="group"
      aria-label=${this.words.narrator.t('ui.moves')}
      @click=${(event: MouseEvent) => this.onPress(event)}
      @contextmenu=${(event: MouseEvent) => this.onPress(event)}
    >
      ${repeat(this.sections, ({ first }) => first, section)}
    </div>`;
  }

  private run({ nodes, depth, startsVariation }: ShownRun, current: Node) {
    if (nodes.length === 0) return nothing;
    const kind = depth === 0 ? 'main-line' : `variation depth-${Math.min(depth, MAX_INDENT)}`;
    const moves = nodes.map((node, at) => {
      const before = nodes[at - 1];
      const startsAnew = !before?.ply || Boolean(before.comment) || Boolean(node.intro);
      return this.move(node, startsAnew, node === current);
    });
    return html`<div class="run ${kind} ${startsVariation ? 'branch' : ''}">${moves}</div>`;
  }

  private move(node: Node, startsAnew: boolean, isCurrent: boolean): TemplateResult {
    const { words } = this;
    const { ui, narrator } = words;
    const listing = words.listing(node);
    const {
      seat,
      piece,
      number,
      firstNumber,
      isSentence = !listing && node.ply > 0,
    } = listing ?? {};
    const counted = listing && !isSentence ? (number ?? this.rowNumbers.get(node)) : '';
    const label = (startsAnew ? firstNumber : undefined) ?? (counted ? `${counted}.` : '');
    // A game's own numbers already say whose move it is.
    const mover =
      seat !== undefined &&
      number === undefined &&
      html`<span class="mark">${ui.pieceIcon(piece ?? narrator.seatCode(seat))}</span
        ><span class="unseen">${narrator.name(seat)}</span>`;
    const glyphs = node.glyphs?.map((glyph) => {
      const name = glyphName(narrator, glyph);
      return html`<b class="glyph ${glyphKind(glyph)}" role="img" aria-label=${name} title=${name}
        >${glyphSymbol(glyph)}</b
      >`;
    });
    const parts = [
      label && html`<span class="number">${label}</span>`,
      mover,
      html`<bdi>${words.text(node)}</bdi>`,
      glyphs,
      node.clock_ms !== undefined && html`<span class="time">${timeText(node.clock_ms)}</span>`,
    ];
    return html`${comment(node.intro)}<button
        class="move ${isSentence ? 'sentence' : ''} ${node.ply === 0 ? 'start' : ''}"
        tabindex=${isCurrent ? 0 : -1}
        aria-current=${isCurrent ? 'step' : nothing}
        .node=${node}
      >
        ${parts.filter(Boolean)}</button
      >${comment(node.comment)}`;
  }

  private get currentButton(): HTMLElement | null {
    return this.querySelector('[aria-current]');
  }

  protected override updated(): void {
    if (this.hadFocus) this.currentButton?.focus({ preventScroll: true });
    // Measuring now would lay the page out once more before the move is drawn.
    requestAnimationFrame(() => this.revealCurrent());
  }

  /** Brings the current move into view, with as much of its comment as fits. */
  private revealCurrent(triesLeft = 3): void {
    const list = this.firstElementChild;
    const button = this.currentButton;
    if (!list || !button) return;
    const [view, move] = [list.getBoundingClientRect(), button.getBoundingClientRect()];
    const next = button.nextElementSibling;
    const { bottom } = next?.matches('.comment') ? next.getBoundingClientRect() : move;
    const margin = Math.min(Math.max((view.height - (bottom - move.top)) / 2, 0), view.height / 4);
    const [above, below] = [move.top - margin - view.top, bottom + margin - view.bottom];
    const shift = Math.round(Math.min(above, Math.max(below, 0)));
    if (shift === 0) return;
    // scrollIntoView would also scroll the page that embeds the board.
    list.scrollTop += shift;
    // Sections that come into view take their real heights, which may move the button again.
    if (triesLeft > 0) requestAnimationFrame(() => this.revealCurrent(triesLeft - 1));
  }
}

define('ply-move-tree', MoveTree);
