import { Injectable } from '@nestjs/common';
import { Database, Prisma, queryJson, type Transaction } from '../database/database.js';
import type { Job, NewJob, Outcome } from './job.js';

export interface Claim {
  readonly topic: string;
  readonly batch: number;
  readonly busyLanes: readonly string[];
  readonly leaseUntil: Date;
}

type JobRow = Omit<Job, 'createdAt' | 'runAt'> & { createdAt: string; runAt: string };

/** Claiming and settling are one statement each, so no connection or lock is held while a job is being done. */
@Injectable()
export class OutboxRepository {
  constructor(private readonly database: Database) {}

  /** The job is committed with its cause, or not at all. */
  async add(transaction: Transaction, job: NewJob, now: Date): Promise<void> {
    await transaction.outboxJob.createMany({ data: { ...job, createdAt: now, runAt: now } });
  }

  /** Takes due jobs, oldest first, by putting them off to the end of the lease. If the taker dies, they fall due again. */
  async claim(claims: readonly Claim[], now: Date): Promise<Job[]> {
    const rows = await queryJson<JobRow>(
      this.database,
      Prisma.sql`
        WITH due AS MATERIALIZED (
          SELECT job.id, job.run_at, c."leaseUntil"
          FROM json_to_recordset(${JSON.stringify(claims)}::json)
            AS c(topic text, batch int, "busyLanes" text[], "leaseUntil" timestamptz),
          LATERAL (
            SELECT id, run_at FROM outbox
            WHERE topic = c.topic AND run_at <= ${now.toISOString()}::timestamptz AND lane <> ALL (c."busyLanes")
            ORDER BY run_at, id LIMIT c.batch FOR UPDATE SKIP LOCKED) job),
        claimed AS (
          UPDATE outbox o SET run_at = due."leaseUntil" FROM due
          WHERE o.id = ANY (ARRAY(SELECT id FROM due)) AND o.id = due.id
          RETURNING o.*, due.run_at AS was_due)
        SELECT json_agg(json_build_object(
          'id', id::text, 'topic', topic, 'lane', lane, 'gameId', game_id, 'payload', payload,
          'attempts', attempts, 'createdAt', created_at, 'runAt', was_due) ORDER BY was_due, id)::text AS json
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
        RETURNING id, created_at)
      INSERT INTO outbox (topic, lane, game_id, payload, created_at, run_at)
      SELECT f.topic, f.lane, f.game_id, f.payload, finished.created_at, finished.created_at
      FROM ROWS FROM (json_to_recordset(${JSON.stringify(followers)}::json)
          AS (parent bigint, topic text, lane text, "gameId" uuid, payload jsonb))
        WITH ORDINALITY AS f(parent, topic, lane, game_id, payload, n)
      JOIN finished ON finished.id = f.parent ORDER BY f.n`;
  }

  async earliestRunAt(topics: readonly string[]): Promise<Date | null> {
    const [{ earliest }] = await this.database.$queryRaw<[{ earliest: Date | null }]>`
      SELECT min((SELECT min(run_at) FROM outbox WHERE topic = t.topic)) AS earliest
      FROM json_array_elements_text(${JSON.stringify(topics)}::json) AS t(topic)`;
    return earliest;
  }
}
