import type { Draw } from '../engine/index.js';
import { hmacSha256, sha256, sha256OfBytes } from './digest.js';

export const CLIENT_SEED = /^[A-Za-z0-9_-]{1,64}$/;

const DRAW_RANGE = 2 ** 48;

/** Published when a game is made; also the first `mix`. */
export function commitmentOf(serverSeed: string): string {
  return sha256OfBytes(serverSeed);
}

/** Stirs a roll's client seed into the mix, which changes that turn's throws and all later ones. */
export function nextMix(mix: string, clientSeed: string | null): string {
  return sha256(`${mix}:${clientSeed ?? ''}`);
}

/** The draws of one turn, in order. */
export function fairDraws(serverSeed: string, mix: string): Draw {
  let drawn = 0;
  return (total) => {
    // Draws past the last whole multiple of `total` would favour the low numbers.
    const limit = DRAW_RANGE - (DRAW_RANGE % total);
    for (;;) {
      const draw = parseInt(hmacSha256(serverSeed, `${mix}:${drawn++}`).slice(0, 12), 16);
      if (draw < limit) return draw % total;
    }
  };
}
