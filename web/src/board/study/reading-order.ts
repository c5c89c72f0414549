import type { Tree } from './tree';

/** A run of moves of one line that no variation interrupts. */
export interface Run {
  /** The index of its first node. The others follow that in the tree's list. */
  first: number;
  length: number;
  /** 0 in the main line, 1 in its variations, and so on. */
  depth: number;
}

/** A longer line is cut into runs, so that a change in it redraws only a part. */
const MAX_RUN = 120;

/** A tree in the order of a book: a move, then the moves that could replace it, then its line. */
export function readingOrder(tree: Tree): Run[] {
  const runs: Run[] = [];
  const waiting = [{ first: 0, depth: 0 }];
  for (let run = waiting.pop(); run; run = waiting.pop()) {
    const { first, depth } = run;
    const isForked = (node: number) => tree.rankOf(node) === 0 && tree.hasSiblings(node);
    let last = first;
    while (!isForked(last) && tree.nextOf(last) !== undefined && last - first + 1 < MAX_RUN)
      last += 1;
    runs.push({ first, length: last - first + 1, depth });
    const next = tree.nextOf(last);
    if (next !== undefined) waiting.push({ first: next, depth });
    if (!isForked(last)) continue;
    for (const variation of tree.childrenOf(tree.parentOf(last)).slice(1).reverse())
      waiting.push({ first: variation, depth: depth + 1 });
  }
  return runs;
}
