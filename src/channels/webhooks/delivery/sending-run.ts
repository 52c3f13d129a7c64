import { after, MINUTE, SECOND, type Clock } from '../../../platform/index.js';
import { FORMATS, saysGone } from '../formats/formats.js';
import { isAccepted, type Delivery, type Entry, type RetryTimes, type Webhook } from '../webhook.js';
import { nextReceiverState, type ReceiverState } from './receiver-state.js';
import { afterFailure, eventRetryAt, latest } from './retries.js';
import type { Attempt } from './webhook-client.js';

/** A healthy receiver's games are spread over this many lanes: each game stays in order, and it is never swamped. */
const LANES = 4;
/** No new post begins after this long, so that what was delivered is soon recorded. */
const RUN_LENGTH = 2 * SECOND;
/** How long a batch is set aside when its game cannot be read. */
const WAIT_FOR_GAME = 5 * MINUTE;
/** A server, or the proxy before it, gives these when it is not there at all. */
const OUTAGE_STATUSES: readonly (number | null)[] = [null, 502, 503, 504];

/** The entries that go in one post, and what has become of them. */
export interface WebhookBatch {
  readonly entries: readonly Entry[];
  attempts: number;
  /** Set if the batch waits apart from the queue. */
  retryAt: Date | null;
  accepted: boolean;
}

export interface RunReport {
  readonly tried: readonly WebhookBatch[];
  readonly log: readonly Delivery[];
  readonly times: RetryTimes;
  readonly receiver: ReceiverState;
}

/**
 * Posts a webhook's queue for a few seconds, oldest first. A failure stops the queue, which keeps it in order
 * through an outage. A batch that fails again while a later one is accepted is set aside, to be retried alone.
 */
export class SendingRun {
  private readonly ends = performance.now() + RUN_LENGTH;
  private readonly tried = new Set<WebhookBatch>();
  private readonly attempts: { batch: WebhookBatch; number: number; attempt: Attempt }[] = [];
  private heldUntil: Date | null = null;
  private receiver: ReceiverState = { kind: 'accepting' };

  /** @param post gives null for a batch whose game cannot be read. */
  constructor(
    private readonly webhook: Webhook,
    private readonly post: (batch: WebhookBatch) => Promise<Attempt | null>,
    private readonly clock: Clock,
    private readonly stopping: AbortSignal,
  ) {}

  async run(batches: readonly WebhookBatch[]): Promise<RunReport> {
    const count = this.webhook.failingSince || FORMATS[this.webhook.format].isChat ? 1 : LANES;
    const laneOf = ({ entries }: WebhookBatch): number => parseInt(entries[0].gameId.slice(-2), 16) % count;
    const lanes = Array.from({ length: count }, (_, n) => batches.filter((batch) => laneOf(batch) === n));
    for (const result of await Promise.allSettled(lanes.map((lane) => this.sendLane(lane))))
      if (result.status === 'rejected') throw result.reason;
    return this.report();
  }

  private get halted(): boolean {
    return this.receiver.kind === 'gone' || this.heldUntil !== null || this.stopping.aborted;
  }

  private async sendLane(lane: readonly WebhookBatch[]): Promise<void> {
    for (const batch of lane) {
      if (this.halted || (this.tried.size > 0 && performance.now() > this.ends)) return;
      const failure = batch.accepted ? null : await this.send(batch);
      if (!failure) continue;
      if (!batch.retryAt) {
        const found = await this.diagnose(batch, failure, lane);
        this.receiver = nextReceiverState(this.receiver, found);
        if (found.kind === 'failing') return;
      }
      batch.retryAt = batch.accepted ? null : eventRetryAt(batch.attempts, this.clock.now());
    }
  }

  /** Finds out, by sending a later batch, whether the receiver is up. If it is, the failed batch gets one more try. */
  private async diagnose(
    batch: WebhookBatch,
    { reached, record }: Attempt,
    lane: readonly WebhookBatch[],
  ): Promise<ReceiverState> {
    let isDown = !reached;
    if (isDown || this.halted) return { kind: 'failing', isDown };
    if (this.receiver.kind === 'selective' && !OUTAGE_STATUSES.includes(record.status)) return this.receiver;

    for (const probe of batch.attempts < 2 ? [] : probesFor(batch, lane)) {
      await this.send(probe);
      if (probe.retryAt) continue;
      if (probe.accepted) {
        if (!this.halted) await this.send(batch);
        return { kind: batch.accepted ? 'accepting' : 'selective' };
      }
      isDown = true;
      if (this.halted) break;
    }
    return { kind: 'failing', isDown };
  }

  /** Gives the attempt if it failed. An attempt that the server's own stopping cut short does not count. */
  private async send(batch: WebhookBatch): Promise<Attempt | null> {
    const attempt = await this.post(batch);
    if (this.stopping.aborted && attempt?.record.status === null) return null;
    this.tried.add(batch);
    if (attempt === null) {
      batch.retryAt = after(this.clock.now(), WAIT_FOR_GAME);
      return null;
    }

    batch.accepted = isAccepted(attempt.record);
    this.attempts.push({ batch, number: ++batch.attempts, attempt });
    if (attempt.waitMs > 0) this.heldUntil = latest(after(this.clock.now(), attempt.waitMs), this.heldUntil);
    if (saysGone(this.webhook, attempt.record.status))
      this.receiver = nextReceiverState(this.receiver, { kind: 'gone' });
    return batch.accepted ? null : attempt;
  }

  private report(): RunReport {
    const { heldUntil, receiver } = this;
    const tried = [...this.tried];
    const failingSince = tried.some(({ accepted }) => accepted) ? null : this.webhook.failingSince;
    let times: RetryTimes = { failingSince, heldUntil, retryAt: null };
    if (receiver.kind === 'failing' || receiver.kind === 'gone')
      times = afterFailure(times, receiver.kind === 'failing' && receiver.isDown, this.clock.now());
    const log = this.attempts.map(({ batch, number, attempt }) => ({
      ...attempt.record,
      gameId: batch.entries[0].gameId,
      attempt: number,
      retryAt: receiver.kind === 'gone' || batch.accepted ? null : (batch.retryAt ?? times.retryAt),
    }));
    return { tried, log, times, receiver };
  }
}

/**
 * Up to two later batches to try a receiver with. Another game's comes first, since it can overtake with no
 * harm. A batch of another type is for a receiver that refuses every event of a type.
 */
function probesFor({ entries: [first] }: WebhookBatch, lane: readonly WebhookBatch[]): Set<WebhookBatch> {
  const later = lane
    .filter(({ entries, accepted, retryAt }) => entries[0].position > first.position && !accepted && !retryAt)
    .sort((a, b) => a.attempts - b.attempts);
  const probes = [
    later.find(({ entries }) => entries[0].gameId !== first.gameId) ?? later.at(0),
    later.find(({ entries }) => entries[0].event.type !== first.event.type),
  ];
  return new Set(probes.filter((probe) => probe !== undefined));
}
