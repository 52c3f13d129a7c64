import { Injectable } from '@nestjs/common';
import type { PlayerCaller } from '../access/index.js';
import { AddressesService, DevicesService, PlayersService, type UpdatePlayerDto } from '../players/index.js';
import type { MeDto, PlayerDto } from './account.dto.js';
import { AccountsRepository } from './accounts.repository.js';

/** What a player, and anyone else, may read of them. */
@Injectable()
export class AccountsService {
  constructor(
    private readonly accounts: AccountsRepository,
    private readonly players: PlayersService,
    private readonly addresses: AddressesService,
    private readonly devices: DevicesService,
  ) {}

  async profile(playerId: string): Promise<PlayerDto> {
    const { id, name } = await this.players.require(playerId);
    return { id, name, stats: await this.accounts.statsOf(id) };
  }

  async me(me: PlayerCaller): Promise<MeDto> {
    const player = await this.players.require(me.id);
    const { id, name, email, emailConfirmedAt } = player;
    return {
      id,
      name,
      email,
      emailConfirmed: emailConfirmedAt !== null,
      emailProved: emailConfirmedAt !== null && me.provedEmail === email,
      confirmationMail: this.addresses.confirmationMailOf(player),
      otherDevices: await this.devices.countOthers(me),
      stats: await this.accounts.statsOf(id),
    };
  }

  async update(me: PlayerCaller, changes: UpdatePlayerDto): Promise<MeDto> {
    await this.players.update(me, changes);
    return this.me(me);
  }
}
