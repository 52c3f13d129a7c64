import { hash } from 'node:crypto';

/** Choices that follow from a seed. */
export class Random {
  #bytes = Buffer.alloc(0);
  #blocks = 0;

  constructor(seed) {
    this.seed = seed;
  }

  /** A whole number from `min` to `max`. */
  int(min, max) {
    if (this.#bytes.length === 0) this.#bytes = hash('sha512', `${this.seed}:${this.#blocks++}`, 'buffer');
    const draw = this.#bytes.readUInt32BE();
    this.#bytes = this.#bytes.subarray(4);
    return min + (draw % (max - min + 1));
  }

  oneIn(odds) {
    return this.int(1, odds) === 1;
  }

  pick(choices) {
    return choices[this.int(0, choices.length - 1)];
  }

  list(min, max, make) {
    return Array.from({ length: this.int(min, max) }, (_, index) => make(index));
  }

  shuffled(items) {
    const rest = [...items];
    return items.map(() => rest.splice(this.int(0, rest.length - 1), 1)[0]);
  }

  /** The text after a few slips: a piece dropped, doubled, moved or replaced by one of `scraps`. */
  damaged(text, scraps) {
    for (let slips = this.int(1, 3); slips > 0; slips--) {
      const start = this.int(0, text.length);
      const end = start + this.pick([0, 1, 1, 2, this.int(0, 60)]);
      const source = this.int(0, text.length);
      const filling = this.pick([
        '',
        text.slice(start, end).repeat(2),
        text.slice(source, source + this.int(1, 40)),
        this.pick(scraps),
        this.pick(scraps),
      ]);
      text = text.slice(0, start) + filling + text.slice(end);
    }
    return text;
  }
}
