/**
 * Pieces that take turns and cannot touch each other, until the first finishes.
 * Each is as likely to finish on its nth turn as it would be alone.
 */
export class Race {
  /** By seat: the chance of having won so far. */
  readonly wins: number[];
  /** The chance that nobody has finished so far. */
  undecided = 1;

  constructor(seats: number) {
    this.wins = new Array<number>(seats).fill(0);
  }

  /** One turn, given the chance that the seat's piece, alone, is unfinished before and after it. */
  play(seat: number, before: number, after: number): void {
    if (after >= before) return;
    const left = this.undecided * (after / before);
    this.wins[seat] += this.undecided - left;
    this.undecided = left;
  }
}
