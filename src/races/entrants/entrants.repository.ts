import { Injectable } from '@nestjs/common';
import type { Game } from '../../games/index.js';
import { bytes, Database, Prisma, queryPrepared } from '../../platform/database/index.js';
import type { RequestKey, Transaction } from '../../platform/index.js';
import { entryIn, type Entry } from '../entry.js';
import type { Race } from '../race.js';
import { lockRace } from '../races.repository.js';

export interface Entrant {
  readonly gameId: string;
  readonly name: string | null;
  readonly entry: Entry;
}

/** What a join is decided on, read under the race's lock. */
export interface Field {
  readonly race: Race | undefined;
  readonly entrants: number;
  readonly externalIdTaken: boolean;
}

const PRESENT = { status: { not: 'left' } } as const;

/** An entrant's row ties a game to its race. Their name is their seat's, and their progress is their game's `Entry`. */
@Injectable()
export class EntrantsRepository {
  constructor(private readonly database: Database) {}

  /** All but those who left, in no order. */
  of(raceId: string): Promise<Entrant[]> {
    return queryPrepared<Entrant>(
      this.database,
      Prisma.sql`-- prepare as read_entrants
        SELECT json_agg(r)::text AS json FROM (
          SELECT e.game_id AS "gameId",
            (SELECT name FROM seats WHERE game_id = e.game_id AND seat = 0) AS name,
            (SELECT manager_state FROM games WHERE id = e.game_id) AS entry
          FROM entrants e WHERE race_id = ${raceId}::uuid AND status <> 'left') r`,
    );
  }

  async gameIdOf(raceId: string, id: string): Promise<string | undefined> {
    return (await this.database.entrant.findFirst({ where: { id, raceId, ...PRESENT } }))?.gameId;
  }

  async gameIdNamed(
    { id, hostId }: Race,
    externalId: string,
    within: Transaction = this.database,
  ): Promise<string | undefined> {
    const rows = await within.$queryRaw<{ id: string }[]>`
      SELECT game_id AS id FROM seats JOIN entrants USING (game_id)
      WHERE external_host_id = ${hostId}::uuid AND external_id = ${externalId} AND race_id = ${id}::uuid`;
    return rows.at(0)?.id;
  }

  async joinedWithKey(raceId: string, key: string): Promise<{ gameId: string; request: string } | null> {
    const row = await this.database.entrant.findFirst({ where: { raceId, idempotencyKey: bytes(key) } });
    return row && { gameId: row.gameId, request: Buffer.from(row.requestHash ?? []).toString('hex') };
  }

  /** Adds the entrant of a new game, unless `check` throws. */
  async add(
    transaction: Transaction,
    game: Game,
    key: RequestKey | undefined,
    check: (field: Field) => void,
  ): Promise<void> {
    const { raceId, entrantId: id } = entryIn(game);
    const [{ externalId }] = game.seats;
    const race = await lockRace(transaction, raceId);
    check({
      race,
      entrants: await transaction.entrant.count({ where: { raceId, ...PRESENT } }),
      externalIdTaken:
        !!race && externalId !== null && !!(await this.gameIdNamed(race, externalId, transaction)),
    });
    const keys = key && { idempotencyKey: bytes(key.key), requestHash: bytes(key.request) };
    await transaction.entrant.createMany({
      data: { id, raceId, gameId: game.id, status: 'racing', ...keys },
    });
  }

  /** Ends the race if that leaves only finishers. The lock makes one of two last finishers see the other. */
  async retire(
    transaction: Transaction,
    entry: Entry,
    status: 'finished' | 'left',
    now: Date,
  ): Promise<void> {
    const { raceId, entrantId } = entry;
    await lockRace(transaction, raceId);
    await transaction.entrant.updateMany({ where: { id: entrantId }, data: { status } });
    await transaction.race.updateMany({
      where: {
        id: raceId,
        endedAt: null,
        entrants: { some: { status: 'finished' }, none: { status: 'racing' } },
      },
      data: { endedAt: now },
    });
  }

  /** Deletes all that the entrant sent. The hash of the request to join could tell their name. */
  async forget(transaction: Transaction, { entrantId }: Entry): Promise<void> {
    await transaction.submission.deleteMany({ where: { entrantId } });
    await transaction.entrant.updateMany({
      where: { id: entrantId },
      data: { idempotencyKey: null, requestHash: null },
    });
  }
}
