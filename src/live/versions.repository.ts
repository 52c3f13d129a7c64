import { Injectable } from '@nestjs/common';
import { Database, Prisma, queryPrepared } from '../platform/database/index.js';

@Injectable()
export class VersionsRepository {
  constructor(private readonly database: Database) {}

  /** The ids of those games that have changed since the version given. */
  changedSince(seen: readonly { id: string; version: number }[]): Promise<string[]> {
    return queryPrepared<string>(
      this.database,
      Prisma.sql`-- prepare as find_changed_games
        SELECT json_agg(seen.id)::text AS json
        FROM json_to_recordset(${JSON.stringify(seen)}::json) AS seen(id uuid, version int)
        WHERE (SELECT g.version FROM games g WHERE g.id = seen.id) > seen.version`,
    );
  }
}
