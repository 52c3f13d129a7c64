import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/index.js';
import type { StatsDto } from './account.dto.js';

@Injectable()
export class AccountsRepository {
  constructor(private readonly database: Database) {}

  async statsOf(playerId: string): Promise<StatsDto> {
    const [{ played, won }] = await this.database.$queryRaw<[StatsDto]>`
      SELECT count(*)::int AS played, count(*) FILTER (WHERE g.winner_seat = s.seat)::int AS won
      FROM seats s JOIN games g ON g.id = s.game_id
      WHERE s.player_id = ${playerId}::uuid AND s.accepted AND g.status = 'finished' AND g.fair_dice`;
    return { played, won };
  }
}
