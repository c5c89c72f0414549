import type { Call } from './search-tree';

/**
 * A point in a search, at which a call has just been made or has just returned. A leaf does both at
 * once. The call and its ancestors must be expanded before a cursor is used.
 */
export class Cursor {
  readonly hasReturned: boolean;

  constructor(
    readonly call: Call,
    hasReturned = false,
  ) {
    this.hasReturned = hasReturned || call.isLeaf;
  }

  get next(): Cursor | null {
    const { call } = this;
    const [first] = this.hasReturned ? [] : call.searched;
    if (first) return new Cursor(first);
    if (!call.parent) return null;
    const sibling = call.parent.searched[call.index + 1];
    return sibling ? new Cursor(sibling) : new Cursor(call.parent, true);
  }

  get previous(): Cursor | null {
    const { call } = this;
    const last = this.hasReturned ? call.searched.at(-1) : undefined;
    if (last) return new Cursor(last, true);
    if (!call.parent) return null;
    const sibling = call.parent.searched[call.index - 1];
    return sibling ? new Cursor(sibling, true) : new Cursor(call.parent);
  }

  /** The return of the current call or, if that has returned, of its caller. */
  get over(): Cursor | null {
    const call = this.hasReturned ? this.call.parent : this.call;
    return call && new Cursor(call, true);
  }

  /** The number of calls that have been made so far. */
  get count(): number {
    let count = this.hasReturned ? this.call.traced.calls : 1;
    for (let { call } = this; call.parent; call = call.parent) {
      const earlier = call.parent.children.slice(0, call.index);
      count += 1 + earlier.reduce((sum, { traced }) => sum + traced.calls, 0);
    }
    return count;
  }

  stateOf(call: Call): 'coming' | 'open' | 'done' | 'cut' {
    if (call.traced.cut) {
      const lastSearched = call.parent?.searched.at(-1);
      return lastSearched && this.stateOf(lastSearched) === 'done' ? 'cut' : 'coming';
    }
    const [own, other] = [this.call.path, call.path];
    const fork = other.findIndex((index, depth) => index !== own[depth]);
    if (fork < 0) return call === this.call && this.hasReturned ? 'done' : 'open';
    const isBefore = fork < own.length ? (other[fork] ?? 0) < (own[fork] ?? 0) : this.hasReturned;
    return isBefore ? 'done' : 'coming';
  }

  /** The value that a call has returned, or the best value of its children so far. */
  valueOf(call: Call): number | undefined {
    const state = this.stateOf(call);
    if (state !== 'open') return state === 'done' ? call.traced.value : undefined;
    const values = call.searched.flatMap((child) =>
      this.stateOf(child) === 'done' ? child.traced.value : [],
    );
    if (values.length === 0) return undefined;
    return call.maximises ? Math.max(...values) : Math.min(...values);
  }
}
