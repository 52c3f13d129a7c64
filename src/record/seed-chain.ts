import { LIMITS } from '../engine/index.js';
import { sha256 } from './digest.js';

/*
 * A seat binds its seeds by hashing a secret over and over, and sending the hashes last one first. Nobody can
 * foresee the next seed, and the seat has no choice of it: its SHA-256 must be the seed that was sent before.
 */

/** The links that are sent first. Nearly every game needs no more. */
export const FIRST_LINKS = 2000;

export interface SeedChain {
  readonly secret: string;
  /** The secret hashed `LIMITS.gameLength` times: no game outlasts the chain, and few need that work again. */
  readonly shortcut: string;
}

export function hashedOver(link: string, times: number): string {
  for (let done = 0; done < times; done++) link = sha256(link);
  return link;
}

/** The seed to send after `last`, or null if that is not among the chain's first `mostSent` seeds. */
export function seedAfter(chain: SeedChain, last: string | null, mostSent = Infinity): string | null {
  if (last === null) return hashedOver(chain.shortcut, FIRST_LINKS);
  return (
    linkBefore(last, chain.shortcut, FIRST_LINKS) ??
    (mostSent > FIRST_LINKS ? linkBefore(last, chain.secret, LIMITS.gameLength) : null)
  );
}

function linkBefore(wanted: string, link: string, links: number): string | null {
  for (let done = 0; done < links; done++) {
    const next = sha256(link);
    if (next === wanted) return link;
    link = next;
  }
  return null;
}

/**
 * Binds the seeds of one seat in one game to a secret that nobody can guess. The function that it gives takes the
 * `clientSeed` of the seat's latest roll that had one, if any, and gives the one to send next.
 */
export function bindSeeds(secret: string): (lastSeed?: string | null) => string {
  if (secret.length < 16) throw new RangeError('A secret of under 16 characters could be guessed.');
  const chain = { secret, shortcut: hashedOver(secret, LIMITS.gameLength) };
  return (lastSeed = null) => {
    const seed = seedAfter(chain, lastSeed);
    if (seed === null) throw new RangeError(`The seed ${lastSeed} was not made from this secret.`);
    return seed;
  };
}
