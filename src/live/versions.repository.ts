import { Injectable } from '@nestjs/common';
import { Database, Prisma, queryPrepared } from '../platform/database/index.js';

@Injectable()
export class VersionsRepository {
  constructor(private readonly database: Database) {}

  /** Those games that have changed since the version given, or have been removed. */
  changedSince(
    seen: readonly { id: string; version: number }[],
  ): Promise<{ id: string; removed: boolean }[]> {
    return queryPrepared(
      this.database,
      Prisma.sql`-- prepare as find_changed_games
        SELECT json_agg(json_build_object('id', seen.id, 'removed', g.version IS NULL))::text AS json
        FROM json_to_recordset(${JSON.stringify(seen)}::json) AS seen(id uuid, version int)
        LEFT JOIN LATERAL (SELECT version FROM games WHERE id = seen.id LIMIT 1) g ON true
        WHERE g.version IS NULL OR g.version > seen.version`,
    );
  }
}
