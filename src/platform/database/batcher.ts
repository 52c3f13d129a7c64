interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

const BATCH_SIZE = 128;

/**
 * Lets the statements that are waiting at one moment share a round trip. There is no timer: a lone
 * item leaves at once, and those that arrive while it is away leave together when it returns.
 */
export class Batcher<Item, Result> {
  private waiting: Waiting<Item, Result>[] = [];
  private busy = false;

  /**
   * @param send gives one result for each item, in order.
   * @param keyOf keeps items of the same key out of one batch.
   */
  constructor(
    private readonly send: (items: Item[]) => Promise<Result[]>,
    private readonly keyOf?: (item: Item) => string,
  ) {}

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      if (this.busy) return;
      this.busy = true;
      // Requests that were read in this turn of the event loop get to join.
      setImmediate(() => void this.drain());
    });
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      const batch = this.takeBatch();
      try {
        const results = await this.send(batch.map(({ item }) => item));
        batch.forEach(({ resolve }, index) => resolve(results[index]));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.busy = false;
  }

  private takeBatch(): Waiting<Item, Result>[] {
    const batch = new Map<unknown, Waiting<Item, Result>>();
    this.waiting = this.waiting.filter((entry) => {
      const key = this.keyOf?.(entry.item) ?? entry;
      if (batch.size === BATCH_SIZE || batch.has(key)) return true;
      batch.set(key, entry);
      return false;
    });
    return [...batch.values()];
  }
}
