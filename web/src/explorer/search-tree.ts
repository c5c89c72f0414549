import type { TracedCall } from '../engine/protocol';
import type { Engine } from '../engine/engine';
import { seatsToAct, type Position, type Seat } from '../engine/protocol';

/** One call of the engine's minimax. The calls that it makes are asked for when first needed. */
export class Call {
  private made: Call[] | undefined;

  constructor(
    private readonly tree: SearchTree,
    readonly parent: Call | null,
    readonly index: number,
    readonly traced: TracedCall,
  ) {}

  /** The moves from the root to here. */
  get moves(): string[] {
    return this.parent ? [...this.parent.moves, this.traced.move] : [];
  }

  get path(): number[] {
    return this.parent ? [...this.parent.path, this.index] : [];
  }

  get isLeaf(): boolean {
    return this.traced.position.result !== null;
  }

  get maximises(): boolean {
    return seatsToAct(this.traced.position)[0] === this.tree.maximiser;
  }

  /** Under alpha-beta, a value outside the call's window is only a bound on the true one. */
  get limit(): 'most' | 'least' | 'exact' {
    const { value, alpha, beta } = this.traced;
    if (this.tree.prunes && value <= alpha && value > -1) return 'most';
    return this.tree.prunes && value >= beta && value < 1 ? 'least' : 'exact';
  }

  /** With those that it cut. */
  get children(): Call[] {
    if (this.isLeaf || this.traced.cut) return [];
    this.made ??= this.tree
      .callsBy(this)
      .map((traced, index) => new Call(this.tree, this, index, traced));
    return this.made;
  }

  get searched(): Call[] {
    return this.children.filter(({ traced }) => !traced.cut);
  }
}

/** The search of one position, with or without alpha-beta. Throws a CodedError if it is too large. */
export class SearchTree {
  readonly root: Call;
  readonly maximiser: Seat;

  constructor(
    private readonly engine: Engine,
    private readonly match: number,
    position: Position,
    readonly prunes: boolean,
  ) {
    this.maximiser = seatsToAct(position)[0] ?? 0;
    const { value, calls } = engine.ask('trace', {
      match,
      seat: this.maximiser,
      moves: '',
      prunes,
    });
    this.root = new Call(this, null, 0, {
      move: '',
      cut: false,
      alpha: -2,
      beta: 2,
      value,
      calls,
      position,
    });
  }

  callsBy({ moves, traced: { alpha, beta } }: Call): TracedCall[] {
    const { match, maximiser: seat, prunes } = this;
    return this.engine.ask('trace', { match, seat, moves: moves.join(' '), prunes, alpha, beta })
      .children;
  }
}
