import { Injectable } from '@nestjs/common';
import type { PlayerCaller } from '../access/index.js';
import { GamesService, type GamePageDto } from '../games/index.js';
import { PlayersService, type UpdatePlayerDto } from '../players/index.js';
import type { MeDto, MyGamesQueryDto, PlayerDto } from './account.dto.js';
import { AccountsRepository } from './accounts.repository.js';

/** A player together with their games. */
@Injectable()
export class AccountsService {
  constructor(
    private readonly accounts: AccountsRepository,
    private readonly players: PlayersService,
    private readonly games: GamesService,
  ) {}

  async profile(playerId: string): Promise<PlayerDto> {
    const { id, name } = await this.players.require(playerId);
    return { id, name, stats: await this.accounts.statsOf(id) };
  }

  async me({ id }: PlayerCaller): Promise<MeDto> {
    const { name, email, emailConfirmedAt } = await this.players.require(id);
    return {
      id,
      name,
      email,
      emailConfirmed: emailConfirmedAt !== null,
      stats: await this.accounts.statsOf(id),
    };
  }

  async update(me: PlayerCaller, changes: UpdatePlayerDto): Promise<MeDto> {
    await this.players.update(me.id, changes);
    return this.me(me);
  }

  async gamesOf(me: PlayerCaller, query: MyGamesQueryDto): Promise<GamePageDto> {
    return this.games.pageOf(await this.accounts.gameIdsOf(me.id, query), query.limit, me);
  }
}
