import { declareGameEvents, type Game, type GameDraft, type GameEventType } from '../games/index.js';
import type { RaceStatus } from './race.js';

export const MANAGER = 'race';

const EVENTS = {
  'race.started': { to: 'table', description: 'The race has begun.' },
  'task.opened': { to: 'table', description: "An entrant's roll ended on a task." },
  'task.submitted': {
    to: 'table',
    description: 'Proof or an answer was sent, or a task was passed or closed.',
  },
  'task.reviewed': { to: 'table', description: 'Proof was approved or rejected.' },
  'entrant.finished': { to: 'table', description: 'An entrant is on the goal with no task open.' },
  'race.ended': { to: 'table', description: 'The race is over, and its places are final.' },
} as const;

declare module '../games/index.js' {
  interface EventsByModule {
    races: keyof typeof EVENTS;
  }
}

declareGameEvents<'races'>(EVENTS);

export interface OpenTask {
  readonly cell: number;
  /** The turn that opened it. */
  readonly turn: number;
  readonly wrongAnswers: number;
  /** No answer is taken before this time. */
  readonly retryAt: number | null;
  /** The latest proof that was sent for approval. */
  readonly proof: { readonly id: string; readonly status: 'pending' | 'rejected' } | null;
}

/**
 * How an entrant stands. It lives in their game's row, so that game's guarded write settles every contest, and no
 * two entrants write to one row. Times are in milliseconds.
 */
export interface Entry {
  readonly raceId: string;
  readonly entrantId: string;
  /** The race's status, as this game has been told it. */
  readonly status: RaceStatus;
  /** False where tasks are only shown. */
  readonly gated: boolean;
  readonly canLeave: boolean;
  readonly cell: number;
  readonly arrivedAt: number;
  readonly task: OpenTask | null;
  readonly tasksDone: number;
  readonly passesLeft: number;
  readonly finishedAt: number | null;
}

/** Undefined for a game that is no race's. */
export function entryOf({ manager, managerState }: Game): Entry | undefined {
  return manager === MANAGER ? (managerState as Entry) : undefined;
}

/** For a game that is known to be a race's. */
export function entryIn({ managerState }: Game): Entry {
  return managerState as Entry;
}

export function updateEntry(draft: GameDraft, changes: Partial<Entry>): void {
  draft.update({ managerState: { ...entryIn(draft.game), ...changes } });
}

export function isHeld({ gated, task }: Entry): boolean {
  return gated && task !== null;
}

export function announce(
  draft: GameDraft,
  type: GameEventType,
  more: Record<string, string | number | boolean> = {},
): void {
  const { raceId, entrantId } = entryIn(draft.game);
  draft.announce({ type, seat: 0, about: { raceId, entrantId, ...more } });
}

/** Finishers by time; the rest by cell, and then by who got there first. */
export function byPlace(a: Entry, b: Entry): number {
  return (
    (a.finishedAt ?? Number.MAX_VALUE) - (b.finishedAt ?? Number.MAX_VALUE) ||
    b.cell - a.cell ||
    a.arrivedAt - b.arrivedAt ||
    Number(a.entrantId > b.entrantId) - Number(a.entrantId < b.entrantId)
  );
}

export function isoTime(time: Date | number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}
