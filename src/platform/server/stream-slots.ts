import { Injectable } from '@nestjs/common';
import { phrase } from '../../words/index.js';
import { Problem } from '../problems/problem.js';

export const MOST_STREAMS = 10_000;

/** Counts the answers that this instance holds open: event streams, and requests that wait on a feed. */
@Injectable()
export class StreamSlots {
  private taken = 0;

  /** Throws if there is none. Gives the function that frees it, to be called once. */
  take(): () => void {
    if (this.taken >= MOST_STREAMS) throw Problem.unavailable(phrase('too-many-streams'));
    this.taken++;
    return () => void this.taken--;
  }
}
