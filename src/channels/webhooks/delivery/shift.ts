import { after, MINUTE, SECOND, type Clock } from '../../../platform/index.js';
import { FORMATS, saysGone } from '../formats/formats.js';
import { isAccepted, type Delivery, type Entry, type ReceiverState, type Webhook } from '../webhook.js';
import { afterFailure, eventRetryAt, latest } from './retries.js';
import type { Attempt } from './webhook-client.js';

/** A healthy receiver's games are spread over this many lanes: each game stays in order, and it is never swamped. */
const LANES = 4;
/** No new post begins after this long, so that what was delivered is soon recorded. */
const LENGTH = 2 * SECOND;
/** How long a parcel is set aside when its game cannot be read. */
const WAIT_FOR_GAME = 5 * MINUTE;
/** A server, or the proxy before it, gives these when it is not there at all. */
const OUTAGE_STATUSES: readonly (number | null)[] = [null, 502, 503, 504];

/** The entries that go in one post, and what has become of them. */
export interface Parcel {
  readonly entries: readonly Entry[];
  attempts: number;
  /** Set if it waits apart from the queue. */
  retryAt: Date | null;
  /** It was accepted. */
  settled: boolean;
}

export interface ShiftReport {
  /** Those that were tried. */
  readonly parcels: readonly Parcel[];
  readonly log: readonly Delivery[];
  readonly receiver: ReceiverState;
  /** The receiver has asked for no more. */
  readonly gone: boolean;
}

/**
 * One spell of posting a webhook's queue, oldest first. A failure stops the queue, which keeps it in order
 * through an outage. A parcel that fails again while a later one is accepted is set aside, to be retried alone.
 */
export class Shift {
  private readonly ends = performance.now() + LENGTH;
  private readonly tried = new Set<Parcel>();
  private readonly attempts: { parcel: Parcel; number: number; attempt: Attempt }[] = [];
  private failingSince: Date | null;
  private heldUntil: Date | null = null;
  private gone = false;
  private failed = false;
  /** The failure was not just one parcel's. */
  private isDown = false;
  /** The receiver has been seen to refuse one parcel and accept another. */
  private isChoosy = false;

  /** @param post gives null for a parcel whose game cannot be read. */
  constructor(
    private readonly webhook: Webhook,
    private readonly post: (parcel: Parcel) => Promise<Attempt | null>,
    private readonly clock: Clock,
    private readonly stopping: AbortSignal,
  ) {
    this.failingSince = webhook.failingSince;
  }

  async run(parcels: readonly Parcel[]): Promise<ShiftReport> {
    const count = this.failingSince || FORMATS[this.webhook.format].isChat ? 1 : LANES;
    const laneOf = ({ entries: [{ gameId }] }: Parcel): number => parseInt(gameId.slice(-2), 16) % count;
    const lanes = Array.from({ length: count }, (_, lane) =>
      parcels.filter((parcel) => laneOf(parcel) === lane),
    );
    for (const result of await Promise.allSettled(lanes.map((lane) => this.sendLane(lane))))
      if (result.status === 'rejected') throw result.reason;
    return this.report();
  }

  private get halted(): boolean {
    return this.gone || this.heldUntil !== null || this.stopping.aborted;
  }

  private async sendLane(lane: readonly Parcel[]): Promise<void> {
    for (const parcel of lane) {
      if (this.halted || (this.tried.size > 0 && performance.now() > this.ends)) return;
      const failure = parcel.settled ? null : await this.send(parcel);
      if (!failure) continue;
      if (parcel.retryAt || (await this.isRefusedAlone(parcel, failure, lane))) {
        parcel.retryAt = parcel.settled ? null : eventRetryAt(parcel.attempts, this.clock.now());
      } else {
        this.failed = true;
        return;
      }
    }
  }

  /** Finds out, by sending a later parcel, whether the receiver is up. If it is, this parcel gets one more try in its place. */
  private async isRefusedAlone(
    parcel: Parcel,
    { reached, record }: Attempt,
    lane: readonly Parcel[],
  ): Promise<boolean> {
    this.isDown = !reached;
    if (!reached || this.halted) return false;
    if (this.isChoosy && !OUTAGE_STATUSES.includes(record.status)) return true;
    if (parcel.attempts < 2) return false;

    for (const probe of probesFor(parcel, lane)) {
      await this.send(probe);
      if (probe.retryAt) continue;
      this.isDown = !probe.settled;
      if (probe.settled) {
        if (!this.halted) await this.send(parcel);
        this.isChoosy = !parcel.settled;
        return true;
      }
      if (this.halted) break;
    }
    return false;
  }

  /** Gives the attempt if it failed. One that the server's own stopping cut short does not count. */
  private async send(parcel: Parcel): Promise<Attempt | null> {
    const attempt = await this.post(parcel);
    if (this.stopping.aborted && attempt?.record.status === null) return null;
    this.tried.add(parcel);
    if (attempt === null) {
      parcel.retryAt = after(this.clock.now(), WAIT_FOR_GAME);
      return null;
    }

    parcel.settled = isAccepted(attempt.record);
    this.attempts.push({ parcel, number: ++parcel.attempts, attempt });
    if (attempt.waitMs > 0) this.heldUntil = latest(after(this.clock.now(), attempt.waitMs), this.heldUntil);
    if (saysGone(this.webhook, attempt.record.status)) this.gone = true;
    if (parcel.settled) this.failingSince = null;
    return parcel.settled ? null : attempt;
  }

  private report(): ShiftReport {
    const { failingSince, heldUntil, gone } = this;
    const state = { failingSince, heldUntil, retryAt: null };
    const receiver = this.failed ? afterFailure(state, this.isDown, this.clock.now()) : state;
    const log = this.attempts.map(({ parcel, number, attempt }) => ({
      ...attempt.record,
      gameId: parcel.entries[0].gameId,
      attempt: number,
      retryAt: gone || parcel.settled ? null : (parcel.retryAt ?? receiver.retryAt),
    }));
    return { parcels: [...this.tried], log, receiver, gone };
  }
}

/**
 * Up to two later parcels to try a receiver with. Another game's comes first, since it can overtake with no
 * harm. One of another type is for a receiver that refuses every event of a type.
 */
function probesFor({ entries: [first] }: Parcel, lane: readonly Parcel[]): Set<Parcel> {
  const later = lane
    .filter(({ entries, settled, retryAt }) => entries[0].position > first.position && !settled && !retryAt)
    .sort((a, b) => a.attempts - b.attempts);
  const probes = [
    later.find(({ entries }) => entries[0].gameId !== first.gameId) ?? later.at(0),
    later.find(({ entries }) => entries[0].event.type !== first.event.type),
  ];
  return new Set(probes.filter((probe) => probe !== undefined));
}
