import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { BUILT_IN_BOARDS, type Board } from '../engine/index.js';
import { Database, type Prisma } from '../platform/database/index.js';
import { isId } from '../platform/index.js';
import { weightOf } from './board-weight.js';

const CACHE_WEIGHT = 100_000;

@Injectable()
export class BoardsRepository {
  /** Boards never change, so a copy here is never stale, and a turn need not read its board. */
  private readonly cache = new LRUCache<string, Board>({
    maxSize: CACHE_WEIGHT,
    sizeCalculation: weightOf,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => {
      const row = await this.database.board.findUnique({ where: { id }, select: { definition: true } });
      // Only validated boards are ever stored.
      return row?.definition as Board | undefined;
    },
  });

  constructor(private readonly database: Database) {}

  async find(id: string): Promise<Board | undefined> {
    return BUILT_IN_BOARDS.get(id) ?? (isId(id) ? this.cache.fetch(id) : undefined);
  }

  async insert(id: string, ownerId: string, board: Board, createdAt: Date): Promise<void> {
    await this.database.board.create({
      data: { id, ownerId, definition: board as unknown as Prisma.InputJsonObject, createdAt },
      select: { id: true },
    });
  }

  async idsOwnedBy(ownerId: string, after: string | undefined, take: number): Promise<string[]> {
    const rows = await this.database.board.findMany({
      where: { ownerId, id: { gt: after } },
      orderBy: { id: 'asc' },
      take,
      select: { id: true },
    });
    return rows.map(({ id }) => id);
  }
}
