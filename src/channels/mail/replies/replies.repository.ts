import { Injectable } from '@nestjs/common';
import type { Game, Seat } from '../../../games/index.js';
import { Database, type Transaction } from '../../../platform/database/index.js';
import { DAY, Quotas } from '../../../platform/index.js';
import type { IncomingMail } from './reading/read-mail.js';
import { seatOfCode } from './reply-code.js';

/** Longer than any mail server goes on trying, and than the mailbox is searched back. */
const HANDLED = { name: 'mail-handled', limit: 1, period: 60 * DAY };
/* These end any exchange with a machine that answers every mail and does not say what it is. */
const ANY_WORDS = { name: 'reply-any-words', limit: 5, period: DAY };
const ANSWERS_A_DAY = { name: 'reply-answers', limit: 5, period: DAY };
const FIRST_ANSWER = { name: 'reply-first-answer', limit: 1, period: 60 * DAY };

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

  /** Counts a turn that is played by a reply without the word "roll". */
  allowsAnyWords(transaction: Transaction, game: Game, { seat }: Seat): Promise<boolean> {
    return this.quotas.allows(transaction, ANY_WORDS, `${game.id}/${seat}`);
  }

  /**
   * Counts an answer to a reply that did nothing. Each mail may have one whatever the day's count. Such answers tell
   * of no event, so their Message-IDs share a code and they count as one mail, which is what ends a loop.
   */
  async allowsAnswer(
    transaction: Transaction,
    game: Game,
    seat: Seat,
    { code, answers }: IncomingMail,
  ): Promise<boolean> {
    const mail = `${code.text}/${answers && seatOfCode(game, answers) ? answers.text : ''}`;
    return (
      (await this.quotas.allows(transaction, FIRST_ANSWER, mail)) ||
      this.quotas.allows(transaction, ANSWERS_A_DAY, `${game.id}/${seat.seat}/${seat.linkVersion}`)
    );
  }

  /** For a reply that changes no game, and so has no guarded write to be part of. */
  commit(work: (transaction: Transaction) => Promise<void>): Promise<void> {
    return this.database.$transaction(work);
  }
}
