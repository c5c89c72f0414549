/** A random generator that makes the same choices for the same seed. */
export class Random {
  constructor(private state: number) {}

  below(limit: number): number {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return Math.floor(this.state / 128) % limit;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  fork(): Random {
    return new Random(1 + this.below(16_000_000));
  }
}
