import { Injectable } from '@nestjs/common';
import { hash } from 'node:crypto';
import { phrase } from '../words/index.js';
import { after, Clock, DAY, HOUR, SECOND } from './clock.js';
import { Config } from './config.js';
import { bytes, Database, Prisma, type Transaction } from './database/database.js';
import { Housekeeping } from './housekeeping.js';
import { Problem } from './problems/problem.js';

const QUOTAS = {
  players: { period: HOUR, reason: 'quota-players' },
  invitations: { period: DAY, reason: 'quota-invitations' },
  recipient: { period: DAY, reason: 'quota-recipient' },
  games: { period: DAY, reason: 'quota-games' },
  boards: { period: DAY, reason: 'quota-boards' },
  botTurns: { period: DAY, reason: 'quota-bot-turns' },
} as const;

type Quota = keyof typeof QUOTAS;

/** What is left of a quota, and when it is whole again. */
export interface Allowance {
  readonly left: number;
  readonly resetsAt: Date;
}

/** Guards a mailbox against floods. Unlike a quota it is always on, and going past it is nobody's error. */
export interface Cap {
  readonly name: string;
  readonly limit: number;
  readonly period: number;
}

export type Spending = (when: Prisma.Sql) => Prisma.Sql;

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
    private readonly database: Database,
    housekeeping: Housekeeping,
  ) {
    housekeeping.add(async (now) => {
      await database.quotaUse.deleteMany({ where: { resetsAt: { lte: now } } });
    });
  }

  /** Undefined for a quota that is off. */
  limitOf(quota: Quota): number | undefined {
    const { allowances, quotas, rateLimit } = this.config;
    if (quota === 'games' || quota === 'boards' || quota === 'botTurns') return allowances[quota];
    return rateLimit === 0 ? undefined : quotas[quota];
  }

  /** For work that waits at its limit instead of being refused. Undefined for a quota that is off. */
  async allowanceOf(quota: Quota, subject: string): Promise<Allowance | undefined> {
    const limit = this.limitOf(quota);
    if (limit === undefined) return undefined;
    const now = this.clock.now();
    const use = await this.database.quotaUse.findFirst({
      where: { key: bytes(keyOf(`${quota}:${subject}`)), resetsAt: { gt: now } },
    });
    return { left: limit - (use?.used ?? 0), resetsAt: use?.resetsAt ?? after(now, QUOTAS[quota].period) };
  }

  /** Counts work that `allowanceOf` allowed, and that has been done. */
  async charge(quota: Quota, subject: string, amount: number): Promise<void> {
    if (amount > 0 && this.limitOf(quota) !== undefined)
      await this.count(this.database, `${quota}:${subject}`, QUOTAS[quota].period, amount);
  }

  /** Spends one of a subject's allowance, or throws. It is part of the transaction, so a refused request spends none. */
  async spend(transaction: Transaction, quota: Quota, subject: string): Promise<void> {
    const limit = this.limitOf(quota);
    if (limit === undefined) return;
    const { period, reason } = QUOTAS[quota];
    const { used, resetsAt } = await this.count(transaction, `${quota}:${subject}`, period);
    if (used <= limit) return;
    const retryAfterSeconds = this.secondsUntil(resetsAt);
    throw new Problem('quota-exceeded', phrase(reason, { limit }), { retryAfterSeconds });
  }

  /** `spend` as a part of another statement, which needs no transaction. It gives a row if one was spent. */
  spending(quota: Quota, subject: string): Spending | undefined {
    const limit = this.limitOf(quota);
    if (limit === undefined) return undefined;
    const now = this.clock.now().toISOString();
    return (when) => Prisma.sql`
      ${this.counting(`${quota}:${subject}`, QUOTAS[quota].period, 1, Prisma.sql`${limit}::bigint > 0 AND ${when}`)}
      WHERE q.used < ${limit}::bigint OR q.resets_at <= ${now}::timestamptz RETURNING used`;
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

  private async count(transaction: Transaction, key: string, period: number, amount = 1): Promise<Use> {
    const [use] = await transaction.$queryRaw<[Use]>`
      ${this.counting(key, period, amount)} RETURNING used, resets_at AS "resetsAt"`;
    return use;
  }

  private counting(key: string, period: number, amount: number, when = Prisma.sql`true`): Prisma.Sql {
    const now = this.clock.now();
    const goesOn = Prisma.sql`q.resets_at > ${now.toISOString()}::timestamptz`;
    return Prisma.sql`
      INSERT INTO quota_uses AS q (key, used, resets_at)
      SELECT decode(${keyOf(key)}, 'hex'), ${amount}::int, ${after(now, period).toISOString()}::timestamptz WHERE ${when}
      ON CONFLICT (key) DO UPDATE SET
        used = CASE WHEN ${goesOn} THEN q.used + excluded.used ELSE excluded.used END,
        resets_at = CASE WHEN ${goesOn} THEN q.resets_at ELSE excluded.resets_at END`;
  }
}

function keyOf(name: string): string {
  return hash('sha256', name.toLowerCase());
}
