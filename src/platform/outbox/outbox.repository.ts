import { Injectable } from '@nestjs/common';
import { Database, Prisma, queryJson, queryPrepared, type Transaction } from '../database/database.js';
import type { Job, NewJob, Outcome } from './job.js';

export interface Claim {
  readonly topic: string;
  readonly batch: number;
  readonly busyLanes: readonly string[];
  readonly leaseUntil: Date;
  /** The claim begins with the owner after this one. Owners take turns in the order of their ids, going round. */
  readonly lastOwner?: string;
}

type JobRow = Omit<Job, 'createdAt' | 'runAt'> & { createdAt: string; runAt: string };

/** An owner with more jobs than this waiting in a topic is behind. */
const MOST_WAITING = 10;

/** The first owner, among those that `condition` lets by, who has a job that the claim `c` may take. */
function firstOwner(now: Prisma.Sql, condition: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(
    SELECT owner FROM outbox
    WHERE topic = c.topic AND ${condition} AND run_at <= ${now} AND lane <> ALL (c."busyLanes")
    ORDER BY owner LIMIT 1)`;
}

/** One step along the index for each owner, however many jobs they have. After the last comes the first again. */
function ownerAfter(now: Prisma.Sql, previous: string): Prisma.Sql {
  const later = Prisma.raw(`owner > ${previous}`);
  return Prisma.sql`coalesce(${firstOwner(now, later)}, ${firstOwner(now, Prisma.raw('true'))})`;
}

/** Claiming and settling are one statement each, so no connection or lock is held while a job is being done. */
@Injectable()
export class OutboxRepository {
  constructor(private readonly database: Database) {}

  /** The job is committed with its cause, or not at all. `Outbox.wake` after the commit starts it at once. */
  async add(transaction: Transaction, job: NewJob, now: Date, runAt = now): Promise<void> {
    await transaction.outboxJob.createMany({ data: { ...job, createdAt: now, runAt } });
  }

  /** Deletes every job of a lane, claimed or not. */
  async clearLane(transaction: Transaction, { topic, owner, lane }: NewJob): Promise<void> {
    await transaction.outboxJob.deleteMany({ where: { topic, owner, lane } });
  }

  /**
   * Takes due jobs, an even share from each owner in turn, by putting them off to the end of the lease.
   * If the taker dies, they fall due again.
   */
  async claim(claims: readonly Claim[], time: Date): Promise<Job[]> {
    const now = Prisma.sql`${time.toISOString()}::timestamptz`;
    const rows = await queryPrepared<JobRow>(
      this.database,
      Prisma.sql`-- prepare as claim_jobs
        WITH c AS MATERIALIZED (
          SELECT * FROM json_to_recordset(${JSON.stringify(claims)}::json)
            AS c(topic text, batch int, "busyLanes" text[], "leaseUntil" timestamptz, "lastOwner" text)
          WHERE (SELECT min(run_at) FROM outbox WHERE topic = c.topic) <= ${now}),
        due AS MATERIALIZED (
          SELECT job.id, job.run_at, c."leaseUntil", served.turn,
            row_number() OVER (PARTITION BY c.topic, served.owner ORDER BY job.run_at, job.id) AS place
          FROM c,
          LATERAL (
            -- UNION ends the walk when it comes round to an owner for the second time.
            WITH RECURSIVE walk(owner) AS (
              SELECT ${ownerAfter(now, 'c."lastOwner"')}
              UNION SELECT ${ownerAfter(now, 'walk.owner')} FROM walk)
            SELECT owner, row_number() OVER () AS turn, c.batch / count(*) OVER () AS share
            FROM (SELECT owner FROM walk WHERE owner IS NOT NULL LIMIT c.batch) owners) served,
          LATERAL (
            SELECT id, run_at FROM outbox
            WHERE topic = c.topic AND owner = served.owner AND run_at <= ${now} AND lane <> ALL (c."busyLanes")
            ORDER BY run_at, id LIMIT served.share FOR UPDATE SKIP LOCKED) job),
        claimed AS (
          UPDATE outbox o SET run_at = due."leaseUntil" FROM due
          WHERE o.id = ANY (ARRAY(SELECT id FROM due)) AND o.id = due.id
          RETURNING o.*, due.run_at AS was_due, due.place, due.turn)
        SELECT json_agg(json_build_object(
          'id', id::text, 'topic', topic, 'lane', lane, 'owner', owner, 'gameId', game_id, 'payload', payload,
          'attempts', attempts, 'createdAt', created_at, 'runAt', was_due) ORDER BY place, turn)::text AS json
        FROM claimed`,
    );
    return rows.map((row) => ({ ...row, createdAt: new Date(row.createdAt), runAt: new Date(row.runAt) }));
  }

  /** Only the statement that deletes a job adds its followers, so a job that is done twice has them once. */
  async settle(outcomes: readonly Outcome[]): Promise<void> {
    const jobs = outcomes.map(({ id, attempts, runAt }) => ({ id, attempts, runAt }));
    const followers = outcomes.flatMap(({ id, followers }) =>
      followers.map((job) => ({ ...job, parent: id })),
    );
    await this.database.$executeRaw`
      WITH settled AS (
        SELECT * FROM json_to_recordset(${JSON.stringify(jobs)}::json) AS s(id bigint, attempts int, "runAt" timestamptz)),
      again AS (
        UPDATE outbox o SET run_at = s."runAt", attempts = s.attempts FROM settled s
        WHERE o.id = ANY (ARRAY(SELECT id FROM settled WHERE "runAt" IS NOT NULL)) AND o.id = s.id),
      finished AS (
        DELETE FROM outbox WHERE id = ANY (ARRAY(SELECT id FROM settled WHERE "runAt" IS NULL))
        RETURNING id, owner, created_at)
      INSERT INTO outbox (topic, lane, owner, game_id, payload, created_at, run_at)
      SELECT f.topic, f.lane, coalesce(f.owner, finished.owner), f.game_id, f.payload, finished.created_at, finished.created_at
      FROM ROWS FROM (json_to_recordset(${JSON.stringify(followers)}::json)
          AS (parent bigint, topic text, lane text, owner text, "gameId" uuid, payload jsonb))
        WITH ORDINALITY AS f(parent, topic, lane, owner, game_id, payload, n)
      JOIN finished ON finished.id = f.parent ORDER BY f.n`;
  }

  /** Those owners whose jobs pile up in a topic. Whatever makes more for them by itself should wait. */
  async ownersBehind(topic: string, owners: readonly string[]): Promise<Set<string>> {
    const behind = await queryJson<string>(
      this.database,
      Prisma.sql`
        SELECT json_agg(asked.owner)::text AS json
        FROM json_array_elements_text(${JSON.stringify(owners)}::json) AS asked(owner)
        WHERE EXISTS (SELECT FROM outbox WHERE topic = ${topic} AND owner = asked.owner OFFSET ${MOST_WAITING})`,
    );
    return new Set(behind);
  }

  /** By game: the id of the first job of a topic that is not among `jobs`, whether it waits or is being done elsewhere. */
  async firstOthers(topic: string, jobs: readonly Job[]): Promise<Map<string | null, bigint | null>> {
    const firsts = await this.database.outboxJob.groupBy({
      by: 'gameId',
      where: {
        topic,
        gameId: { in: jobs.flatMap(({ gameId }) => gameId ?? []) },
        id: { notIn: jobs.map(({ id }) => BigInt(id)) },
      },
      _min: { id: true },
    });
    return new Map(firsts.map(({ gameId, _min }) => [gameId, _min.id]));
  }

  async earliestRunAt(topics: readonly string[]): Promise<Date | null> {
    const where = { topic: { in: [...topics] } };
    return (await this.database.outboxJob.aggregate({ where, _min: { runAt: true } }))._min.runAt;
  }
}
