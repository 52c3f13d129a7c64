import { Injectable } from '@nestjs/common';
import { Database, type Transaction } from '../../../platform/database/index.js';
import { after, OutboxRepository } from '../../../platform/index.js';
import { HEALTHY, KEPT, type Entry, type Webhook } from '../webhook.js';
import { latest } from './retries.js';
import type { RunReport } from './sending-run.js';
import { sendingJobOf } from './webhook-jobs.js';

/** The part of a feed that has yet to be posted. */
@Injectable()
export class QueueRepository {
  constructor(
    private readonly database: Database,
    private readonly jobs: OutboxRepository,
  ) {}

  /** Makes this instance the only one that posts to the webhook. Null if another is, or the webhook is gone. */
  async lease(id: string, now: Date, leasedUntil: Date): Promise<Webhook | null> {
    const leased = await this.database.webhook.updateManyAndReturn({
      where: { id, OR: [{ leasedUntil: null }, { leasedUntil: { lte: now } }] },
      data: { leasedUntil },
    });
    return (leased.at(0) ?? null) as Webhook | null;
  }

  async renewLease(id: string, leasedUntil: Date): Promise<void> {
    await this.database.webhook.updateMany({
      where: { id, leasedUntil: { not: null } },
      data: { leasedUntil },
    });
  }

  /** Oldest first. */
  async due(webhookId: string, now: Date, take: number): Promise<Entry[]> {
    const rows: unknown = await this.database.webhookEvent.findMany({
      where: { ...waiting(webhookId, now), OR: [{ retryAt: null }, { retryAt: { lte: now } }] },
      orderBy: { position: 'asc' },
      take,
    });
    return rows as Entry[];
  }

  /** Records a run, if there was one, ends the lease, and leaves one job for whenever something is next due. */
  async release({ id, lastPosition }: Webhook, report: RunReport | null, now: Date): Promise<void> {
    await this.database.$transaction(async (transaction) => {
      const data = { leasedUntil: null, ...report?.times };
      let webhook = (await transaction.webhook.updateManyAndReturn({ where: { id }, data })).at(0);
      if (!webhook) return;
      // An event that came during the run brings the next try forward, like any other.
      if (webhook.retryAt && webhook.lastPosition > lastPosition)
        webhook = await transaction.webhook.update({ where: { id }, data: { retryAt: webhook.heldUntil } });
      if (report) await this.record(transaction, id, report);

      // The jobs go before the queue is read, so that no entry is left without a job to post it.
      const job = sendingJobOf(webhook as Webhook);
      await this.jobs.clearLane(transaction, job);
      const dueAt = webhook.enabled ? await this.nextDueAt(transaction, id, now) : null;
      if (dueAt)
        await this.jobs.add(transaction, job, now, latest(dueAt, webhook.retryAt, webhook.heldUntil));
    });
  }

  /** The receiver is back, so all that waits is due now. */
  async resume(webhook: Webhook, now: Date): Promise<void> {
    await this.database.$transaction(async (transaction) => {
      await transaction.webhook.updateMany({ where: { id: webhook.id }, data: HEALTHY });
      await transaction.webhookEvent.updateMany({
        where: { webhookId: webhook.id, pending: true, retryAt: { gt: now } },
        data: { retryAt: now },
      });
      await this.jobs.add(transaction, sendingJobOf(webhook), now);
    });
  }

  private async record(transaction: Transaction, webhookId: string, { tried }: RunReport): Promise<void> {
    const among = (entries: readonly Entry[]): object => ({
      webhookId,
      position: { in: entries.map(({ position }) => position) },
    });
    const accepted = tried.filter((batch) => batch.accepted).flatMap(({ entries }) => entries);
    await transaction.webhookEvent.updateMany({ where: among(accepted), data: { pending: false } });
    for (const { entries, attempts, retryAt } of tried.filter((batch) => !batch.accepted))
      await transaction.webhookEvent.updateMany({ where: among(entries), data: { attempts, retryAt } });
  }

  private async nextDueAt(transaction: Transaction, webhookId: string, now: Date): Promise<Date | null> {
    const where = waiting(webhookId, now);
    const inQueue = await transaction.webhookEvent.findFirst({
      where: { ...where, retryAt: null },
      orderBy: { position: 'asc' },
      select: { position: true },
    });
    return inQueue
      ? now
      : (await transaction.webhookEvent.aggregate({ where, _min: { retryAt: true } }))._min.retryAt;
  }
}

function waiting(webhookId: string, now: Date): object {
  return { webhookId, pending: true, occurredAt: { gte: after(now, -KEPT.for) } };
}
