import { Injectable } from '@nestjs/common';
import { PlayerTokensRepository, type Device } from '../../access/index.js';
import { Database, type Transaction } from '../../platform/database/index.js';
import type { PageQueryDto } from '../../platform/index.js';
import { setChannel } from '../../players/index.js';
import { WEBHOOK_CHANNEL, type Webhook } from './webhook.js';

@Injectable()
export class WebhooksRepository {
  constructor(
    private readonly database: Database,
    private readonly tokens: PlayerTokensRepository,
  ) {}

  /** `admit` is given the player's other webhooks, and throws to refuse. */
  insert(device: Device, { events, ...webhook }: Webhook, admit: (others: Webhook[]) => void): Promise<void> {
    return this.tokens.asDevice(device, async (transaction) => {
      admit((await transaction.webhook.findMany({ where: { playerId: device.id } })) as Webhook[]);
      await transaction.webhook.createMany({ data: { ...webhook, events: events ?? undefined } });
      await recount(transaction, device.id);
    });
  }

  /** Nothing that waits for a webhook is posted once it has been disabled. */
  async setEnabled({ id, playerId }: Webhook, enabled: boolean): Promise<void> {
    await this.change(playerId, async (transaction) => {
      await transaction.webhook.updateMany({ where: { id }, data: { enabled } });
      if (!enabled)
        await transaction.webhookEvent.updateMany({
          where: { webhookId: id, pending: true },
          data: { pending: false },
        });
    });
  }

  async delete({ id, playerId }: Webhook): Promise<void> {
    await this.change(playerId, (transaction) => transaction.webhook.deleteMany({ where: { id } }));
  }

  async find(id: string): Promise<Webhook | null> {
    return (await this.database.webhook.findUnique({ where: { id } })) as Webhook | null;
  }

  /** Newest first, with one more than the limit. */
  async listOf(playerId: string, { after, limit }: PageQueryDto): Promise<Webhook[]> {
    const where = { playerId, id: { lt: after } };
    return (await this.database.webhook.findMany({
      where,
      orderBy: { id: 'desc' },
      take: limit + 1,
    })) as Webhook[];
  }

  async enabledOf(playerIds: readonly string[]): Promise<Webhook[]> {
    const where = { playerId: { in: [...playerIds] }, enabled: true };
    return (await this.database.webhook.findMany({ where })) as Webhook[];
  }

  /** Every change holds the player's row and counts again, so neither the quota nor the player's `channels` can be raced. */
  private change(playerId: string, edit: (transaction: Transaction) => Promise<unknown>): Promise<void> {
    return this.database.$transaction(async (transaction) => {
      await transaction.$executeRaw`SELECT FROM players WHERE id = ${playerId}::uuid FOR NO KEY UPDATE`;
      await edit(transaction);
      await recount(transaction, playerId);
    });
  }
}

async function recount(transaction: Transaction, playerId: string): Promise<void> {
  const enabled = await transaction.webhook.count({ where: { playerId, enabled: true } });
  await setChannel(transaction, playerId, WEBHOOK_CHANNEL, enabled > 0);
}
