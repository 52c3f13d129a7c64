import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { BUILT_IN_BOARDS, completeRules, type Board } from '../engine/index.js';
import { bytes, Database, type Prisma } from '../platform/database/index.js';
import { isId, Quotas, type RequestKey } from '../platform/index.js';
import { weightOf } from './board-weight.js';

const CACHE_WEIGHT = 100_000;

/** What can change about a board, and so is never kept in memory. */
export interface Ownership {
  readonly ownerId: string | null;
  readonly deletedAt: Date | null;
}

export interface NewBoard {
  readonly id: string;
  readonly ownerId: string;
  readonly board: Board;
  readonly createdAt: Date;
}

/** A board as any release stored it: 1.0 had no labels. Only validated boards are ever stored. */
type Definition = Omit<Board, 'labels'> & Partial<Pick<Board, 'labels'>>;

@Injectable()
export class BoardsRepository {
  /** A board's definition never changes, so a turn need not read it. */
  private readonly cache = new LRUCache<string, Board>({
    maxSize: CACHE_WEIGHT,
    sizeCalculation: weightOf,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => {
      const row = await this.database.board.findUnique({ where: { id }, select: { definition: true } });
      if (!row) return undefined;
      const stored = row.definition as unknown as Definition;
      return { ...stored, labels: stored.labels ?? [], rules: completeRules(stored.rules) };
    },
  });

  constructor(
    private readonly database: Database,
    private readonly quotas: Quotas,
  ) {}

  /** May come from memory after the row has been removed: `ownershipOf` tells whether it is still there. */
  async definitionOf(id: string): Promise<Board | undefined> {
    return BUILT_IN_BOARDS.get(id) ?? (isId(id) ? this.cache.fetch(id) : undefined);
  }

  async ownershipOf(id: string): Promise<Ownership | null> {
    if (BUILT_IN_BOARDS.has(id)) return { ownerId: null, deletedAt: null };
    if (!isId(id)) return null;
    return this.database.board.findUnique({ where: { id }, select: { ownerId: true, deletedAt: true } });
  }

  /** Gives false, storing and spending nothing, if the owner has used the key before. */
  insert({ board, ...row }: NewBoard, key?: RequestKey): Promise<boolean> {
    const data = {
      ...row,
      definition: board as unknown as Prisma.InputJsonObject,
      ...(key && { idempotencyKey: bytes(key.key), requestHash: bytes(key.request) }),
    };
    return this.database.$transaction(async (transaction) => {
      const { count } = await transaction.board.createMany({ data, skipDuplicates: true });
      if (count > 0) await this.quotas.spend(transaction, 'boards', row.ownerId);
      return count > 0;
    });
  }

  async storedWithKey(ownerId: string, key: string): Promise<{ id: string; request: string } | null> {
    const row = await this.database.board.findFirst({
      where: { ownerId, idempotencyKey: bytes(key) },
      select: { id: true, requestHash: true },
    });
    return row && { id: row.id, request: Buffer.from(row.requestHash ?? []).toString('hex') };
  }

  async markDeleted(id: string, deletedAt: Date): Promise<void> {
    await this.database.board.updateMany({ where: { id, deletedAt: null }, data: { deletedAt } });
  }

  async idsOwnedBy(ownerId: string, after: string | undefined, take: number): Promise<string[]> {
    const rows = await this.database.board.findMany({
      where: { ownerId, id: { gt: after }, deletedAt: null },
      orderBy: { id: 'asc' },
      take,
      select: { id: true },
    });
    return rows.map(({ id }) => id);
  }
}
