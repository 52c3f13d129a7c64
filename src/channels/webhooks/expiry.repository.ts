import { Injectable } from '@nestjs/common';
import { Database, Prisma } from '../../platform/database/index.js';
import { after, Housekeeping } from '../../platform/index.js';
import { KEPT } from './webhook.js';

const DELETED_AT_ONCE = 5000;

/** Keeps feeds and logs within `KEPT`. Each chore gives whether more may be left. */
@Injectable()
export class ExpiryRepository {
  constructor(
    private readonly database: Database,
    housekeeping: Housekeeping,
  ) {
    housekeeping.add((now) => this.deleteOld('webhook_events', 'occurred_at', now));
    housekeeping.add((now) => this.deleteOld('webhook_deliveries', 'attempted_at', now));
    housekeeping.add(() => this.trimLogs());
  }

  private async deleteOld(table: string, column: string, now: Date): Promise<boolean> {
    const deleted = await this.database.$executeRaw`
      DELETE FROM ${Prisma.raw(table)} WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM ${Prisma.raw(table)} WHERE ${Prisma.raw(column)} < ${after(now, -KEPT.for).toISOString()}::timestamptz
        LIMIT ${DELETED_AT_ONCE} FOR UPDATE SKIP LOCKED))`;
    return deleted === DELETED_AT_ONCE;
  }

  /** Retries are slow, so only a webhook that has had many events can fill its log. */
  private async trimLogs(): Promise<boolean> {
    const deleted = await this.database.$executeRaw`
      DELETE FROM webhook_deliveries WHERE ctid = ANY (ARRAY(
        SELECT old.ctid FROM webhooks w, LATERAL (
          SELECT ctid FROM webhook_deliveries WHERE webhook_id = w.id ORDER BY id DESC OFFSET ${KEPT.most}) old
        WHERE w.last_position > ${KEPT.most / 10} LIMIT ${10 * DELETED_AT_ONCE}))`;
    return deleted === 10 * DELETED_AT_ONCE;
  }
}
