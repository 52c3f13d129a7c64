import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/index.js';
import type { Message } from '../../talk/index.js';

interface OwnedBoard {
  readonly id: string;
  readonly createdAt: Date;
  readonly deletedAt: Date | null;
}

/** Reads what other modules hold about a player. Each query names its columns, so no secret comes along. */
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
}
