import { Injectable } from '@nestjs/common';
import { bytes, Database, type Transaction } from '../../platform/database/index.js';
import {
  after,
  Clock,
  DAY,
  HOUR,
  Housekeeping,
  OutboxRepository,
  Quotas,
  type Cap,
} from '../../platform/index.js';
import { ADDRESS_MAIL, addressKey, CODE_LIFE, type AddressMailJob, type CodePurpose } from './address.js';

const CONFIRMATIONS_TO_ADDRESS: Cap = { name: 'confirmations-to', limit: 3, period: DAY };
const CONFIRMATIONS_FROM_PLAYER: Cap = { name: 'confirmations-from', limit: 10, period: DAY };
const RECOVERIES: Cap = { name: 'recoveries', limit: 3, period: HOUR };
/** A family may share an address. One mail has a link for each of them. */
const MOST_PLAYERS_RECOVERED = 10;

export interface Addressee {
  readonly id: string;
  readonly name: string;
  readonly emailVersion: number;
}

/** Players' addresses, and the codes that prove them. */
@Injectable()
export class AddressesRepository {
  constructor(
    private readonly database: Database,
    private readonly quotas: Quotas,
    private readonly outbox: OutboxRepository,
    private readonly clock: Clock,
    housekeeping: Housekeeping,
  ) {
    housekeeping.add(async (now) => {
      await database.mailCode.deleteMany({ where: { expiresAt: { lte: now } } });
    });
  }

  /** Sets an address and asks its owner to confirm it. The same one is asked again only once its link has lapsed. */
  async set(transaction: Transaction, id: string, email: string | null): Promise<void> {
    await transaction.$executeRaw`
      UPDATE players SET email = ${email}::text, email_version = email_version + 1,
        email_confirmed_at = NULL, confirmation_asked_at = NULL
      WHERE id = ${id}::uuid AND email IS DISTINCT FROM ${email}::text`;
    if (email === null) return;

    const now = this.clock.now();
    const [unasked] = await transaction.$queryRaw<[{ emailVersion: number }?]>`
      SELECT email_version AS "emailVersion" FROM players
      WHERE id = ${id}::uuid AND email = ${email} AND email_confirmed_at IS NULL
        AND coalesce(confirmation_asked_at <= ${after(now, -CODE_LIFE.confirmation).toISOString()}::timestamptz, true)
      FOR NO KEY UPDATE`;
    if (!unasked) return;
    // The time is noted only if the mail goes, so that setting the address again tomorrow is enough.
    if (!(await this.quotas.allows(transaction, CONFIRMATIONS_FROM_PLAYER, id))) return;
    if (!(await this.quotas.allows(transaction, CONFIRMATIONS_TO_ADDRESS, email))) return;
    await transaction.player.updateMany({ where: { id }, data: { confirmationAskedAt: now } });
    await this.mail(transaction, { purpose: 'confirmation', playerId: id, ...unasked });
  }

  /** Known or not, an address is counted and looked up, so that even the time taken says little. */
  async askRecovery(email: string): Promise<void> {
    await this.database.$transaction(async (transaction) => {
      const allowed = await this.quotas.allows(transaction, RECOVERIES, email);
      const player = (await this.confirmedHolders(email, transaction)).at(0);
      if (allowed && player)
        await this.mail(transaction, {
          purpose: 'recovery',
          playerId: player.id,
          emailVersion: player.emailVersion,
        });
    });
  }

  /** Newest first. */
  confirmedHolders(email: string, database: Transaction = this.database): Promise<Addressee[]> {
    return database.player.findMany({
      where: { email, emailConfirmedAt: { not: null } },
      orderBy: { id: 'desc' },
      take: MOST_PLAYERS_RECOVERED,
      select: { id: true, name: true, emailVersion: true },
    });
  }

  async addCode(hash: string, purpose: CodePurpose, { id, emailVersion }: Addressee): Promise<void> {
    const expiresAt = after(this.clock.now(), CODE_LIFE[purpose]);
    await this.database.mailCode.createMany({
      data: { hash: bytes(hash), purpose, playerId: id, emailVersion, expiresAt },
    });
  }

  /** The code stays good, so that a second click is no error. The first one also undoes an unsubscription. */
  confirm(hash: string): Promise<Addressee | null> {
    return this.database.$transaction(async (transaction) => {
      const holder = await this.holderOf(transaction, hash, 'confirmation');
      if (!holder?.email) return null;
      const { count } = await transaction.player.updateMany({
        where: { id: holder.id, emailVersion: holder.emailVersion, emailConfirmedAt: null },
        data: { emailConfirmedAt: this.clock.now() },
      });
      if (count > 0)
        await transaction.unsubscription.deleteMany({
          where: { addressKey: bytes(addressKey(holder.email)) },
        });
      return holder;
    });
  }

  /** Of two requests with one code, only the one that deletes it gets the player. */
  async spendRecoveryCode(hash: string): Promise<Addressee | null> {
    const holder = await this.holderOf(this.database, hash, 'recovery');
    if (!holder) return null;
    const { count } = await this.database.mailCode.deleteMany({ where: { hash: bytes(hash) } });
    return count > 0 ? holder : null;
  }

  private async holderOf(
    database: Transaction,
    hash: string,
    purpose: CodePurpose,
  ): Promise<(Addressee & { email: string | null }) | null> {
    const code = await database.mailCode.findFirst({
      where: { hash: bytes(hash), purpose, expiresAt: { gt: this.clock.now() } },
      include: { player: true },
    });
    return code && code.emailVersion === code.player?.emailVersion ? code.player : null;
  }

  private mail(transaction: Transaction, payload: AddressMailJob): Promise<void> {
    const job = { topic: ADDRESS_MAIL, lane: payload.playerId, gameId: null, payload };
    return this.outbox.add(transaction, job, this.clock.now());
  }
}
