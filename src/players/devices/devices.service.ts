import { Injectable } from '@nestjs/common';
import { newPlayerToken, PlayerTokensRepository, tokenHash, type PlayerCaller } from '../../access/index.js';
import type { PlayerTokenDto } from '../player.dto.js';
import type { RenewTokenDto } from './device.dto.js';

/** A device is whatever holds one of a player's tokens. */
@Injectable()
export class DevicesService {
  constructor(private readonly tokens: PlayerTokensRepository) {}

  /** The old token lasts until the new one is used, so an answer that is lost locks no one out. */
  async renewToken(me: PlayerCaller, { keepOthers = false }: RenewTokenDto): Promise<PlayerTokenDto> {
    const token = newPlayerToken();
    await this.tokens.apply(me, { type: 'renewed', newHash: tokenHash(token), keepOthers });
    return { id: me.id, name: me.name, token };
  }

  signOut(me: PlayerCaller): Promise<void> {
    return this.tokens.apply(me, { type: 'signed-out' });
  }

  signOutOthers(me: PlayerCaller): Promise<void> {
    return this.tokens.apply(me, { type: 'signed-out-others' });
  }

  countOthers(me: PlayerCaller): Promise<number> {
    return this.tokens.countOthers(me);
  }
}
