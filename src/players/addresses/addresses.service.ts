import { Injectable } from '@nestjs/common';
import { newMailCode, tokenHash } from '../../access/index.js';
import { Problem } from '../../platform/index.js';
import type { PlayerTokenDto } from '../player.dto.js';
import { PlayersService } from '../players.service.js';
import type { ConfirmationDto } from './address.dto.js';
import type { AddressMailJob } from './address.js';
import { AddressesRepository } from './addresses.repository.js';

/** What one mail to an address holds: a code for each player that it is about. */
export interface IssuedCodes {
  readonly email: string;
  readonly codes: readonly { readonly name: string; readonly code: string }[];
}

/** Confirming an address, and getting back in by it. */
@Injectable()
export class AddressesService {
  constructor(
    private readonly addresses: AddressesRepository,
    private readonly players: PlayersService,
  ) {}

  async confirm(code: string): Promise<ConfirmationDto> {
    const player = await this.addresses.confirm(tokenHash(code));
    if (player) return { id: player.id, name: player.name };
    throw Problem.invalid(
      '/code',
      'This link is incomplete or over 7 days old, or the address has changed. Set your address again to get a new one.',
    );
  }

  recover(email: string): Promise<void> {
    return this.addresses.askRecovery(email.toLowerCase());
  }

  async signIn(code: string): Promise<PlayerTokenDto> {
    const player = await this.addresses.spendRecoveryCode(tokenHash(code));
    if (player) return this.players.renewToken(player);
    throw Problem.invalid(
      '/code',
      'This link is incomplete, used or over 15 minutes old. Ask for a new one.',
    );
  }

  /** Codes are made as the mail leaves, so that only their hashes are ever stored. Null if the mail is no longer wanted. */
  async issueCodes({ purpose, playerId, emailVersion }: AddressMailJob): Promise<IssuedCodes | null> {
    const player = await this.players.find(playerId);
    if (!player?.email || player.emailVersion !== emailVersion) return null;
    if (purpose === 'confirmation' && player.emailConfirmedAt) return null;

    const holders = purpose === 'recovery' ? await this.addresses.confirmedHolders(player.email) : [player];
    const codes = [];
    for (const holder of holders) {
      const code = newMailCode();
      await this.addresses.addCode(tokenHash(code), purpose, holder);
      codes.push({ name: holder.name, code });
    }
    return { email: player.email, codes };
  }
}
