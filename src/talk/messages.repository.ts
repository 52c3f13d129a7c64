import { Injectable } from '@nestjs/common';
import { HOST, type Seat } from '../games/index.js';
import { bytes, Database, type Prisma, type Transaction } from '../platform/database/index.js';
import { after, DAY } from '../platform/index.js';
import { MESSAGE_LIMITS, type Message } from './message.js';

const FIELDS = { id: true, seat: true, text: true, postedAt: true } as const;

interface Draft {
  readonly author: Seat | null;
  readonly text: string;
  /** A hash that stands for the request or the reply. An author's second draft with one key is a repeat. */
  readonly key: string | undefined;
  /** Makes it a repeat if the author has said the same words before, whatever the key. */
  readonly unlessSaid?: true;
}

type Posting =
  | { readonly state: 'stored' | 'repeated'; readonly message: Message }
  | { readonly state: 'too-many'; readonly freeAt: Date }
  | { readonly state: 'author-gone' };

/** Triggers delete the messages of an author who is erased, and of a seat that is vacated. */
@Injectable()
export class MessagesRepository {
  constructor(private readonly database: Database) {}

  add(gameId: string, draft: Draft, now: Date): Promise<Posting> {
    return this.database.$transaction((transaction) => this.addIn(transaction, gameId, draft, now));
  }

  async addIn(transaction: Transaction, gameId: string, draft: Draft, now: Date): Promise<Posting> {
    const { author, text, key, unlessSaid } = draft;
    if (!(await holdAuthor(transaction, gameId, author))) return { state: 'author-gone' };
    const own = { gameId, seat: author?.seat ?? null };
    const idempotencyKey = key === undefined ? null : bytes(key);
    const same = unlessSaid ? { text } : idempotencyKey && { idempotencyKey };
    const earlier =
      same && (await transaction.message.findFirst({ where: { ...own, ...same }, select: FIELDS }));
    if (earlier) return { state: 'repeated', message: messageOf(earlier) };

    const oldestCounted = await transaction.message.findFirst({
      where: { ...own, postedAt: { gt: after(now, -DAY) } },
      orderBy: { id: 'desc' },
      skip: MESSAGE_LIMITS.perDay - 1,
    });
    if (oldestCounted) return { state: 'too-many', freeAt: after(oldestCounted.postedAt, DAY) };
    const data = { ...own, text, postedAt: now, idempotencyKey };
    return {
      state: 'stored',
      message: messageOf(await transaction.message.create({ data, select: FIELDS })),
    };
  }

  async find(gameId: string, by: { id: number } | { key: string }): Promise<Message | null> {
    const where = { gameId, ...('id' in by ? by : { idempotencyKey: bytes(by.key) }) };
    const row = await this.database.message.findFirst({ where, select: FIELDS });
    return row && messageOf(row);
  }

  async remove(gameId: string, id: number): Promise<void> {
    await this.database.message.deleteMany({ where: { gameId, id } });
  }

  after(gameId: string, id: number, limit: number): Promise<Message[]> {
    return this.oldest({ gameId, id: { gt: id } }, limit);
  }

  notMailedTo(gameId: string, reader: number | null, limit: number): Promise<Message[]> {
    return this.oldest({ gameId, NOT: { mailedTo: { has: reader ?? HOST } } }, limit);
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

  private async oldest(where: Prisma.MessageWhereInput, take: number): Promise<Message[]> {
    const rows = await this.database.message.findMany({
      where,
      take,
      orderBy: { id: 'asc' },
      select: FIELDS,
    });
    return rows.map(messageOf);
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
