import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/index.js';
import { KEPT, type Entry, type NewEntry } from '../webhook.js';

@Injectable()
export class FeedRepository {
  constructor(private readonly database: Database) {}

  /**
   * Positions are taken while the webhook's row is locked, so they commit in order. An entry that is there
   * already is left out, as is one whose webhook or game is gone. Entries that no longer fit the feed are deleted.
   */
  async append(entries: readonly NewEntry[]): Promise<void> {
    const rows = entries.map(({ commitId, ...entry }) => ({ commitId: String(commitId), ...entry }));
    const gameIds = [...new Set(entries.map(({ gameId }) => gameId))];
    await this.database.$executeRaw`
      WITH live AS (
        SELECT id FROM games WHERE id = ANY (${gameIds}::uuid[]) ORDER BY id FOR KEY SHARE),
      added AS (
        SELECT e.*, row_number() OVER (PARTITION BY webhook_id ORDER BY n) AS place
        FROM ROWS FROM (json_to_recordset(${JSON.stringify(rows)}::json) AS (
            "webhookId" uuid, "messageId" text, "gameId" uuid, "commitId" bigint, event json, "occurredAt" timestamptz))
          WITH ORDINALITY AS e(webhook_id, message_id, game_id, commit_id, event, occurred_at, n)
        WHERE game_id = ANY (ARRAY(SELECT id FROM live))),
      counts AS (SELECT webhook_id, count(*) AS added FROM added GROUP BY webhook_id),
      locked AS (
        SELECT id FROM webhooks WHERE id = ANY (ARRAY(SELECT webhook_id FROM counts)) ORDER BY id FOR NO KEY UPDATE),
      raised AS (
        UPDATE webhooks w SET last_position = w.last_position + c.added, retry_at = least(w.retry_at, w.held_until)
        FROM counts c WHERE w.id = ANY (ARRAY(SELECT id FROM locked)) AND w.id = c.webhook_id
        RETURNING w.id, w.url <> '' AS posted, w.last_position - c.added AS before, w.last_position),
      overflow AS (
        DELETE FROM webhook_events e USING raised r
        WHERE r.last_position > ${KEPT.most} AND e.webhook_id = r.id
          AND e.position > r.before - ${KEPT.most} AND e.position <= r.last_position - ${KEPT.most})
      INSERT INTO webhook_events (webhook_id, position, message_id, game_id, commit_id, event, occurred_at, pending)
      SELECT r.id, r.before + a.place, a.message_id, a.game_id, a.commit_id, a.event, a.occurred_at, r.posted
      FROM added a JOIN raised r ON r.id = a.webhook_id
      ON CONFLICT (webhook_id, message_id) DO NOTHING`;
  }

  /** Oldest first. */
  async listAfter(webhookId: string, position: bigint, since: Date, take: number): Promise<Entry[]> {
    const rows: unknown = await this.database.webhookEvent.findMany({
      where: { webhookId, position: { gt: position }, occurredAt: { gte: since } },
      orderBy: { position: 'asc' },
      take,
    });
    return rows as Entry[];
  }

  async positionOf(webhookId: string, messageId: string): Promise<bigint | null> {
    const where = { webhookId_messageId: { webhookId, messageId } };
    return (
      (await this.database.webhookEvent.findUnique({ where, select: { position: true } }))?.position ?? null
    );
  }

  /** By id, for those of the webhooks that still exist. */
  async lastPositions(ids: readonly string[]): Promise<Map<string, bigint>> {
    const rows = await this.database.webhook.findMany({
      where: { id: { in: [...ids] } },
      select: { id: true, lastPosition: true },
    });
    return new Map(rows.map(({ id, lastPosition }) => [id, lastPosition]));
  }
}
