import { Injectable } from '@nestjs/common';
import { Database, Prisma, queryJson } from '../platform/database/index.js';
import type { Listener } from './audience.js';

@Injectable()
export class ListenersRepository {
  constructor(private readonly database: Database) {}

  /** Those among these players, and among the players who have these addresses, whom some channel can reach. */
  find(ids: readonly string[], emails: readonly string[]): Promise<Listener[]> {
    return queryJson<Listener>(
      this.database,
      Prisma.sql`
        SELECT json_agg(json_build_object('id', id, 'channels', channels, 'provedEmail', (
          SELECT p.email FROM tokens t WHERE t.player_id = p.id AND t.proved_email_version = p.email_version LIMIT 1
        )))::text AS json
        FROM players p
        WHERE channels <> '{}' AND (
          id = ANY (ARRAY(SELECT json_array_elements_text(${JSON.stringify(ids)}::json)::uuid))
          OR email = ANY (ARRAY(SELECT json_array_elements_text(${JSON.stringify(emails)}::json))))`,
    );
  }
}
