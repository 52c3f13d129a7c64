import { Injectable } from '@nestjs/common';
import type { Alongside, ManagersRow } from '../../games/index.js';
import { Database, Prisma, queryPrepared } from '../../platform/database/index.js';
import type { RequestKey } from '../../platform/index.js';
import type { Entry, OpenTask } from '../entry.js';
import type { SubmissionDto, SubmissionsQueryDto } from './task.dto.js';

/** As it is stored, with the entrant's game and name. */
export interface Submission extends Omit<SubmissionDto, 'task'> {
  readonly raceId: string;
  readonly gameId: string;
}

export interface Tally {
  readonly entrantId: string;
  readonly cell: number;
  readonly tries: number;
  readonly misses: number;
}

const iso = (column: string): Prisma.Sql =>
  Prisma.raw(`to_char(${column} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`);

/** The guarded write of the entrant's game decides each change here, so none needs a guard of its own. */
@Injectable()
export class SubmissionsRepository {
  constructor(private readonly database: Database) {}

  async find(id: string): Promise<Submission | undefined> {
    return (await this.read(Prisma.sql`s.id = ${id}::uuid`)).at(0);
  }

  async sentWithKey(
    { entrantId }: Entry,
    key: string,
  ): Promise<(Submission & { request: string }) | undefined> {
    const where = Prisma.sql`entrant_id = ${entrantId}::uuid AND s.idempotency_key = decode(${key}, 'hex')`;
    return (await this.read(where)).at(0);
  }

  /** Oldest first. */
  list(raceId: string, { status, entrantId, after, limit }: SubmissionsQueryDto): Promise<Submission[]> {
    return this.read(Prisma.sql`s.race_id = ${raceId}::uuid
      ${status ? Prisma.sql`AND s.status = ${status}` : Prisma.empty}
      ${entrantId ? Prisma.sql`AND entrant_id = ${entrantId}::uuid` : Prisma.empty}
      ${after ? Prisma.sql`AND s.id > ${after}::uuid` : Prisma.empty}
      ORDER BY s.id LIMIT ${limit}`);
  }

  /** By entrant and cell. A miss is a wrong answer, a rejection or a pass. */
  tallies(raceId: string): Promise<Tally[]> {
    return this.database.$queryRaw`
      SELECT entrant_id AS "entrantId", cell::int, count(*)::int AS tries,
        count(*) FILTER (WHERE status IN ('wrong', 'rejected', 'passed'))::int AS misses
      FROM submissions WHERE race_id = ${raceId}::uuid AND status <> 'closed' GROUP BY 1, 2`;
  }

  rowOf(sent: Submission, key: RequestKey | undefined): ManagersRow {
    const { id, cell, status, text, url, answer } = sent;
    const keys = key && { idempotency_key: `\\x${key.key}`, request_hash: `\\x${key.request}` };
    const origin = { race_id: sent.raceId, entrant_id: sent.entrantId, submitted_at: sent.submittedAt };
    return { table: 'submissions', columns: { id, cell, status, text, url, answer, ...origin, ...keys } };
  }

  review({ id, status, note, reviewedAt }: Submission): Alongside {
    return (transaction) =>
      transaction.submission.updateMany({ where: { id }, data: { status, note, reviewedAt } });
  }

  /** Takes the task's proof out of the queue, if it waits there. */
  leaveUnreviewed(task: OpenTask | null): Alongside | undefined {
    if (task?.proof?.status !== 'pending') return undefined;
    const where = { id: task.proof.id };
    return (transaction) => transaction.submission.updateMany({ where, data: { status: 'unreviewed' } });
  }

  private read(where: Prisma.Sql): Promise<(Submission & { request: string })[]> {
    return queryPrepared(
      this.database,
      Prisma.sql`SELECT json_agg(r)::text AS json FROM (
        SELECT s.id, s.race_id AS "raceId", entrant_id AS "entrantId", game_id AS "gameId", seats.name, cell, s.status,
          text, url, answer, note, ${iso('submitted_at')} AS "submittedAt", ${iso('reviewed_at')} AS "reviewedAt",
          encode(s.request_hash, 'hex') AS request
        FROM submissions s JOIN entrants e ON e.id = entrant_id JOIN seats USING (game_id) WHERE ${where}) r`,
    );
  }
}
