import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/index.js';

@Injectable()
export class BanRepository {
  constructor(private readonly database: Database) {}

  /** Ends every way in that the player has. Gives false if there is no such player. */
  lockOut(id: string, bannedAt: Date): Promise<boolean> {
    return this.database.$transaction(async (transaction) => {
      // An address that is not confirmed gets no mail and no sign-in link, and its new version voids every code.
      const { count } = await transaction.player.updateMany({
        where: { id },
        data: { bannedAt, emailConfirmedAt: null, emailVersion: { increment: 1 }, channels: [] },
      });
      await transaction.token.deleteMany({ where: { playerId: id } });
      for (const holds of [{ playerId: id }, { kind: 'guest' as const, game: { hostId: id } }]) {
        // A seat's token and its reply codes are derived from its link's version, so deleting the token is not enough.
        await transaction.game.updateMany({
          where: { seats: { some: holds } },
          data: { version: { increment: 1 } },
        });
        await transaction.seat.updateMany({ where: holds, data: { linkVersion: { increment: 1 } } });
        await transaction.token.deleteMany({ where: { holds } });
      }
      await transaction.mailCode.deleteMany({ where: { playerId: id } });
      await transaction.webhook.deleteMany({ where: { playerId: id } });
      return count > 0;
    });
  }

  /** The games that the player hosts or sits in, and that are not over. */
  async unfinishedGameIds(playerId: string): Promise<string[]> {
    const unfinished = { in: ['waiting' as const, 'active' as const] };
    const hosted = await this.database.game.findMany({
      where: { hostId: playerId, status: unfinished },
      select: { id: true },
    });
    const seats = await this.database.seat.findMany({
      where: { playerId, gameStatus: unfinished },
      select: { gameId: true },
    });
    return [...new Set([...hosted.map(({ id }) => id), ...seats.map(({ gameId }) => gameId)])];
  }
}
