import { Injectable } from '@nestjs/common';
import { PlayerTokensRepository, type PlayerCaller } from '../access/index.js';
import { Problem, requireUnchanged } from '../platform/index.js';
import { AddressesService, PlayersService, type UpdatePlayerDto } from '../players/index.js';
import { phrase } from '../words/index.js';
import type { MeDto, PlayerDto } from './account.dto.js';
import { AccountsRepository } from './accounts.repository.js';

/** What a player, and anyone else, may read of them. */
@Injectable()
export class AccountsService {
  constructor(
    private readonly accounts: AccountsRepository,
    private readonly players: PlayersService,
    private readonly addresses: AddressesService,
    private readonly tokens: PlayerTokensRepository,
  ) {}

  async profile(playerId: string): Promise<PlayerDto> {
    const { id, name } = await this.players.require(playerId);
    return { id, name, stats: await this.accounts.statsOf(id) };
  }

  async me(me: PlayerCaller): Promise<MeDto> {
    const player = await this.players.require(me.id);
    const { id, name, email, emailConfirmedAt, language, timeZone } = player;
    const emailProved = emailConfirmedAt !== null && me.provedEmail === email;
    return {
      id,
      name,
      email,
      language,
      timeZone,
      emailConfirmed: emailConfirmedAt !== null,
      emailProved,
      confirmationMail: this.addresses.confirmationMailOf(player),
      ...(email && emailConfirmedAt
        ? await this.accounts.unsubscriptionsOf(email, emailProved ? undefined : id)
        : { unsubscribed: false, unsubscribedGameIds: [] }),
      otherDevices: await this.tokens.countOthers(me),
      stats: await this.accounts.statsOf(id),
    };
  }

  async update(me: PlayerCaller, changes: UpdatePlayerDto, token: string | undefined): Promise<MeDto> {
    requireUnchanged(changes, [{ ...(await this.me(me)), token }]);
    const { resubscribe } = changes;
    if (resubscribe !== undefined) {
      // Otherwise whoever had an address confirmed by mistake could undo its owner's wish for no mail.
      if (me.provedEmail === null) throw new Problem('forbidden', phrase('address-not-proved'));
      await this.accounts.resubscribe(me.provedEmail, resubscribe === 'all' ? undefined : resubscribe);
    }
    await this.players.update(me, changes);
    return this.me(me);
  }
}
