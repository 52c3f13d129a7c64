import { Injectable } from '@nestjs/common';
import { Database, type Transaction } from '../../../platform/database/index.js';
import { DAY, Quotas } from '../../../platform/index.js';

/** Longer than any mail server goes on trying, and than the mailbox is searched back. */
const HANDLED = { name: 'mail-handled', limit: 1, period: 60 * DAY };

/** Thrown inside a transaction, to undo a second act of one message. */
export class AlreadyHandled extends Error {}

@Injectable()
export class RepliesRepository {
  constructor(
    private readonly database: Database,
    private readonly quotas: Quotas,
  ) {}

  /** Nearly always one game or none: the digits hold the millisecond of its making, and more. */
  async gameIdsStartingWith(digits: string): Promise<string[]> {
    const filledWith = (digit: string): string =>
      digits.padEnd(32, digit).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
    const games = await this.database.game.findMany({
      where: { id: { gte: filledWith('0'), lte: filledWith('f') } },
      select: { id: true },
    });
    return games.map(({ id }) => id);
  }

  /** Of two transactions with one message, the second waits here for the first, and throws if that commits. */
  async markHandled(transaction: Transaction, identity: string): Promise<void> {
    if (!(await this.quotas.allows(transaction, HANDLED, identity))) throw new AlreadyHandled();
  }

  /** For a reply that changes no game, and so has no guarded write to be part of. */
  commit(work: (transaction: Transaction) => Promise<void>): Promise<void> {
    return this.database.$transaction(work);
  }
}
