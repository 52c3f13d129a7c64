import { Injectable } from '@nestjs/common';
import { Database, type Prisma, type Transaction } from '../platform/database/index.js';
import { addressKey } from '../players/index.js';

async function gameIdsOfSeats(database: Transaction, ...anyOf: Prisma.SeatWhereInput[]): Promise<string[]> {
  const seats = await database.seat.findMany({ where: { OR: anyOf }, select: { gameId: true } });
  return [...new Set(seats.map(({ gameId }) => gameId))];
}

const ERASED_SEAT = {
  name: null,
  email: null,
  pendingEmail: null,
  mailState: 'pending',
  playerId: null,
  externalId: null,
  externalHostId: null,
  language: null,
  timeZone: null,
  autopilot: false,
} as const;

/** Finds the games that name a person. It is `GameEditor` that changes them, unless they cannot be read. */
@Injectable()
export class ErasureRepository {
  constructor(private readonly database: Database) {}

  async gameIdsOfPlayer(id: string, database: Transaction = this.database): Promise<string[]> {
    const hosted = await database.game.findMany({ where: { hostId: id }, select: { id: true } });
    const seated = await gameIdsOfSeats(database, { playerId: id }, { declinedKey: id });
    return [...new Set([...hosted.map((game) => game.id), ...seated])];
  }

  gameIdsOfAddress(email: string): Promise<string[]> {
    return gameIdsOfSeats(
      this.database,
      { email },
      { pendingEmail: email },
      { declinedKey: addressKey(email) },
    );
  }

  seatsOf(gameId: string): Promise<Record<'playerId' | 'email', string | null>[]> {
    return this.database.seat.findMany({ where: { gameId }, select: { playerId: true, email: true } });
  }

  /** Takes a person out of the rows of a game that cannot be read. No turn can be played there, so nobody resigns. */
  eraseFromRows(gameId: string, person: { playerId: string } | { email: string }): Promise<void> {
    return this.database.$transaction(async ({ game, seat, token, submission }) => {
      const update = (
        where: Prisma.SeatWhereInput,
        data: Prisma.SeatUncheckedUpdateManyInput,
      ): Promise<unknown> => seat.updateMany({ where: { gameId, ...where }, data });
      // A newer instance may be able to read the game, and must not write back what it has read.
      await game.updateMany({
        where: { id: gameId },
        data: { version: { increment: 1 }, pauseReason: null },
      });
      await token.deleteMany({ where: { holds: { gameId, ...person } } });
      await submission.deleteMany({ where: { entrant: { gameId, game: { seats: { some: person } } } } });
      await update(person, ERASED_SEAT);
      const declinedKey = 'email' in person ? addressKey(person.email) : person.playerId;
      await update({ declinedKey }, { declinedKey: null, declinedName: null });
      if ('email' in person) {
        await token.deleteMany({ where: { holds: { gameId, pendingEmail: person.email } } });
        await update({ pendingEmail: person.email }, { pendingEmail: null, mailState: 'pending' });
      } else {
        await update({ externalHostId: person.playerId }, { externalId: null, externalHostId: null });
        const data = { hostId: null, name: null, metadata: {} };
        await game.updateMany({ where: { id: gameId, hostId: person.playerId }, data });
      }
    });
  }

  /** Gives how many players had it. */
  async removeAddress(email: string): Promise<number> {
    const data = { email: null, emailConfirmedAt: null, emailVersion: { increment: 1 } };
    return (await this.database.player.updateMany({ where: { email }, data })).count;
  }

  /** Gives false, doing nothing, if a game or a race still names the player. */
  deletePlayer(id: string): Promise<boolean> {
    return this.database.$transaction(async (transaction) => {
      // Holding the row keeps any new seat or game from naming it.
      await transaction.$executeRaw`SELECT FROM players WHERE id = ${id}::uuid FOR UPDATE`;
      if ((await this.gameIdsOfPlayer(id, transaction)).length > 0) return false;
      if ((await transaction.race.count({ where: { hostId: id } })) > 0) return false;
      await transaction.player.deleteMany({ where: { id } });
      return true;
    });
  }
}
