import { after, MINUTE, SECOND } from '../clock.js';

export interface NewJob<Payload extends object = object> {
  readonly topic: string;
  /** An instance works on one batch of a lane at a time, so a slow lane holds up only itself. */
  readonly lane: string;
  /** The player whose share of the outbox it uses. A follower that names none has the owner of the job that it follows. */
  readonly owner?: string;
  readonly gameId: string | null;
  /** Ids and numbers only. Names and addresses are read when the job is done, so erasure need not look here. */
  readonly payload: Payload;
}

export interface Job<Payload extends object = object> extends NewJob<Payload> {
  readonly id: string;
  readonly owner: string;
  /** Those that have failed so far. */
  readonly attempts: number;
  /** When its cause was committed. A follower has the time of the job that it follows. */
  readonly createdAt: Date;
  readonly runAt: Date;
}

/** What becomes of a job: it is due again at `runAt`, or it is deleted and its followers take its place. */
export interface Outcome {
  readonly id: string;
  readonly attempts: number;
  readonly runAt: Date | null;
  readonly followers: readonly NewJob[];
}

export interface Consumer<Payload extends object = object> {
  readonly topic: string;
  /** The most jobs in one claim. They are shared evenly among the owners who have any due. */
  readonly batch: number;
  /** Nothing more is claimed while this many lanes are at work. */
  readonly lanes: number;
  /** How long a claim keeps other instances off, and so how long the jobs of a killed one wait. */
  readonly leaseMs: number;
  /**
   * Works on jobs of one lane: each owner's oldest, then each owner's next, and so on. Any job can come twice.
   * One that is given no outcome goes back as it was, and if this throws, all are tried again later.
   * `stopping` means: give up waiting.
   */
  handle(jobs: readonly Job<Payload>[], stopping: AbortSignal): Promise<Outcome[]>;
}

const FIRST_BACK_OFF = 5 * SECOND;
const LONGEST_BACK_OFF = 10 * MINUTE;
const JITTER = 0.2;

export function done({ id, attempts }: Job, followers: readonly NewJob[] = []): Outcome {
  return { id, attempts, runAt: null, followers };
}

/** It was not tried, and loses no attempt. */
export function postponed({ id, attempts }: Job, runAt: Date): Outcome {
  return { id, attempts, runAt, followers: [] };
}

/** It failed, and is tried again after a wait. */
export function retried({ id, attempts }: Job, now: Date, waitMs = backOff(attempts)): Outcome {
  return {
    id,
    attempts: attempts + 1,
    runAt: after(now, jittered(waitMs)),
    followers: [],
  };
}

/** Up to a fifth longer, so that what failed together does not come back together. */
export function jittered(waitMs: number): number {
  return waitMs * (1 + JITTER * Math.random());
}

function backOff(attempts: number): number {
  return Math.min(FIRST_BACK_OFF * 2 ** attempts, LONGEST_BACK_OFF);
}
