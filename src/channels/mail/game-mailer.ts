import { Injectable, type OnModuleInit } from '@nestjs/common';
import { GameQueries, SeatsService, type Game, type Seat } from '../../games/index.js';
import {
  Clock,
  Config,
  done,
  Log,
  Outbox,
  postponed,
  retried,
  type Job,
  type Outcome,
} from '../../platform/index.js';
import { addressKey } from '../../players/index.js';
import { TalkService } from '../../talk/index.js';
import { GameMailWriter } from './game-mail-writer.js';
import { GAME_MAILS } from './letters/game-mails.js';
import type { GameMail, Occasion } from './letters/occasion.js';
import { GAME_MAIL, type GameMailJob } from './mail-jobs.js';
import { MailRepository } from './mail.repository.js';
import { withPendingLink } from './replies/reply-addresses.js';
import { mailConsumer, MailSender, type Attempt } from './sending/mail-sender.js';
import { slotOf } from './spacing.js';
import { UnsubscriptionsRepository } from './unsubscribe/unsubscriptions.repository.js';

/** After these, a mail goes without its picture rather than not at all. */
const ATTEMPTS_WITH_PICTURE = 3;
/** About an hour of back-off, in which a game that cannot be read may be mended. */
const ATTEMPTS_WITHOUT_GAME = 12;

/** Sends the mail of games. Each is written as it leaves, so it tells how things stand and goes only if it still should. */
@Injectable()
export class GameMailer implements OnModuleInit {
  constructor(
    private readonly outbox: Outbox,
    private readonly games: GameQueries,
    private readonly seats: SeatsService,
    private readonly talk: TalkService,
    private readonly writer: GameMailWriter,
    private readonly mail: MailRepository,
    private readonly unsubscriptions: UnsubscriptionsRepository,
    private readonly sender: MailSender,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    this.outbox.consume(mailConsumer<GameMailJob>(GAME_MAIL, (job, stopping) => this.handle(job, stopping)));
  }

  /**
   * Takes the game and the seat as they were before the decline. That wiped the address, and the outbox may
   * hold none, so this mail gets one attempt. It never throws.
   */
  async acknowledgeDecline(game: Game, seat: Seat): Promise<void> {
    try {
      const to = await this.writer.addressOfSeat(game, seat);
      if (to === null || (await this.unsubscriptions.scopeOf(addressKey(to), game.id))) return;
      const identity = `${game.id}/declined/${seat.seat}/${seat.linkVersion}`;
      await this.sender.deliver(
        { ...this.writer.writeDecline(game, seat, to), identity },
        new AbortController().signal,
      );
    } catch {
      // The error may quote the address.
      this.log.warn('The answer to a decline could not be sent');
    }
  }

  private async handle(job: Job<GameMailJob>, stopping: AbortSignal): Promise<Outcome> {
    const mail = GAME_MAILS[job.payload.kind];
    const [game] = await this.games.findAll([job.gameId ?? '']);
    if (!game) return job.attempts < ATTEMPTS_WITHOUT_GAME ? retried(job, this.clock.now()) : done(job);

    const occasion = await this.writer.occasionOf(mail, job.payload, game);
    const to =
      isForItsReader(occasion) && mail.holds(occasion) ? await this.writer.addressOf(mail, occasion) : null;
    if (to === null || (await this.isUnsubscribed(to, mail, occasion))) return done(job);
    if (mail.unasked && occasion.seat?.kind !== 'email' && !(await this.mayInvite(to, job, game)))
      return done(job);

    const slot = slotOf(job, mail, occasion);
    const refusal = slot && (await this.mail.takeSlot(slot, occasion.now));
    if (refusal === 'told') return done(job);
    if (refusal && mail.pace === 'spaced') return postponed(job, refusal);

    let posting: Attempt | undefined;
    try {
      posting = await this.send(job, mail, occasion, to, stopping);
    } finally {
      if (slot && posting?.status !== 'sent' && posting?.status !== 'saved')
        await this.mail.giveBackSlot(slot);
    }
    if (!mail.outsider) await this.record(occasion, posting);
    else if (posting.status === 'failed' || posting.status === 'refused')
      await this.dropPendingAddress(mail, occasion);
    return posting.outcome;
  }

  private async send(
    job: Job,
    mail: GameMail,
    occasion: Occasion,
    to: string,
    stopping: AbortSignal,
  ): Promise<Attempt> {
    const { game, seat } = occasion;
    const written = this.writer.write(mail, occasion, to);
    const picture = await this.writer.pictureFor(written.letter, game).catch((error: unknown) => {
      if (job.attempts < ATTEMPTS_WITH_PICTURE) throw error;
      return undefined;
    });
    const identity = `${game.id}/${job.id}/${seat?.linkVersion}`;
    return this.sender.send(job, { ...written, picture, identity }, stopping);
  }

  private async record({ game, seat, cause, messages }: Occasion, { status: told }: Attempt): Promise<void> {
    const recipientRefused = told === 'refused';
    const status = told === 'saved' ? 'sent' : told === 'refused' ? 'failed' : told;
    if (status === 'sent') await this.talk.markMailed(game, cause.seat, messages);
    if (!seat) return;
    if (status === 'failed')
      return this.seats.reportMailFailure(game.id, seat, recipientRefused ? 'refused' : 'undelivered');
    // A delay does not clear a failure.
    if (status !== seat.mailStatus && (status === 'sent' || seat.mailStatus !== 'failed'))
      await this.mail.setStatus(game.id, seat, status);
  }

  private async dropPendingAddress({ outsider }: GameMail, { game, seat }: Occasion): Promise<void> {
    if (seat && outsider === 'pending-address')
      await this.seats.reportMailFailure(game.id, withPendingLink(seat), 'undelivered');
  }

  private async isUnsubscribed(to: string, mail: GameMail, occasion: Occasion): Promise<boolean> {
    const { game, seat } = occasion;
    const isStopped = async (): Promise<boolean> =>
      (await this.unsubscriptions.scopeOf(addressKey(to), game.id)) !== null;
    if (!(await isStopped())) return false;
    await this.dropPendingAddress(mail, occasion);
    if (!seat || mail.outsider || seat.mailStatus === 'unsubscribed') return true;
    await this.mail.setStatus(game.id, seat, 'unsubscribed');
    // Mail that was turned on just now found this seat unmarked, and sent it nothing.
    return isStopped();
  }

  /** A host who names a player by id gives no address, so the request is not refused. Only its mail is left out. */
  private async mayInvite(to: string, { attempts }: Job, { hostId }: Game): Promise<boolean> {
    const { invitationsNeedAddress, rateLimit, quotas } = this.config;
    if (invitationsNeedAddress && (await this.mail.withConfirmedAddress(hostId ? [hostId] : [])).size === 0)
      return false;
    return rateLimit === 0 || attempts > 0 || this.mail.allowsInvitation(to, quotas.recipient);
  }
}

/** A job names its reader by seat, and a seat that passes to someone else gets a new link. */
function isForItsReader({ cause, seat }: Occasion): boolean {
  return cause.linkVersion === undefined || cause.linkVersion === seat?.linkVersion;
}
