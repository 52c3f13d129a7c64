import { Injectable } from '@nestjs/common';
import { HOST, type Seat } from '../games/index.js';
import { Database, type Transaction } from '../platform/database/index.js';
import { after, DAY } from '../platform/index.js';
import { MESSAGE_LIMITS, type Message } from './message.js';

const FIELDS = { id: true, seat: true, text: true, postedAt: true } as const;

/** The stored message; or when its author may post again; or null if the author has just gone. */
type Posting = Message | { readonly freeAt: Date } | null;

/** Triggers delete the messages of an author who is erased, and of a seat that is vacated. */
@Injectable()
export class MessagesRepository {
  constructor(private readonly database: Database) {}

  add(gameId: string, author: Seat | null, text: string, now: Date): Promise<Posting> {
    return this.database.$transaction((transaction) => this.addIn(transaction, gameId, author, text, now));
  }

  async addIn(
    transaction: Transaction,
    gameId: string,
    author: Seat | null,
    text: string,
    now: Date,
  ): Promise<Posting> {
    if (!(await holdAuthor(transaction, gameId, author))) return null;
    const seat = author?.seat ?? null;
    const oldestCounted = await transaction.message.findFirst({
      where: { gameId, seat, postedAt: { gt: after(now, -DAY) } },
      orderBy: { id: 'desc' },
      skip: MESSAGE_LIMITS.perDay - 1,
    });
    if (oldestCounted) return { freeAt: after(oldestCounted.postedAt, DAY) };
    return messageOf(
      await transaction.message.create({ data: { gameId, seat, text, postedAt: now }, select: FIELDS }),
    );
  }

  async after(gameId: string, id: number, limit: number): Promise<Message[]> {
    const rows = await this.database.message.findMany({
      where: { gameId, id: { gt: id } },
      orderBy: { id: 'asc' },
      take: limit,
      select: FIELDS,
    });
    return rows.map(messageOf);
  }

  async notMailedTo(gameId: string, reader: number | null, limit: number): Promise<Message[]> {
    const rows = await this.database.message.findMany({
      where: { gameId, NOT: { mailedTo: { has: reader ?? HOST } } },
      orderBy: { id: 'asc' },
      take: limit,
      select: FIELDS,
    });
    return rows.map(messageOf);
  }

  /** Prisma's `updateMany` locks rows in no fixed order, so the mails of two seats could deadlock. */
  async markMailed(gameId: string, reader: number | null, lastId: number): Promise<void> {
    const mark = reader ?? HOST;
    await this.database.$executeRaw`
      UPDATE messages SET mailed_to = mailed_to || ${mark}::smallint
      WHERE game_id = ${gameId}::uuid AND id IN (
        SELECT id FROM messages
        WHERE game_id = ${gameId}::uuid AND id <= ${lastId}::bigint AND ${mark}::smallint <> ALL (mailed_to)
        ORDER BY id FOR NO KEY UPDATE)`;
  }
}

/**
 * Gives whether the author is still there, and keeps an erasure waiting until the message can go with it.
 * The lock on the game also puts its messages' ids in the order of their commits.
 */
async function holdAuthor(transaction: Transaction, gameId: string, author: Seat | null): Promise<boolean> {
  const games = await transaction.$queryRaw<{ hosted: boolean }[]>`
    SELECT host_id IS NOT NULL AS hosted FROM games WHERE id = ${gameId}::uuid FOR NO KEY UPDATE`;
  if (!author) return games.some(({ hosted }) => hosted);
  const seats = await transaction.$queryRaw<unknown[]>`
    SELECT seat FROM seats
    WHERE game_id = ${gameId}::uuid AND seat = ${author.seat}::int AND link_version = ${author.linkVersion}::int
      AND accepted AND (name IS NOT NULL OR player_id IS NOT NULL)
    FOR SHARE`;
  return seats.length > 0;
}

function messageOf(row: Omit<Message, 'id'> & { id: bigint }): Message {
  return { ...row, id: Number(row.id) };
}
