import type { Node, Shape } from '../../engine/protocol';
import type { GameUi } from '../../kit/game-ui';
import type { Narrator } from '../../texts/narrator';
import { timeText } from '../clock-times';
import { listingOf, type Listing } from '../move-list';
import { glyphName } from './glyphs';
import { stepOf } from './study-table';
import type { Tree } from './tree';

/** A blank line starts a paragraph. Any other line break is only where the file was wrapped. */
export function paragraphsOf(comment: string): string[] {
  return comment
    .split(/\n[^\S\n]*\n/)
    .map((paragraph) => paragraph.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
}

/** Puts the nodes of a tree into words. */
export class NodeWords {
  private readonly listings = new WeakMap<Node, Listing | null>();

  constructor(
    readonly ui: GameUi,
    readonly narrator: Narrator,
  ) {}

  /** The node's row in a move list. The root has none, and nor has a step such as a roll. */
  listing(node: Node): Listing | null {
    let listing = this.listings.get(node);
    if (listing === undefined) {
      listing = node.ply === 0 ? null : listingOf(this.ui, this.narrator, stepOf(node));
      this.listings.set(node, listing);
    }
    return listing;
  }

  /** The node's move, without its number. */
  text(node: Node): string {
    if (node.ply === 0) return this.narrator.t('ui.tree.start');
    return this.listing(node)?.text ?? (this.events(node).join(' ') || (node.move ?? ''));
  }

  /** The node's move, with its number if the game has its own. */
  title(node: Node): string {
    const { number, firstNumber } = this.listing(node) ?? {};
    return [firstNumber ?? (number && `${number}.`), this.text(node)].filter(Boolean).join(' ');
  }

  events({ events }: Node): string[] {
    return events.map((event) => this.narrator.event(event)).filter(Boolean);
  }

  /** All that a screen reader is told of a node besides its move. */
  notes(tree: Tree, index: number): string[] {
    const { t, texts } = this.narrator;
    const { intro = '', comment = '', glyphs = [], shapes = [], clock_ms: ms } = tree.at(index);
    const next = tree.childrenOf(index).map((child) => this.text(tree.at(child)));
    return [
      tree.rankOf(index) > 0 ? t('ui.tree.variation', { number: tree.rankOf(index) }) : '',
      ...paragraphsOf(intro),
      ...glyphs.map((glyph) => `${glyphName(this.narrator, glyph)}.`),
      ...paragraphsOf(comment),
      ...shapes.map((shape) => this.shape(shape)),
      ms === undefined ? '' : t('ui.tree.clock', { time: timeText(ms) }),
      next.length > 1 ? t('ui.tree.fork', { moves: texts.conjoin(next) }) : '',
    ];
  }

  private shape({ from, to, mark = 'circle', label }: Shape): string {
    const { t } = this.narrator;
    if (to) return t('ui.shapes.arrow', { from, to });
    return t(`ui.shapes.${label ? 'label' : mark}`, { square: from, label: label ?? '' });
  }
}
