import { Injectable } from '@nestjs/common';
import { PlayerTokensRepository, type Device } from '../access/index.js';
import { bytes, Database } from '../platform/database/index.js';
import { Quotas } from '../platform/index.js';
import type { Locale } from '../words/index.js';
import type { MailOutcome } from './addresses/address.js';
import { AddressesRepository } from './addresses/addresses.repository.js';

export interface Player extends Locale {
  readonly id: string;
  readonly name: string;
  readonly email: string | null;
  readonly emailConfirmedAt: Date | null;
  readonly emailVersion: number;
  readonly confirmationAskedAt: Date | null;
  readonly confirmationStatus: MailOutcome | null;
  readonly channels: readonly string[];
  readonly bannedAt: Date | null;
  readonly createdAt: Date;
}

export interface NewPlayer extends Pick<Player, 'id' | 'name' | 'email' | 'createdAt' | keyof Locale> {
  readonly tokenHash: string;
}

@Injectable()
export class PlayersRepository {
  constructor(
    private readonly database: Database,
    private readonly quotas: Quotas,
    private readonly addresses: AddressesRepository,
    private readonly tokens: PlayerTokensRepository,
  ) {}

  async insert({ tokenHash, email, ...player }: NewPlayer, networkAddress: string): Promise<void> {
    await this.database.$transaction(async (transaction) => {
      await this.quotas.spend(transaction, 'players', networkAddress);
      await transaction.player.create({
        data: { ...player, tokens: { create: { hash: bytes(tokenHash) } } },
      });
      if (email !== null) await this.addresses.set(transaction, player.id, email);
    });
  }

  async findAll(ids: readonly string[]): Promise<Player[]> {
    return (await this.database.player.findMany({ where: { id: { in: [...ids] } } })) as Player[];
  }

  async update(
    device: Device,
    { email, ...data }: Partial<Pick<Player, 'name' | 'email' | keyof Locale>>,
  ): Promise<void> {
    const { id } = device;
    await this.tokens.asDevice(device, async (transaction) => {
      await transaction.player.updateMany({ where: { id }, data });
      if (email !== undefined) await this.addresses.set(transaction, id, email);
    });
  }
}
