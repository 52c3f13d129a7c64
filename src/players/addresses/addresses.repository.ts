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
import { MAIL_CHANNEL, setChannel } from '../channels.repository.js';
import {
  ADDRESS_MAIL,
  addressKey,
  CODE_LIFE,
  mailboxOf,
  resubscribedJob,
  type AddressMailJob,
  type CodePurpose,
  type MailOutcome,
} from './address.js';

const CONFIRMATIONS_TO_ADDRESS: Cap = { name: 'confirmations-to', limit: 3, period: DAY };
const CONFIRMATIONS_FROM_PLAYER: Cap = { name: 'confirmations-from', limit: 10, period: DAY };
const RECOVERIES: Cap = { name: 'recoveries', limit: 3, period: HOUR };
/** Several players may share an address, as a family does. One sign-in mail has a link for each. */
const MOST_PLAYERS_RECOVERED = 10;

export interface Addressee {
  readonly id: string;
  readonly name: string;
  readonly emailVersion: number;
}

interface Addressed extends Addressee {
  readonly email: string;
}

interface Unconfirmed extends Addressed {
  readonly confirmationAskedAt: Date | null;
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
    const isOther =
      email === null ? [{ email: { not: null } }] : [{ email: null }, { email: { not: email } }];
    const { count } = await transaction.player.updateMany({
      where: { id, OR: isOther },
      data: { email, emailVersion: { increment: 1 }, emailConfirmedAt: null, confirmationAskedAt: null },
    });
    if (count > 0) await setChannel(transaction, id, MAIL_CHANNEL, false);
    const player = await this.lockUnconfirmed(transaction, id);
    const askedAt = player?.confirmationAskedAt;
    if (player && (!askedAt || after(askedAt, CODE_LIFE.confirmation) <= this.clock.now()))
      await this.askConfirmation(transaction, player);
  }

  /** Gives 0, or the seconds to wait if a cap is reached, or null if there is no address to confirm. */
  askConfirmationAgain(id: string): Promise<number | null> {
    return this.database.$transaction(async (transaction) => {
      const player = await this.lockUnconfirmed(transaction, id);
      return player ? this.askConfirmation(transaction, player) : null;
    });
  }

  async setConfirmationStatus(
    { playerId: id, emailVersion }: AddressMailJob,
    confirmationStatus: MailOutcome,
  ): Promise<void> {
    await this.database.player.updateMany({ where: { id, emailVersion }, data: { confirmationStatus } });
  }

  /**
   * Gives 0, or the seconds to wait if the cap is reached. Known or not, an address is counted and looked up,
   * so that even the time taken says little.
   */
  askRecovery(email: string): Promise<number> {
    return this.database.$transaction(async (transaction) => {
      const wait = await this.quotas.secondsToWait(transaction, RECOVERIES, mailboxOf(email));
      const player = (await this.confirmedHolders(email, transaction)).at(0);
      if (wait === 0 && player) await this.mail(transaction, 'recovery', player);
      return wait;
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
  confirm(hash: string): Promise<Addressed | null> {
    return this.database.$transaction(async (transaction) => {
      const holder = await this.holderOf(transaction, hash, 'confirmation');
      if (!holder) return null;
      const { count } = await transaction.player.updateMany({
        where: { id: holder.id, emailVersion: holder.emailVersion, emailConfirmedAt: null },
        data: { emailConfirmedAt: this.clock.now() },
      });
      if (count === 0) return holder;
      await setChannel(transaction, holder.id, MAIL_CHANNEL, true);
      const key = addressKey(holder.email);
      const stopped = await transaction.unsubscription.deleteMany({ where: { addressKey: bytes(key) } });
      if (stopped.count > 0) await this.outbox.add(transaction, resubscribedJob(key), this.clock.now());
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
  ): Promise<Addressed | null> {
    const code = await database.mailCode.findFirst({
      where: { hash: bytes(hash), purpose, expiresAt: { gt: this.clock.now() } },
      include: { player: true },
    });
    if (!code?.player?.email || code.emailVersion !== code.player.emailVersion) return null;
    return { ...code.player, email: code.player.email };
  }

  private async lockUnconfirmed(transaction: Transaction, id: string): Promise<Unconfirmed | undefined> {
    const [player] = await transaction.$queryRaw<[Unconfirmed?]>`
      SELECT id, name, email, email_version AS "emailVersion", confirmation_asked_at AS "confirmationAskedAt"
      FROM players WHERE id = ${id}::uuid AND email IS NOT NULL AND email_confirmed_at IS NULL
      FOR NO KEY UPDATE`;
    return player;
  }

  /** Gives 0, or the seconds to wait if a cap is reached. Then no time is noted, so saving the address later sends the mail. */
  private async askConfirmation(transaction: Transaction, player: Addressed): Promise<number> {
    const wait =
      (await this.quotas.secondsToWait(transaction, CONFIRMATIONS_FROM_PLAYER, player.id)) ||
      (await this.quotas.secondsToWait(transaction, CONFIRMATIONS_TO_ADDRESS, mailboxOf(player.email)));
    if (wait > 0) return wait;
    await transaction.player.updateMany({
      where: { id: player.id },
      data: { confirmationAskedAt: this.clock.now(), confirmationStatus: null },
    });
    await this.mail(transaction, 'confirmation', player);
    return 0;
  }

  private mail(
    transaction: Transaction,
    purpose: CodePurpose,
    { id, emailVersion }: Addressee,
  ): Promise<void> {
    const payload: AddressMailJob = { purpose, playerId: id, emailVersion };
    const job = { topic: ADDRESS_MAIL, lane: id, owner: id, gameId: null, payload };
    return this.outbox.add(transaction, job, this.clock.now());
  }
}
