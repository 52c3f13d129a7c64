import { Injectable } from '@nestjs/common';
import { bytes, Database } from '../../platform/database/database.js';
import type { GamesQueryDto } from '../game-input.dto.js';

/** Finds games. `GameReader` reads what is found. */
@Injectable()
export class GameIndex {
  constructor(private readonly database: Database) {}

  /** Newest first, with one more than the limit. */
  async publicIds({ status, after, limit }: GamesQueryDto): Promise<string[]> {
    const rows = await this.database.game.findMany({
      where: { visibility: 'public', status, id: { lt: after } },
      orderBy: { id: 'desc' },
      take: limit + 1,
      select: { id: true },
    });
    return rows.map(({ id }) => id);
  }

  /** Those where the server has something to do, the longest overdue first. */
  async dueIds(now: Date, take: number): Promise<string[]> {
    const rows = await this.database.game.findMany({
      where: { wakeAt: { lte: now } },
      orderBy: { wakeAt: 'asc' },
      take,
      select: { id: true },
    });
    return rows.map(({ id }) => id);
  }

  /** A game wakes no later than it falls due, so the index on `wakeAt` finds them all. */
  countOverdue(now: Date): Promise<number> {
    return this.database.game.count({
      where: { wakeAt: { lte: now }, deadlineSeconds: { not: null }, dueAt: { lte: now } },
    });
  }

  /** The game that a host made with this idempotency key, and the hash of that request. */
  async madeWithKey(hostId: string, key: string): Promise<{ id: string; request: string } | null> {
    const row = await this.database.game.findFirst({
      where: { hostId, idempotencyKey: bytes(key) },
      select: { id: true, requestHash: true },
    });
    return row && { id: row.id, request: Buffer.from(row.requestHash ?? []).toString('hex') };
  }
}
