import { Injectable } from '@nestjs/common';
import { Batcher, bytes, Database, Prisma, queryPrepared } from '../../../platform/database/index.js';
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

  constructor(private readonly database: Database) {}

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

  /** Null stands for all games. Seats are marked at once, so that a host knows before replacing a link. */
  async add(key: string, gameId: string | null): Promise<void> {
    const addressKey = bytes(key);
    await this.database.$transaction(async (transaction) => {
      const { count } = await (gameId === null
        ? transaction.unsubscription.createMany({ data: { addressKey }, skipDuplicates: true })
        : transaction.gameUnsubscription.createMany({ data: { addressKey, gameId }, skipDuplicates: true }));
      if (count === 0) return;
      await transaction.$executeRaw`
        UPDATE seats SET mail_status = 'unsubscribed'
        WHERE email IS NOT NULL AND game_status IN ('waiting', 'active') AND mail_status IS DISTINCT FROM 'failed'
          AND (${gameId}::uuid IS NULL OR game_id = ${gameId}::uuid) AND address_key(email) = decode(${key}, 'hex')`;
    });
  }

  /** The links that were offered to this address and are not yet used. Null stands for all games. */
  pendingLinks(
    key: string,
    gameId: string | null,
  ): Promise<{ gameId: string; seat: number; linkVersion: number }[]> {
    return this.database.$queryRaw`
      SELECT game_id::text AS "gameId", seat::int, pending_link_version AS "linkVersion" FROM seats
      WHERE pending_email IS NOT NULL AND address_key(pending_email) = decode(${key}, 'hex')
        AND (${gameId}::uuid IS NULL OR game_id = ${gameId}::uuid)`;
  }

  /** Ends all that stops this game's mail. A trigger then mails each seat its link. */
  async remove(key: string, gameId: string): Promise<void> {
    const addressKey = bytes(key);
    await this.database.$transaction([
      this.database.unsubscription.deleteMany({ where: { addressKey } }),
      this.database.gameUnsubscription.deleteMany({ where: { addressKey, gameId } }),
    ]);
  }
}
