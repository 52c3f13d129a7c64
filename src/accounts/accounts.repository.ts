import { Injectable } from '@nestjs/common';
import { bytes, Database } from '../platform/database/index.js';
import { Clock, OutboxRepository } from '../platform/index.js';
import { addressKey, resubscribedJob } from '../players/index.js';
import type { MeDto, StatsDto } from './account.dto.js';

@Injectable()
export class AccountsRepository {
  constructor(
    private readonly database: Database,
    private readonly outbox: OutboxRepository,
    private readonly clock: Clock,
  ) {}

  async statsOf(playerId: string): Promise<StatsDto> {
    const [{ played, won }] = await this.database.$queryRaw<[StatsDto]>`
      SELECT count(*)::int AS played, count(*) FILTER (WHERE g.winner_seat = s.seat)::int AS won
      FROM seats s JOIN games g ON g.id = s.game_id
      WHERE s.player_id = ${playerId}::uuid AND s.accepted AND g.status = 'finished' AND g.fair_dice AND g.manager IS NULL`;
    return { played, won };
  }

  /** A game's id lets anyone watch it, so `onlyOf` keeps to the games that this player hosts or sits in. */
  async unsubscriptionsOf(
    email: string,
    onlyOf?: string,
  ): Promise<Pick<MeDto, 'unsubscribed' | 'unsubscribedGameIds'>> {
    const where = { addressKey: bytes(addressKey(email)) };
    const game = onlyOf ? { OR: [{ hostId: onlyOf }, { seats: { some: { playerId: onlyOf } } }] } : undefined;
    const games = await this.database.gameUnsubscription.findMany({ where: { ...where, game } });
    return {
      unsubscribed: (await this.database.unsubscription.count({ where })) > 0,
      unsubscribedGameIds: games.map(({ gameId }) => gameId),
    };
  }

  /** Ends all that stops one game's mail to an address or, with no `gameId`, any game's. */
  async resubscribe(email: string, gameId?: string): Promise<void> {
    const where = { addressKey: bytes(addressKey(email)) };
    await this.database.$transaction(async (transaction) => {
      await transaction.unsubscription.deleteMany({ where });
      await transaction.gameUnsubscription.deleteMany({ where: { ...where, gameId } });
      await this.outbox.add(transaction, resubscribedJob(addressKey(email)), this.clock.now());
    });
  }
}
