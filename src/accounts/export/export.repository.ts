import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/index.js';
import type { Message } from '../../talk/index.js';
import type { ExportedDeliveryDto, ExportedFeedItemDto, ExportedWebhookDto } from './export.dto.js';
import type { Streamed } from './json-text.js';

const ROWS_AT_ONCE = 1000;

interface OwnedBoard {
  readonly id: string;
  readonly createdAt: Date;
  readonly deletedAt: Date | null;
}

/** Reads what other modules hold about a player. Each column is given by name, so no secret comes along. */
@Injectable()
export class ExportRepository {
  constructor(private readonly database: Database) {}

  boardsOf(ownerId: string): Promise<OwnedBoard[]> {
    return this.database.board.findMany({
      where: { ownerId },
      orderBy: { id: 'asc' },
      select: { id: true, createdAt: true, deletedAt: true },
    });
  }

  /** A seat of null is a host who has none. */
  async messagesBy(gameId: string, seats: readonly (number | null)[]): Promise<Message[]> {
    const rows = await this.database.message.findMany({
      where: { gameId, OR: seats.map((seat) => ({ seat })) },
      orderBy: { id: 'asc' },
      select: { id: true, seat: true, text: true, postedAt: true },
    });
    return rows.map((row) => ({ ...row, id: Number(row.id) }));
  }

  /** `keys` are a player's id and the key of their address. */
  async declinedGameIds(keys: string[]): Promise<string[]> {
    const seats = await this.database.seat.findMany({
      where: { declinedKey: { in: keys } },
      select: { gameId: true },
      distinct: ['gameId'],
    });
    return seats.map(({ gameId }) => gameId);
  }

  /** Less everything with which someone could post or sign. */
  async *webhooksOf(playerId: string): AsyncGenerator<Streamed<ExportedWebhookDto>> {
    const webhooks = await this.database.webhook.findMany({ where: { playerId }, orderBy: { id: 'asc' } });
    for (const { id, url, gameId, raceId, format, language, events, enabled, createdAt } of webhooks) {
      yield {
        id,
        url: withoutSecrets(url, format),
        gameId,
        raceId,
        format,
        language,
        events: events as string[] | null,
        enabled,
        createdAt: createdAt.toISOString(),
        feed: this.feedOf(id),
        deliveries: this.deliveriesOf(id),
      };
    }
  }

  private async *feedOf(webhookId: string): AsyncGenerator<ExportedFeedItemDto> {
    const rows = everyRow((last?: { position: bigint }) =>
      this.database.webhookEvent.findMany({
        where: { webhookId, position: { gt: last?.position } },
        orderBy: { position: 'asc' },
        take: ROWS_AT_ONCE,
      }),
    );
    for await (const { messageId, gameId, occurredAt } of rows)
      yield { messageId, gameId, occurredAt: occurredAt.toISOString() };
  }

  private async *deliveriesOf(webhookId: string): AsyncGenerator<ExportedDeliveryDto> {
    const rows = everyRow((last?: { id: string }) =>
      this.database.webhookDelivery.findMany({
        where: { webhookId, id: { gt: last?.id } },
        orderBy: { id: 'asc' },
        take: ROWS_AT_ONCE,
      }),
    );
    for await (const { messageId, type, attemptedAt, status } of rows)
      yield { messageId, type, attemptedAt: attemptedAt.toISOString(), status };
  }
}

async function* everyRow<Key, Row extends Key>(
  pageAfter: (last?: Key) => Promise<Row[]>,
): AsyncGenerator<Row> {
  let page: Row[] = [];
  do {
    page = await pageAfter(page.at(-1));
    yield* page;
  } while (page.length === ROWS_AT_ONCE);
}

/** A password or a query may be the receiver's key. For a chat service, the path is. */
function withoutSecrets(url: string, format: string): string {
  if (url === '') return url;
  const { origin, pathname } = new URL(url);
  return format === 'standard' ? origin + pathname : origin;
}
