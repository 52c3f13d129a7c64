import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/index.js';
import { after, Housekeeping, type PageQueryDto } from '../../../platform/index.js';
import { KEPT, type Delivery } from '../webhook.js';

const DELETED_AT_ONCE = 5000;

/** The log of attempts. */
@Injectable()
export class DeliveriesRepository {
  constructor(
    private readonly database: Database,
    housekeeping: Housekeeping,
  ) {
    housekeeping.add((now) => this.deleteSomeBefore(after(now, -KEPT.for)));
    housekeeping.add(() => this.deleteSomeOverflow());
  }

  /** Stores nothing if the webhook has been deleted meanwhile. */
  async add(webhookId: string, deliveries: readonly Delivery[]): Promise<void> {
    await this.database.$executeRaw`
      INSERT INTO webhook_deliveries
        (webhook_id, id, message_id, type, game_id, attempt, attempted_at, duration_ms, status, error, reason, retry_at)
      SELECT w.id, d.* FROM (SELECT id FROM webhooks WHERE id = ${webhookId}::uuid FOR KEY SHARE) w,
        json_to_recordset(${JSON.stringify(deliveries)}::json) AS d(
          id uuid, "messageId" text, type text, "gameId" uuid, attempt int, "attemptedAt" timestamptz,
          "durationMs" int, status int, error text, reason text, "retryAt" timestamptz)`;
  }

  /** Newest first, with one more than the limit. */
  listOf(webhookId: string, { after, limit }: PageQueryDto): Promise<Delivery[]> {
    return this.database.webhookDelivery.findMany({
      where: { webhookId, id: { lt: after } },
      orderBy: { id: 'desc' },
      take: limit + 1,
    });
  }

  /** Trims each log to its newest attempts. Gives whether more may be left. */
  private async deleteSomeOverflow(): Promise<boolean> {
    // Retries are slow, so only a webhook that has had many events can fill its log.
    const where = { lastPosition: { gt: KEPT.most / 10 } };
    let more = false;
    for (const { id } of await this.database.webhook.findMany({ where, select: { id: true } })) {
      const deleted = await this.database.$executeRaw`
        DELETE FROM webhook_deliveries WHERE webhook_id = ${id}::uuid AND id = ANY (ARRAY(
          SELECT id FROM webhook_deliveries WHERE webhook_id = ${id}::uuid
          ORDER BY id DESC OFFSET ${KEPT.most} LIMIT ${10 * DELETED_AT_ONCE}))`;
      more ||= deleted === 10 * DELETED_AT_ONCE;
    }
    return more;
  }

  /** Gives whether more may be left. */
  private async deleteSomeBefore(time: Date): Promise<boolean> {
    const deleted = await this.database.$executeRaw`
      DELETE FROM webhook_deliveries WHERE (webhook_id, id) IN (
        SELECT webhook_id, id FROM webhook_deliveries WHERE attempted_at < ${time.toISOString()}::timestamptz
        LIMIT ${DELETED_AT_ONCE} FOR UPDATE SKIP LOCKED)`;
    return deleted === DELETED_AT_ONCE;
  }
}
