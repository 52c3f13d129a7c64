import { Injectable } from '@nestjs/common';
import { lockPlayer, tokenEnded } from '../games/index.js';
import { Batcher, bytes, Database, Prisma, queryJson, queryPrepared } from '../platform/database/index.js';
import { Quotas, type RequestKey, type Transaction } from '../platform/index.js';
import type { Race, RaceStatus } from './race.js';

type Times = 'startsAt' | 'endsAt' | 'endedAt' | 'createdAt';
type Row = Omit<Race, Times> & Record<Times, string | null>;

const select = (rest: Prisma.Sql): Prisma.Sql => Prisma.sql`
  SELECT json_agg(r)::text AS json FROM (
    SELECT id, host_id AS "hostId", name, join_code AS "joinCode", moderator_token AS "moderatorToken",
      board_id AS "boardId", gate, rules, dice, passes, ignore_accents AS "ignoreAccents", join_open AS "joinOpen",
      corrections, starts_at AS "startsAt", ends_at AS "endsAt", ended_at AS "endedAt", settled_as AS "settledAs",
      created_at AS "createdAt"
    FROM races ${rest}) r`;

function raceOf(row: Row): Race {
  const time = (text: string | null): Date | null => (text === null ? null : new Date(text));
  const [startsAt, endsAt, endedAt] = [row.startsAt, row.endsAt, row.endedAt].map(time);
  return { ...row, startsAt, endsAt, endedAt, createdAt: new Date(`${row.createdAt}`) };
}

/** Holds a race against other changes, joins and finishes until the commit. Rolls and tasks never wait for it. */
export async function lockRace(transaction: Transaction, id: string): Promise<Race | undefined> {
  const locked = select(Prisma.sql`WHERE id = ${id}::uuid FOR NO KEY UPDATE`);
  return (await queryJson<Row>(transaction, locked)).map(raceOf).at(0);
}

@Injectable()
export class RacesRepository {
  /** Each roll reads its race, so those that wait at one moment share a statement. */
  private readonly reads = new Batcher(async (ids: string[]) => {
    const wanted = select(Prisma.sql`WHERE id = ANY (${[...new Set(ids)]}::uuid[])`);
    const rows = await queryPrepared<Row>(this.database, Prisma.sql`-- prepare as read_races${wanted}`);
    const races = new Map(rows.map((row) => [row.id, raceOf(row)]));
    return ids.map((id) => races.get(id));
  });

  constructor(
    private readonly database: Database,
    private readonly quotas: Quotas,
  ) {}

  find(id: string): Promise<Race | undefined> {
    return this.reads.add(id.toLowerCase());
  }

  async withCode(code: string): Promise<Race | undefined> {
    return (await this.read(Prisma.sql`WHERE join_code = ${code}`)).at(0);
  }

  /** Newest first. */
  hostedBy(hostId: string, after: string | null = null, limit: number | null = null): Promise<Race[]> {
    return this.read(Prisma.sql`
      WHERE host_id = ${hostId}::uuid AND coalesce(id < ${after}::uuid, true) ORDER BY id DESC LIMIT ${limit}`);
  }

  /** Those that have started or ended, with games that have yet to be told. */
  unsettled(now: Date): Promise<Race[]> {
    const time = Prisma.sql`${now.toISOString()}::timestamptz`;
    return this.read(Prisma.sql`
      WHERE settled_as <> 'finished'
        AND (ended_at IS NOT NULL OR ends_at <= ${time} OR (settled_as = 'waiting' AND starts_at <= ${time}))`);
  }

  async madeWithKey(hostId: string, key: string): Promise<{ id: string; request: string } | null> {
    const race = await this.database.race.findFirst({ where: { hostId, idempotencyKey: bytes(key) } });
    return race && { id: race.id, request: Buffer.from(race.requestHash ?? []).toString('hex') };
  }

  /** It counts as one of its host's games. Gives false if its key or its code is taken. */
  insert(race: Race, key: RequestKey | undefined): Promise<boolean> {
    return this.database.$transaction(async (transaction) => {
      if ((await transaction.$executeRaw(lockPlayer(race.hostId))) === 0) throw tokenEnded();
      const keys = key && { idempotencyKey: bytes(key.key), requestHash: bytes(key.request) };
      const data = { ...race, ...keys } as unknown as Prisma.RaceCreateManyInput;
      const { count } = await transaction.race.createMany({ data, skipDuplicates: true });
      if (count > 0) await this.quotas.spend(transaction, 'games', `${race.hostId}`);
      return count > 0;
    });
  }

  /** `edit` sees the race as it stands under its lock, and throws to refuse. */
  change(race: Race, edit: (race: Race) => Partial<Race>): Promise<Race> {
    return this.database.$transaction(async (transaction) => {
      const current = (await lockRace(transaction, race.id)) ?? race;
      const changes = edit(current);
      const data = changes as Prisma.RaceUpdateManyMutationInput;
      await transaction.race.updateMany({ where: { id: race.id }, data });
      return { ...current, ...changes };
    });
  }

  async markSettled(id: string, settledAs: RaceStatus): Promise<void> {
    await this.database.race.updateMany({
      where: { id, settledAs: { not: 'finished' } },
      data: { settledAs },
    });
  }

  /** Leaves nothing of the host's, and no proof, which only the host could have been asked to remove. */
  async forgetHost(id: string): Promise<void> {
    const gone = { hostId: null, name: null, joinCode: null, moderatorToken: null, corrections: [] };
    await this.database.submission.deleteMany({ where: { raceId: id } });
    await this.database.race.updateMany({
      where: { id },
      data: { ...gone, idempotencyKey: null, requestHash: null },
    });
  }

  private async read(rest: Prisma.Sql): Promise<Race[]> {
    return (await queryPrepared<Row>(this.database, select(rest))).map(raceOf);
  }
}
