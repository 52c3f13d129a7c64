import { Injectable } from '@nestjs/common';
import { Batcher, bytes, Database, Prisma, queryPrepared } from '../platform/database/index.js';
import type { Caller } from './caller.js';

export type TokenOwner = Caller & { readonly pending?: boolean };

/** Whether the row `p` of `players` has a webhook or a confirmed address. */
export const PLAYER_LISTENS = Prisma.raw('(p.webhook_count > 0 OR p.email_confirmed_at IS NOT NULL)');

/** The `TokenOwner` of the hash in `asked.token`, as JSON. The turn's one read includes it too. */
export const TOKEN_OWNER = Prisma.sql`(
  SELECT CASE WHEN t.player_id IS NULL
    THEN json_build_object('kind', 'seat', 'gameId', t.game_id, 'seat', t.seat, 'pending', t.pending)
    ELSE (SELECT json_build_object('kind', 'player', 'id', p.id, 'name', p.name, 'listens', ${PLAYER_LISTENS}, 'pending', t.pending)
          FROM players p WHERE p.id = t.player_id)
  END
  FROM tokens t WHERE t.hash = decode(asked.token, 'hex'))`;

@Injectable()
export class TokenRepository {
  private readonly reads = new Batcher((hashes: string[]) =>
    queryPrepared<TokenOwner | null>(
      this.database,
      Prisma.sql`-- prepare as read_tokens
        SELECT json_agg(${TOKEN_OWNER} ORDER BY asked.n)::text AS json
        FROM json_array_elements_text(${JSON.stringify(hashes)}::json) WITH ORDINALITY AS asked(token, n)`,
    ),
  );

  constructor(private readonly database: Database) {}

  ownerOf(hash: string): Promise<TokenOwner | null> {
    return this.reads.add(hash);
  }

  /** Gives a player a token beside the one in use, in place of any that was never used. */
  async addPending(playerId: string, hash: string): Promise<void> {
    await this.database.$transaction([
      this.database.token.deleteMany({ where: { playerId, pending: true } }),
      this.database.token.create({ data: { hash: bytes(hash), playerId, pending: true } }),
    ]);
  }

  /** Makes a pending token the player's only one. If it was replaced a moment ago, nothing is ended. */
  async activate(playerId: string, hash: string): Promise<void> {
    await this.database.$transaction(async (transaction) => {
      const { count } = await transaction.token.updateMany({
        where: { hash: bytes(hash), pending: true },
        data: { pending: false },
      });
      if (count > 0)
        await transaction.token.deleteMany({
          where: { playerId, pending: false, hash: { not: bytes(hash) } },
        });
    });
  }
}
