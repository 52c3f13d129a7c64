import { Injectable } from '@nestjs/common';
import { Database, type Prisma, type Transaction } from '../platform/database/index.js';
import { addressKey } from '../players/index.js';

async function gameIdsOfSeats(database: Transaction, ...anyOf: Prisma.SeatWhereInput[]): Promise<string[]> {
  const seats = await database.seat.findMany({ where: { OR: anyOf }, select: { gameId: true } });
  return [...new Set(seats.map(({ gameId }) => gameId))];
}

/** Finds the games that name a person. It is `GameEditor` that changes them. */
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
