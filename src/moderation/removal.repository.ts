import { Injectable } from '@nestjs/common';
import { Database, type Transaction } from '../platform/database/index.js';

/** Together these keep one transaction of the retention chore to a few seconds. */
const GAMES_AT_ONCE = 200;
const THROWS_AT_ONCE = 20_000;
const ENTRANTS_AT_ONCE = 20;

/** Deletes games, races and boards for good. */
@Injectable()
export class RemovalRepository {
  constructor(private readonly database: Database) {}

  /** Gives false if there is no such game. */
  removeGame(id: string): Promise<boolean> {
    return this.database.$transaction(async (transaction) => {
      const found = await transaction.$executeRaw`SELECT FROM games WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
      if (found > 0) await deleteGames(transaction, [id]);
      return found > 0;
    });
  }

  /** The race must have ended, so that it gains no games. They go first, a few in each transaction. */
  async removeRace(raceId: string): Promise<void> {
    const removeSome = async (transaction: Transaction): Promise<boolean> => {
      const games = await transaction.$queryRaw<{ id: string }[]>`
        SELECT id FROM games WHERE id IN (SELECT game_id FROM entrants WHERE race_id = ${raceId}::uuid)
        ORDER BY id LIMIT ${ENTRANTS_AT_ONCE} FOR NO KEY UPDATE`;
      const ids = games.map(({ id }) => id);
      if (ids.length > 0) await deleteGames(transaction, ids);
      return (await transaction.entrant.count({ where: { raceId } })) > 0;
    };
    while (await this.database.$transaction(removeSome));
    await this.database.race.deleteMany({ where: { id: raceId } });
  }

  async raceEndedBy(time: Date): Promise<string | undefined> {
    const where = { endedAt: { lte: time }, settledAs: 'finished' };
    return (await this.database.race.findFirst({ where, select: { id: true } }))?.id;
  }

  /** Removes the oldest few, and gives how many. It passes over games that another instance is removing, and a race's, which go with it. */
  removeGamesEndedBy(time: Date): Promise<number> {
    return this.database.$transaction(async (transaction) => {
      const games = await transaction.$queryRaw<{ id: string; throws: number }[]>`
        SELECT id, throws FROM games WHERE ended_at <= ${time.toISOString()}::timestamptz AND manager IS NULL
        ORDER BY ended_at LIMIT ${GAMES_AT_ONCE} FOR NO KEY UPDATE SKIP LOCKED`;
      const ids: string[] = [];
      for (let throws = 0; ids.length < games.length && throws < THROWS_AT_ONCE;) {
        const game = games[ids.length];
        ids.push(game.id);
        throws += game.throws;
      }
      if (ids.length > 0) await deleteGames(transaction, ids);
      return ids.length;
    });
  }

  /** Gives the ids of up to `take` races, or else games, that use the board, and removes it if there is none. Null if there is no such board. */
  removeBoardUnlessUsed(id: string, take: number): Promise<{ by: 'races' | 'games'; ids: string[] } | null> {
    return this.database.$transaction(async (transaction) => {
      // A new game holds its board's row until it commits, so none can slip in after the search.
      if ((await transaction.$executeRaw`SELECT FROM boards WHERE id = ${id}::uuid FOR UPDATE`) === 0)
        return null;
      const users = { where: { boardId: id }, select: { id: true }, take } as const;
      const races = await transaction.race.findMany(users);
      const found = races.length > 0 ? races : await transaction.game.findMany(users);
      if (found.length === 0) await transaction.board.deleteMany({ where: { id } });
      return { by: races.length > 0 ? 'races' : 'games', ids: found.map((user) => user.id) };
    });
  }
}

/**
 * The games' rows must be locked against change. The tables that are not named here cascade from `games` or
 * `seats`. The slow deletions come first, while the fan-out, which serves every host, can still use those rows.
 */
async function deleteGames(transaction: Transaction, ids: string[]): Promise<void> {
  await keepLinkSecrets(transaction, ids);
  for (const gameId of ids) {
    // The triggers on `turns` and `moves` let through the rows of this one game, until the transaction ends.
    await transaction.$executeRaw`SELECT set_config('ladderpost.removed_game', ${gameId}, true)`;
    await transaction.move.deleteMany({ where: { gameId } });
    await transaction.turn.deleteMany({ where: { gameId } });
  }

  const ofGames = { where: { gameId: { in: ids } } };
  await transaction.webhookDelivery.deleteMany(ofGames);
  // Feeds lock games in this order too, so neither waits for the other in a ring.
  await transaction.$executeRaw`SELECT FROM games WHERE id = ANY (${ids}::uuid[]) ORDER BY id FOR UPDATE`;
  await transaction.outboxJob.deleteMany(ofGames);
  await transaction.mailSlot.deleteMany(ofGames);
  await transaction.seat.deleteMany(ofGames);
  await transaction.game.deleteMany({ where: { id: { in: ids } } });
  await transaction.game.updateMany({
    where: { rematchId: { in: ids } },
    data: { rematchId: null, version: { increment: 1 } },
  });
}

/** An unsubscribe link is sealed with its game's secret, which is therefore kept if the game may have sent any mail. */
async function keepLinkSecrets(transaction: Transaction, ids: string[]): Promise<void> {
  const everHadAddress = { emailVersion: { gt: 0 } };
  const seatMayHaveHadMail = {
    OR: [
      { kind: 'email' as const },
      { linkVersion: { gt: 0 } },
      { mailState: { not: 'pending' as const } },
      { player: everHadAddress },
    ],
  };
  const data = await transaction.game.findMany({
    where: {
      id: { in: ids },
      OR: [{ hostId: null }, { host: everHadAddress }, { seats: { some: seatMayHaveHadMail } }],
    },
    select: { id: true, linkSecret: true },
  });
  await transaction.removedGame.createMany({ data });
}
