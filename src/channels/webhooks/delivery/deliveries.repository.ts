import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/index.js';
import type { PageQueryDto } from '../../../platform/index.js';
import type { Delivery } from '../webhook.js';

/** The log of attempts. */
@Injectable()
export class DeliveriesRepository {
  constructor(private readonly database: Database) {}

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
}
