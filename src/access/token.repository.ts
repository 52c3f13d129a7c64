import { Injectable } from '@nestjs/common';
import { Batcher, Database, Prisma, queryPrepared } from '../platform/database/index.js';
import type { PlayerCaller, SeatCaller } from './caller.js';
import type { TokenState } from './token-state.js';

export type TokenOwner = (Omit<PlayerCaller, 'tokenHash'> | SeatCaller) & {
  readonly state: TokenState['kind'];
};

/** Whether the row `p` of `players` can be reached by any channel. */
export const PLAYER_LISTENS = Prisma.raw("(p.channels <> '{}')");

/** The `TokenOwner` of the hash in `asked.token`, as JSON. The turn's one read includes it too. */
export const TOKEN_OWNER = Prisma.sql`(
  SELECT CASE WHEN t.player_id IS NULL
    THEN json_build_object('kind', 'seat', 'gameId', t.game_id, 'seat', t.seat, 'state', t.state)
    ELSE (SELECT json_build_object('kind', 'player', 'id', p.id, 'name', p.name, 'listens', ${PLAYER_LISTENS}, 'state', t.state,
            'language', p.language, 'timeZone', p.time_zone,
            'provedEmail', CASE WHEN t.proved_email_version = p.email_version THEN p.email END)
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
}
