import type { Game, GameEvent, GameEventType } from '../../games/index.js';
import { DAY } from '../../platform/index.js';
import { entryOf } from '../../races/index.js';
import type { Language } from '../../words/index.js';

export const WEBHOOK_CHANNEL = 'webhooks';
export const FORMAT_NAMES = ['standard', 'slack', 'discord'] as const;
/** What a webhook keeps of its feed, and likewise of its log. The count holds the longest game, and bounds what bots can store. */
export const KEPT = { for: 7 * DAY, most: 120_000 } as const;

export type FormatName = (typeof FORMAT_NAMES)[number];

/** Since when a webhook's receiver has been failing, and when it is next tried. */
export interface RetryTimes {
  /** Null while it accepts what it is sent. */
  readonly failingSince: Date | null;
  /** When a failing receiver is tried again. A new event brings this forward to `heldUntil`. */
  readonly retryAt: Date | null;
  /** Nothing is posted before this time. */
  readonly heldUntil: Date | null;
}

export const HEALTHY: RetryTimes = { failingSince: null, retryAt: null, heldUntil: null };

/** A webhook as it is stored, its secret included. */
export interface Webhook extends RetryTimes {
  readonly id: string;
  readonly playerId: string;
  /** Empty for one that is only read as a feed. */
  readonly url: string;
  /** With neither, it covers every game of its player that is no race's. */
  readonly gameId: string | null;
  readonly raceId: string | null;
  readonly format: FormatName;
  readonly language: Language;
  /** Null for every type that its format can tell. */
  readonly events: readonly GameEventType[] | null;
  readonly secret: string;
  readonly enabled: boolean;
  readonly createdAt: Date;
  /** The position of the newest entry that its feed has had. */
  readonly lastPosition: bigint;
}

export interface NewEntry {
  readonly webhookId: string;
  /** The same on every attempt, so that a receiver can tell a repeat. */
  readonly messageId: string;
  readonly gameId: string;
  /** The same for all the events of one commit. */
  readonly commitId: bigint;
  readonly event: GameEvent;
  readonly occurredAt: Date;
}

/** An event in one webhook's feed, which is also its queue. */
export interface Entry extends NewEntry {
  /** Entries are committed in the order of their positions, so a reader who goes by them skips none. */
  readonly position: bigint;
  readonly attempts: number;
  /** Set once the receiver has refused it while accepting others. It then waits apart from the queue. */
  readonly retryAt: Date | null;
}

/** One attempt to deliver a message. It has either a `status` or an `error`. */
export interface Delivery {
  readonly id: string;
  readonly messageId: string;
  readonly type: string;
  readonly gameId: string | null;
  readonly attempt: number;
  readonly attemptedAt: Date;
  readonly durationMs: number;
  readonly status: number | null;
  readonly error: string | null;
  /** The receiver's own words for a refusal. */
  readonly reason: string | null;
  readonly retryAt: Date | null;
}

export function covers({ gameId, raceId }: Webhook, game: Game): boolean {
  return raceId === (entryOf(game)?.raceId ?? null) && (gameId === null || gameId === game.id);
}

/** Whether both would post about some game to one address. */
export function overlaps(a: Webhook, b: Webhook): boolean {
  const shareGames =
    a.raceId === b.raceId && (a.gameId === null || b.gameId === null || a.gameId === b.gameId);
  return shareGames && a.url !== '' && b.url !== '' && new URL(a.url).href === new URL(b.url).href;
}

export function isAccepted({ status }: Pick<Delivery, 'status'>): boolean {
  return status !== null && status >= 200 && status < 300;
}
