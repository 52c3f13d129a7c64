import type { Board, Dice, Label, Rules } from '../engine/index.js';
import { Problem } from '../platform/index.js';
import { phrase } from '../words/index.js';

export const GATES = ['none', 'honour', 'approval', 'answer'] as const;
export const RACE_STATUSES = ['waiting', 'active', 'finished'] as const;
export const MOST_ENTRANTS = 500;

export type TaskGate = (typeof GATES)[number];
export type RaceStatus = (typeof RACE_STATUSES)[number];

/** A race as it is stored, secrets included. Never send one: `raceView` says what each caller may see. */
export interface Race {
  readonly id: string;
  /** These four are null once the host has been erased. */
  readonly hostId: string | null;
  readonly name: string | null;
  readonly joinCode: string | null;
  readonly moderatorToken: string | null;
  readonly boardId: string;
  readonly gate: TaskGate;
  readonly rules: Rules;
  readonly dice: Dice;
  readonly passes: number;
  readonly ignoreAccents: boolean;
  readonly joinOpen: boolean;
  /** Laid over the board's labels. */
  readonly corrections: readonly Label[];
  readonly startsAt: Date | null;
  readonly endsAt: Date | null;
  readonly endedAt: Date | null;
  /** The status that all its games have been brought to: see `RaceSettler`. */
  readonly settledAs: RaceStatus;
  readonly createdAt: Date;
}

/** Goes by the clock, so the start and the end take effect on time with no write to the race. */
export function statusOf({ startsAt, endsAt, endedAt }: Race, now: Date): RaceStatus {
  if (endedAt || (endsAt && endsAt <= now)) return 'finished';
  return startsAt && startsAt <= now ? 'active' : 'waiting';
}

export function requireRunning(race: Race, now: Date): void {
  const status = statusOf(race, now);
  if (status === 'waiting') throw new Problem('game-not-started', phrase('race-not-started'));
  if (status === 'finished') throw new Problem('game-over', phrase('race-over'));
}

export function requireNotEnded(race: Race, now: Date): void {
  if (statusOf(race, now) === 'finished') throw new Problem('race-closed', phrase('race-over'));
}

/** The task on a labelled cell, with its answers. */
export function taskAt({ corrections }: Race, { labels }: Board, cell: number): Label {
  const onCell = (label: Label): boolean => label.cell === cell;
  return { cell, text: '', ...labels.find(onCell), ...corrections.find(onCell) };
}

export function gateOf({ gate }: Race, { answers }: Label): TaskGate {
  return gate === 'answer' && !answers?.length ? 'honour' : gate;
}
