import { LIMITS } from '../../engine/index.js';
import type { SeedChain } from '../../record/seed-chain.js';
import { pause } from '../browser/motion.js';
import { randomKey } from '../browser/random.js';
import { recall, remember } from '../browser/storage.js';
import { answer, api, bearer, Unreachable } from './client.js';
import type { Game, Turn } from './types.js';

/*
 * The device keeps a chain for each seat, and no count of its links: the next one follows from the last that the
 * server has stored. So a reload, a second tab, a lost answer and a refusal all lead to the same seed.
 */

interface KeptChain extends SeedChain {
  /** The seat's last seed when this chain was begun: none, or one from a mail or another device. */
  readonly after: string | null;
}

type Position = Pick<Game, 'id' | 'nextTurn' | 'clientSeedsIgnored'>;

/** SHA-256 is large, so it comes beside the first paint and does not hold it up. */
const hashing = import('../../record/seed-chain.js').catch(() => null);

/** For a browser whose storage is blocked or full. */
const unsaved = new Map<string, KeptChain>();
let spare: Promise<SeedChain> | null = null;

/** Call it when a seat may soon roll for the first time here: a chain takes a phone a few seconds to make. */
export function prepareSeeds({ id, clientSeedsIgnored }: Position, seat: number): void {
  void hashing.then((loaded) => {
    if (loaded && !clientSeedsIgnored && !keptChain(keyOf(id, seat))) spare ??= newChain(loaded);
  });
}

/** The `clientSeed` of a seat's next roll. Send it with `expectedTurn: game.nextTurn`. */
export async function nextSeed(
  game: Position,
  seat: number,
  token: string | null,
): Promise<string | undefined> {
  if (game.clientSeedsIgnored) return undefined;
  const turn = await lastSeededTurn(game, seat, token);
  const last = turn?.clientSeed ?? null;
  // This screen is behind, so its roll will be refused, and must not give the next link away.
  if (turn && turn.number >= game.nextTurn) return undefined;

  const loaded = await hashing;
  if (!loaded) throw new Unreachable();
  const key = keyOf(game.id, seat);
  const fromKept = (): string | null => {
    const chain = keptChain(key);
    return chain && loaded.seedAfter(chain, last === chain.after ? null : last, game.nextTurn);
  };
  const seed = fromKept();
  if (seed) return seed;

  const making = spare ?? newChain(loaded);
  spare = null;
  const chain = { ...(await making), after: last };
  // Another tab may have begun a chain meanwhile.
  if (!fromKept() && !remember(key, chain)) unsaved.set(key, chain);
  return fromKept() ?? undefined;
}

function keyOf(gameId: string, seat: number): string {
  return `seeds:${gameId}:${seat}`;
}

function keptChain(key: string): KeptChain | null {
  return unsaved.get(key) ?? recall<KeptChain>(key);
}

/** It hashes a stretch at a time, so that the page goes on answering. */
async function newChain({
  FIRST_LINKS,
  hashedOver,
}: NonNullable<Awaited<typeof hashing>>): Promise<SeedChain> {
  const secret = randomKey();
  let shortcut = secret;
  for (let left: number = LIMITS.gameLength; left > 0; left -= FIRST_LINKS) {
    shortcut = hashedOver(shortcut, Math.min(left, FIRST_LINKS));
    await pause(0);
  }
  return { secret, shortcut };
}

/** Reads the game's latest turns, and then twice as many before those, until it finds one. The token keeps the read off the rate limit that a classroom shares. */
async function lastSeededTurn(
  { id, nextTurn }: Position,
  seat: number,
  token: string | null,
): Promise<Turn | undefined> {
  for (let end = nextTurn + 8, span = 16; end > 0; end -= span, span = Math.min(2 * span, 100)) {
    const after = Math.max(0, end - span);
    const params = { path: { id }, query: { after, limit: end - after } };
    const { items } = await answer(api.GET('/games/{id}/turns', { params, headers: bearer(token) }));
    const found = items.findLast((turn) => turn.seat === seat && turn.clientSeed !== null);
    if (found) return found;
  }
  return undefined;
}
