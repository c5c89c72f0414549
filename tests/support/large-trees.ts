// Large trees of legal chess moves, for the tests and the benchmark of studies.

import { readFileSync } from 'node:fs';
import { Engine } from '../../web/src/engine/engine';
import type { GameNode, MatchRecord } from '../../web/src/engine/protocol';

const COMMENT = 'This prepares a break in the centre, and keeps the king safe for now.';
const MIN_REPLIES = 8;
const QUIET_PIECE_MOVE = /^[KQRBN][^x+]*$/;

/** Builds a tree's list by playing moves and taking them back. It makes the same tree every time. */
class TreeBuilder {
  readonly nodes: GameNode[] = [{ ply: 0 }];
  private readonly match: number;
  private readonly header: MatchRecord;
  /** For each position on the line, the moves that the tree does not have yet. */
  private readonly untried: string[][];
  private seed = 1;

  constructor(private readonly engine: Engine) {
    const { match, snapshot } = engine.ask('create', { game: 'chess', seats: 'human,human' });
    this.match = match;
    this.header = engine.ask('record', { match });
    this.untried = [snapshot.moves];
  }

  get ply(): number {
    return this.untried.length - 1;
  }

  get record(): MatchRecord {
    const mainLine = this.nodes.filter(({ ply }, index) => ply === index).slice(1);
    const entries = mainLine.map(({ seat = 0, move = '' }) => ({ actor: seat, move }));
    return { ...this.header, entries, tree: this.nodes };
  }

  below(count: number): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return this.seed % count;
  }

  /** Adds a move that leaves a choice of replies, if there is one. It prefers a `wanted` notation. */
  add(wanted = /./): boolean {
    const { engine, match } = this;
    const [moves = [], actor] = [this.untried.at(-1), this.ply % 2];
    const start = this.below(moves.length || 1);
    const inTurn = [...moves.slice(start), ...moves.slice(0, start)];
    const firstOf = (kind: RegExp) =>
      inTurn.find((move) => {
        const { step, snapshot } = engine.ask('preview', { match, actor, move });
        return (
          snapshot.moves.length >= MIN_REPLIES &&
          kind.test((step.events[0] as { san?: string }).san ?? '')
        );
      });
    const move = firstOf(wanted) ?? firstOf(/./);
    if (move === undefined) return false;
    moves.splice(moves.indexOf(move), 1);
    this.untried.push(engine.ask('play', { match, actor, move }).snapshot.moves);
    this.nodes.push({ ply: this.ply, seat: actor, move });
    return true;
  }

  /** The first ply of the line, from `ply` on, that still has a choice of moves to add. */
  firstOpenPly(ply: number): number {
    const open = this.untried.findIndex((moves, at) => at >= ply && moves.length >= MIN_REPLIES);
    return open < 0 ? this.ply : open;
  }

  backTo(ply: number): void {
    if (ply === this.ply) return;
    this.engine.ask('play', { match: this.match, actor: 0, move: `take-back-to:${ply}` });
    this.untried.length = ply + 1;
  }
}

async function newBuilder(): Promise<TreeBuilder> {
  const bytes = readFileSync(new URL('../../build/wasm/chess.wasm', import.meta.url));
  return new TreeBuilder(await Engine.start(await WebAssembly.compile(bytes)));
}

/** A repertoire: a main line of 80 plies, and variations of 1 to 12. Every tenth move has notes. */
export async function repertoire(nodeCount: number): Promise<MatchRecord> {
  const tree = await newBuilder();
  for (let left = 80; tree.nodes.length < nodeCount; left -= 1) {
    if (left > 0 && tree.add()) continue;
    const back = 1 + tree.below(tree.ply > 30 ? 16 : 11);
    tree.backTo(tree.firstOpenPly(tree.ply - back));
    left = 2 + tree.below(12);
  }
  tree.nodes.forEach((node, index) => {
    if (index % 10 === 9) Object.assign(node, { comment: COMMENT, glyphs: [1 + (index % 6)] });
  });
  return tree.record;
}

/** Each variation starts inside the one before it. A pawn moves in time to put off the draw. */
export async function nestedVariations(depth: number): Promise<MatchRecord> {
  const tree = await newBuilder();
  for (let ply = 0; ply < depth; ply += 1) {
    if (tree.add()) tree.backTo(ply);
    tree.add(ply % 45 < 2 ? /^[a-h]\d$/ : QUIET_PIECE_MOVE);
  }
  return tree.record;
}
