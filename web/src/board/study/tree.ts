import type { Node, Study } from '../../engine/protocol';

/** For each ply, which child leads to a node, counted from 0. */
export type Path = number[];

/**
 * The engine's list of a study's nodes, in which each node is followed by its descendants, with the
 * links between them. A node is named by its index, and the root is 0. Nothing here uses recursion.
 */
export class Tree {
  private readonly parents: Int32Array;
  private readonly nextSiblings: Int32Array;
  private readonly ranks: Int32Array;

  constructor(readonly nodes: readonly Node[]) {
    this.parents = new Int32Array(nodes.length);
    this.nextSiblings = new Int32Array(nodes.length);
    this.ranks = new Int32Array(nodes.length);
    const latestAtPly = [0];
    nodes.forEach(({ ply }, index) => {
      if (index === 0) return;
      const parent = latestAtPly[ply - 1] ?? 0;
      const earlier = latestAtPly[ply] ?? 0;
      this.parents[index] = parent;
      if (earlier > parent) {
        this.nextSiblings[earlier] = index;
        this.ranks[index] = this.rankOf(earlier) + 1;
      }
      latestAtPly[ply] = index;
    });
  }

  /** The tree after the change that the engine has reported. */
  spliced({ at, removed, nodes }: Pick<Study, 'at' | 'removed' | 'nodes'>): Tree {
    if (removed + nodes.length === 0) return this;
    return new Tree(this.nodes.slice(0, at).concat(nodes, this.nodes.slice(at + removed)));
  }

  at(index: number): Node {
    const node = this.nodes[index];
    if (!node) throw new RangeError(`The tree has no node ${index}`);
    return node;
  }

  /** The root is its own parent. */
  parentOf(index: number): number {
    return this.parents[index] ?? 0;
  }

  /** 0 for a node that continues its parent's line, and 1 for the first variation. */
  rankOf(index: number): number {
    return this.ranks[index] ?? 0;
  }

  /** The node that continues the line. */
  nextOf(index: number): number | undefined {
    return this.nodes[index + 1]?.ply === this.at(index).ply + 1 ? index + 1 : undefined;
  }

  childrenOf(index: number): number[] {
    const children = [];
    for (let child = this.nextOf(index); child; child = this.nextSiblings[child])
      children.push(child);
    return children;
  }

  /** True if another move is played in the same position. */
  hasSiblings(index: number): boolean {
    return this.rankOf(index) > 0 || this.nextSiblings[index] !== 0;
  }

  /** The nodes that lead to a node, from the first move to the node itself. */
  lineTo(index: number): number[] {
    const line = [];
    for (let node = index; node > 0; node = this.parentOf(node)) line.push(node);
    return line.reverse();
  }

  pathTo(index: number): Path {
    return this.lineTo(index).map((node) => this.rankOf(node));
  }

  /** The last node of the line that goes on from a node. */
  endOf(index: number): number {
    let end = index;
    while (this.nextOf(end) !== undefined) end += 1;
    return end;
  }

  /** The first move of the innermost variation that holds a node. The main line has none. */
  variationOf(index: number): number | undefined {
    return this.lineTo(index).findLast((node) => this.rankOf(node) > 0);
  }

  /** The next or the previous variation at the latest fork on the way to a node that has one. */
  besides(index: number, step: 1 | -1): number | undefined {
    for (let node = index; node > 0; node = this.parentOf(node)) {
      const sibling = this.childrenOf(this.parentOf(node))[this.rankOf(node) + step];
      if (sibling !== undefined) return sibling;
    }
    return undefined;
  }

  /** True if the line goes on with an outcome of chance. Stepping passes over such a position. */
  awaitsChance(index: number): boolean {
    const next = this.nextOf(index);
    return next !== undefined && this.at(next).seat === undefined;
  }
}
