import { Injectable } from '@nestjs/common';
import { hash } from 'node:crypto';
import { after, Clock, DAY, HOUR, SECOND } from './clock.js';
import { Config } from './config.js';
import { Database, type Transaction } from './database/database.js';
import { Housekeeping } from './housekeeping.js';
import { Problem } from './problems/problem.js';

const QUOTAS = {
  players: { period: HOUR, words: 'new players an hour from one network address' },
  invitations: { period: DAY, words: 'invitations a day from one host' },
  recipient: { period: DAY, words: 'invitations a day to one address' },
} as const;

/** Guards a mailbox against floods. Unlike a quota it is always on, and going past it is nobody's error. */
export interface Cap {
  readonly name: string;
  readonly limit: number;
  readonly period: number;
}

interface Use {
  readonly used: number;
  readonly resetsAt: Date;
}

/** Counts in the database, so that all instances share one allowance. A period runs from its first use. */
@Injectable()
export class Quotas {
  constructor(
    private readonly config: Config,
    private readonly clock: Clock,
    database: Database,
    housekeeping: Housekeeping,
  ) {
    housekeeping.add(async (now) => {
      await database.quotaUse.deleteMany({ where: { resetsAt: { lte: now } } });
    });
  }

  /** Spends one of a subject's allowance, or throws. It is part of the transaction, so a refused request spends none. */
  async spend(transaction: Transaction, quota: keyof typeof QUOTAS, subject: string): Promise<void> {
    if (this.config.rateLimit === 0) return;
    const { period, words } = QUOTAS[quota];
    const { used, resetsAt } = await this.count(transaction, `${quota}:${subject}`, period);
    const limit = this.config.quotas[quota];
    if (used <= limit) return;
    const retryAfterSeconds = this.secondsUntil(resetsAt);
    throw new Problem('quota-exceeded', `The quota is ${limit} ${words}.`, { retryAfterSeconds });
  }

  /** Counts one more for the subject, and gives whether that is still within the cap. */
  async allows(transaction: Transaction, cap: Cap, subject: string): Promise<boolean> {
    return (await this.secondsToWait(transaction, cap, subject)) === 0;
  }

  /** Counts one more for the subject. Gives 0 if that is within the cap, and otherwise how soon one would be. */
  async secondsToWait(
    transaction: Transaction,
    { name, limit, period }: Cap,
    subject: string,
  ): Promise<number> {
    const { used, resetsAt } = await this.count(transaction, `${name}:${subject}`, period);
    return used <= limit ? 0 : this.secondsUntil(resetsAt);
  }

  private secondsUntil(time: Date): number {
    return Math.max(1, Math.ceil((time.getTime() - this.clock.now().getTime()) / SECOND));
  }

  private async count(transaction: Transaction, key: string, period: number): Promise<Use> {
    const now = this.clock.now();
    const [use] = await transaction.$queryRaw<[Use]>`
      INSERT INTO quota_uses AS q (key, used, resets_at)
      VALUES (decode(${hash('sha256', key.toLowerCase())}, 'hex'), 1, ${after(now, period).toISOString()}::timestamptz)
      ON CONFLICT (key) DO UPDATE SET
        used = CASE WHEN q.resets_at > ${now.toISOString()}::timestamptz THEN q.used + 1 ELSE 1 END,
        resets_at = CASE WHEN q.resets_at > ${now.toISOString()}::timestamptz THEN q.resets_at ELSE excluded.resets_at END
      RETURNING used, resets_at AS "resetsAt"`;
    return use;
  }
}
