import { Injectable } from '@nestjs/common';
import { Quotas } from '../platform/access/quotas.js';
import { bytes, Database } from '../platform/database/database.js';

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly email: string | null;
  readonly emailConfirmedAt: Date | null;
  readonly webhookCount: number;
}

export interface NewPlayer extends Pick<Player, 'id' | 'name' | 'email'> {
  readonly tokenHash: string;
  readonly createdAt: Date;
}

@Injectable()
export class PlayersRepository {
  constructor(
    private readonly database: Database,
    private readonly quotas: Quotas,
  ) {}

  async insert({ tokenHash, ...player }: NewPlayer, networkAddress: string): Promise<void> {
    await this.database.$transaction(async (transaction) => {
      await this.quotas.spend(transaction, 'players', networkAddress);
      await transaction.player.create({
        data: { ...player, tokens: { create: { hash: bytes(tokenHash) } } },
      });
    });
  }

  findAll(ids: readonly string[]): Promise<Player[]> {
    return this.database.player.findMany({ where: { id: { in: [...ids] } } });
  }

  async update(
    id: string,
    changes: Partial<Pick<Player, 'name' | 'email' | 'emailConfirmedAt'>>,
  ): Promise<void> {
    await this.database.player.updateMany({ where: { id }, data: changes });
  }
}
