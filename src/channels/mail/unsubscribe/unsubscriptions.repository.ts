import { Injectable } from '@nestjs/common';
import {
  Batcher,
  bytes,
  Database,
  Prisma,
  queryJson,
  queryPrepared,
  type Transaction,
} from '../../../platform/database/index.js';
import { Clock, OutboxRepository } from '../../../platform/index.js';
import { resubscribedJob } from '../../../players/index.js';
import type { Scope } from './unsubscribe.dto.js';

interface Asked {
  readonly addressKey: string;
  readonly gameId: string;
}

function readScopes(asked: readonly Asked[]): Prisma.Sql {
  return Prisma.sql`-- prepare as read_unsubscriptions
    SELECT json_agg(coalesce(
      (SELECT 'all' FROM unsubscriptions WHERE address_key = decode(a.key, 'hex')),
      (SELECT 'game' FROM game_unsubscriptions WHERE address_key = decode(a.key, 'hex') AND game_id = a.game_id)
    ) ORDER BY a.n)::text AS json
    FROM ROWS FROM (json_to_recordset(${JSON.stringify(asked)}::json) AS ("addressKey" text, "gameId" uuid))
      WITH ORDINALITY AS a(key, game_id, n)`;
}

@Injectable()
export class UnsubscriptionsRepository {
  /** Every mail asks, so those that are being written at one moment share a statement. */
  private readonly scopes = new Batcher((asked: Asked[]) =>
    queryPrepared<Scope | null>(this.database, readScopes(asked)),
  );

  constructor(
    private readonly database: Database,
    private readonly outbox: OutboxRepository,
    private readonly clock: Clock,
  ) {}

  /** The secret that seals a game's codes. It is kept when the game is removed, so that its links outlive it. */
  async secretOf(id: string): Promise<{ linkSecret: string; removed: boolean } | null> {
    const query = { where: { id }, select: { linkSecret: true } };
    const live = await this.database.game.findUnique(query);
    const kept = live ?? (await this.database.removedGame.findUnique(query));
    return kept && { linkSecret: kept.linkSecret, removed: live === null };
  }

  /** What stops this game's mail to an address, if anything does. */
  scopeOf(addressKey: string, gameId: string): Promise<Scope | null> {
    return this.scopes.add({ addressKey, gameId });
  }

  /** Null stands for all games. Gives whether it is new. */
  async add(key: string, gameId: string | null, within: Transaction = this.database): Promise<boolean> {
    const addressKey = bytes(key);
    const { count } = await (gameId === null
      ? within.unsubscription.createMany({ data: { addressKey }, skipDuplicates: true })
      : within.gameUnsubscription.createMany({ data: { addressKey, gameId }, skipDuplicates: true }));
    return count > 0;
  }

  /** Ends all that stops this game's mail. */
  remove(key: string, gameId: string): Promise<void> {
    const addressKey = bytes(key);
    return this.database.$transaction(async (transaction) => {
      const all = await transaction.unsubscription.deleteMany({ where: { addressKey } });
      const one = await transaction.gameUnsubscription.deleteMany({ where: { addressKey, gameId } });
      if (all.count + one.count > 0)
        await this.outbox.add(transaction, resubscribedJob(key), this.clock.now());
    });
  }

  /** The games in which a seat has this address, or is moving to it. */
  unfinishedGameIds(key: string): Promise<string[]> {
    return queryJson<string>(this.database, unfinishedGamesOf(key));
  }
}

/** `NOT IN` keeps the planner from walking the index of statuses in place of that of keys. */
export function unfinishedGamesOf(key: string): Prisma.Sql {
  return Prisma.sql`
    SELECT json_agg(DISTINCT game_id)::text AS json FROM seats
    WHERE game_status NOT IN ('finished', 'aborted') AND (
      (email IS NOT NULL AND address_key(email) = decode(${key}, 'hex'))
      OR (pending_email IS NOT NULL AND address_key(pending_email) = decode(${key}, 'hex')))`;
}
