import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { randomInt } from 'node:crypto';
import { Clock, MINUTE, Problem, SECOND } from '../platform/index.js';
import { phrase } from '../words/index.js';

/** No two of these are easily taken for each other. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTVWXYZ3479';
const WRONG_IN_A_MINUTE = 20;
const MOST_REMEMBERED = 50_000;

export function newJoinCode(): string {
  return Array.from({ length: 6 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

export function readJoinCode(typed: string): string {
  return typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
}

/** Limits the wrong codes from one network address. Like the rate limit, each instance counts for itself. */
@Injectable()
export class CodeGuesses {
  private readonly wrong = new LRUCache<string, { count: number; until: number }>({ max: MOST_REMEMBERED });
  /** A code that an address has got right tells it nothing new, so one pupil's guessing cannot shut out the class. */
  private readonly known = new LRUCache<string, true>({ max: MOST_REMEMBERED });

  constructor(private readonly clock: Clock) {}

  /** Counts a guess. Past the limit it throws for a right one too, or guessing could go on. */
  count(address: string, code: string, isRight: boolean): void {
    if (isRight && this.known.get(`${address} ${code}`)) return;
    const now = this.clock.now().getTime();
    const earlier = this.wrong.get(address);
    const { count, until } = earlier && earlier.until > now ? earlier : { count: 0, until: now + MINUTE };
    if (count >= WRONG_IN_A_MINUTE) {
      const retryAfterSeconds = Math.ceil((until - now) / SECOND);
      throw new Problem('rate-limited', phrase('too-many-wrong-codes'), { retryAfterSeconds });
    }
    if (isRight) this.known.set(`${address} ${code}`, true);
    else this.wrong.set(address, { count: count + 1, until });
  }
}
