import {
  seatsToAct,
  type Position,
  type Seat,
  type Trace,
  type TracedCall,
} from '../engine/protocol';
import type { RequestFor } from '../engine/search-runner';

export type Tracer = (request: RequestFor<'trace'>) => Promise<Trace>;

/** What all calls of one tree share. */
interface Search {
  trace: Tracer;
  maximiser: Seat;
  prunes: boolean;
}

/** One call of the engine's minimax. The calls that it makes are traced by `expand`. */
export class Call {
  /** The calls that this one makes or cuts. The list is empty until the call is expanded. */
  children: Call[] = [];

  constructor(
    private readonly search: Search,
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
    return seatsToAct(this.traced.position)[0] === this.search.maximiser;
  }

  /** Under alpha-beta, a value outside the call's window is only a bound on the true one. */
  get limit(): 'most' | 'least' | 'exact' {
    const { value, alpha, beta } = this.traced;
    if (this.search.prunes && value <= alpha && value > -1) return 'most';
    return this.search.prunes && value >= beta && value < 1 ? 'least' : 'exact';
  }

  get searched(): Call[] {
    return this.children.filter(({ traced }) => !traced.cut);
  }

  async expand(): Promise<void> {
    if (this.isLeaf || this.traced.cut || this.children.length > 0) return;
    const { trace, maximiser: seat, prunes } = this.search;
    const { alpha, beta } = this.traced;
    this.setChildren(await trace({ seat, moves: this.moves.join(' '), prunes, alpha, beta }));
  }

  /** Expands this call and all calls below it. */
  async expandAll(): Promise<void> {
    await this.expand();
    for (const child of this.children) await child.expandAll();
  }

  /**
   * Follows `moves` down from this call, and expands each call on the way. It stops before a move
   * that the search does not try.
   */
  async descendant([move, ...rest]: string[]): Promise<Call> {
    await this.expand();
    const child = this.searched.find(({ traced }) => traced.move === move);
    return child ? child.descendant(rest) : this;
  }

  private setChildren({ children }: Trace): void {
    this.children = children.map((traced, index) => new Call(this.search, this, index, traced));
  }

  /** Traces a position's search, with or without alpha-beta. Rejects if the tree is too large. */
  static async root(trace: Tracer, position: Position, prunes: boolean): Promise<Call> {
    const maximiser = seatsToAct(position)[0] ?? 0;
    const traced = await trace({ seat: maximiser, moves: '', prunes });
    const { value, calls } = traced;
    const call = { move: '', cut: false, alpha: -2, beta: 2, value, calls, position };
    const root = new Call({ trace, maximiser, prunes }, null, 0, call);
    root.setChildren(traced);
    return root;
  }
}
