import { Injectable } from '@nestjs/common';
import type { Game, Seat } from '../../games/index.js';
import { Log, type Job } from '../../platform/index.js';
import { DeliveryStatus } from './delivery-status.js';
import { GameMailWriter } from './game-mail-writer.js';
import { GAME_MAILS } from './letters/game-mails.js';
import type { GameMail, MailContext } from './letters/mail-context.js';
import type { GameMailJob } from './mail-jobs.js';
import { Recipients } from './recipients.js';
import { withPendingLink } from './replies/reply-addresses.js';
import { MailSender, type Attempt } from './sending/mail-sender.js';

/** After these, a mail goes without its picture rather than not at all. */
const ATTEMPTS_WITH_PICTURE = 3;

/** A mail that should still go, and has an address to go to. */
export interface DueMail {
  readonly mail: GameMail;
  readonly context: MailContext;
  readonly to: string;
}

/** Sends the mail of games. Each is written as it leaves, so that it tells how things stand. */
@Injectable()
export class GameMailer {
  constructor(
    private readonly writer: GameMailWriter,
    private readonly recipients: Recipients,
    private readonly sender: MailSender,
    private readonly status: DeliveryStatus,
    private readonly log: Log,
  ) {}

  /** Null if the job's mail is no longer true, or no longer wanted. */
  async dueMailOf(job: Job<GameMailJob>, game: Game): Promise<DueMail | null> {
    const { kind, linkVersion } = job.payload;
    const mail = GAME_MAILS[kind];
    const context = await this.writer.contextOf(mail, job.payload, game);
    // A job names its reader by seat, and a seat that passes to someone else gets a new link.
    if ((linkVersion !== undefined && linkVersion !== context.seat?.linkVersion) || !mail.holds(context))
      return null;
    const to = await this.recipients.ofMail(mail, context, job);
    return to === null ? null : { mail, context, to };
  }

  async send(job: Job, { mail, context, to }: DueMail, stopping: AbortSignal): Promise<Attempt> {
    const { game, seat } = context;
    const written = this.writer.write(mail, context, to);
    const picture = await this.writer.pictureFor(written.letter, context).catch((error: unknown) => {
      if (job.attempts < ATTEMPTS_WITH_PICTURE) throw error;
      return undefined;
    });
    const identity = `${game.id}/${job.id}/${seat?.linkVersion}`;
    const attempt = await this.sender.send(job, { ...written, picture, identity }, stopping);
    if (hasLeft(attempt)) await this.writer.markTalkMailed(context);
    if (seat && !mail.confirmsStop)
      await this.status.report(game.id, mail.sentTo ? withPendingLink(seat) : seat, attempt.status);
    return attempt;
  }

  /**
   * Takes the game and the seat as they were before the decline. That wiped the address, and the outbox may
   * hold none, so this mail gets one attempt. It never throws.
   */
  async acknowledgeDecline(game: Game, seat: Seat): Promise<void> {
    try {
      const to = await this.recipients.ofSeat(game, seat);
      if (to === null) return;
      const identity = `${game.id}/declined/${seat.seat}/${seat.linkVersion}`;
      await this.sender.deliver(
        { ...(await this.writer.writeDecline(game, seat, to)), identity },
        new AbortController().signal,
      );
    } catch {
      // The error may quote the address.
      this.log.warn('The answer to a decline could not be sent');
    }
  }
}

export function hasLeft({ status }: Attempt): boolean {
  return status === 'sent' || status === 'saved';
}
