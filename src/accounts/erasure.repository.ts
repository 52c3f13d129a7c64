import { Injectable } from '@nestjs/common';
import { bytes, Database, type Prisma } from '../platform/database/index.js';
import { addressKey } from '../players/index.js';

/** The games that a player must be taken out of before their row can go. */
function unsettledBy(playerId: string): Prisma.GameWhereInput[] {
  return [
    { status: { in: ['waiting', 'active'] }, seats: { some: { playerId } } },
    { status: 'waiting', hostId: playerId },
    { status: 'active', hostId: playerId, deadlineSeconds: null },
  ];
}

async function forgetDeclines(database: Pick<Database, 'seat'>, declinedKey: string): Promise<void> {
  await database.seat.updateMany({ where: { declinedKey }, data: { declinedName: null, declinedKey: null } });
}

@Injectable()
export class ErasureRepository {
  constructor(private readonly database: Database) {}

  async unsettledGameIds(
    playerId: string,
    database: Pick<Database, 'game'> = this.database,
  ): Promise<string[]> {
    const ids = new Set<string>();
    // A query each, since each has an index and their OR would have none.
    for (const where of unsettledBy(playerId)) {
      for (const { id } of await database.game.findMany({ where, select: { id: true } })) ids.add(id);
    }
    return [...ids];
  }

  async gameIdsInviting(email: string): Promise<string[]> {
    const seats = await this.database.seat.findMany({
      where: { OR: [{ email }, { pendingEmail: email }] },
      select: { gameId: true },
      distinct: ['gameId'],
    });
    return seats.map(({ gameId }) => gameId);
  }

  /** Forgets what is kept under the key of an address: that it unsubscribed, and who declined from it. */
  async forgetAddressKey(email: string): Promise<void> {
    await forgetDeclines(this.database, addressKey(email));
    const where = { addressKey: bytes(addressKey(email)) };
    await this.database.unsubscription.deleteMany({ where });
    await this.database.gameUnsubscription.deleteMany({ where });
  }

  /** Gives how many players had it. */
  async removeAddress(email: string): Promise<number> {
    return (
      await this.database.player.updateMany({
        where: { email },
        data: { email: null, emailConfirmedAt: null, emailVersion: { increment: 1 } },
      })
    ).count;
  }

  /** Deletes the player and what they wrote on their games. Gives false, doing nothing, if they have sat down again meanwhile. */
  deletePlayer(playerId: string): Promise<boolean> {
    return this.database.$transaction(async (transaction) => {
      // Holding the row keeps any new seat or game from naming it.
      await transaction.$executeRaw`SELECT FROM players WHERE id = ${playerId}::uuid FOR UPDATE`;
      if ((await this.unsettledGameIds(playerId, transaction)).length > 0) return false;
      await transaction.game.updateMany({
        where: { hostId: playerId },
        data: {
          name: null,
          metadata: {},
          idempotencyKey: null,
          requestHash: null,
          hostId: null,
          version: { increment: 1 },
        },
      });
      await transaction.seat.updateMany({
        where: { OR: [{ externalHostId: playerId }, { playerId }], externalId: { not: null } },
        data: { externalId: null, externalHostId: null },
      });
      await forgetDeclines(transaction, playerId);
      await transaction.token.deleteMany({ where: { holds: { playerId } } });
      await transaction.player.deleteMany({ where: { id: playerId } });
      return true;
    });
  }
}
