/** Some targets, each with its chance: one row of a sparse matrix. */
export interface Spread {
  readonly targets: Int32Array;
  readonly chances: Float64Array;
}

/**
 * A chance too small to change any figure. Where only amounts matter, smaller ones are dropped:
 * arithmetic near the bottom of the floating-point range is many times slower.
 */
export const NEGLIGIBLE = 1e-100;

/** Adds up chances by target, in time that depends on how many targets are hit. */
export class Tally {
  private readonly sums: Float64Array;
  private readonly hit: Int32Array;
  private count = 0;

  constructor(targets: number) {
    this.sums = new Float64Array(targets);
    this.hit = new Int32Array(targets);
  }

  /** `chance` must be above 0. */
  add(target: number, chance: number): void {
    if (this.sums[target] === 0) this.hit[this.count++] = target;
    this.sums[target] += chance;
  }

  /** Gives the sums and starts afresh. None is below `NEGLIGIBLE`, so what is possible stays possible. */
  take(): Spread {
    const targets = this.hit.slice(0, this.count);
    const chances = new Float64Array(this.count);
    for (let index = 0; index < targets.length; index++) {
      chances[index] = Math.max(this.sums[targets[index]], NEGLIGIBLE);
      this.sums[targets[index]] = 0;
    }
    this.count = 0;
    return { targets, chances };
  }
}
