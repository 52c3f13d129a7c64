import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { GameQueries, type Game, type Seat } from '../../../games/index.js';
import { Log, Problem, WorkerPool, type Transaction } from '../../../platform/index.js';
import { phrase } from '../../../words/index.js';
import { DeliveryStatus } from '../delivery-status.js';
import type { MailOutcome } from './inbound.dto.js';
import { MailStopper } from './mail-stopper.js';
import { skim, type RawMail } from './raw-mail.js';
import type { IncomingMail } from './reading/read-mail.js';
import { readIncomingMail } from './reading/read-mail.task.js';
import { AlreadyHandled, RepliesRepository } from './replies.repository.js';
import { RepliesService } from './replies.service.js';
import { withPendingLink } from './reply-addresses.js';
import { seatOfCode } from './reply-code.js';

/** A mail server hands over its whole queue after an outage. The rest wait here, and not for a worker or a connection. */
const AT_ONCE = 4;

/** Takes mail from either way in, finds whose it is, and hands it on as a reply, a bounce or a complaint. */
@Injectable()
export class InboundService {
  private readonly inTurn = pLimit(AT_ONCE);

  constructor(
    private readonly workers: WorkerPool,
    private readonly games: GameQueries,
    private readonly status: DeliveryStatus,
    private readonly replies: RepliesService,
    private readonly stopper: MailStopper,
    private readonly repository: RepliesRepository,
    private readonly log: Log,
  ) {}

  /** If this throws, the message must be given again, which is always safe. */
  async receive(message: AsyncIterable<Buffer>): Promise<MailOutcome> {
    const raw = await skim(message);
    const outcome = await this.inTurn(() => this.handle(raw)).catch((error: unknown): MailOutcome => {
      if (error instanceof AlreadyHandled) return 'repeated';
      this.log.warn('A mail could not be dealt with, and must come again', {}, error);
      throw Problem.unavailable(phrase('mail-not-handled'));
    });
    this.log.info('A mail came in', { outcome });
    return outcome;
  }

  private async handle({ start, hash }: RawMail): Promise<MailOutcome> {
    const mail = await this.workers.run(readIncomingMail, start);
    if (!mail) return 'not-ours';
    const { code } = mail;
    const ids = await this.repository.gameIdsStartingWith(code.idStart);
    for (const id of ids) {
      const game = await this.games.require(id);
      const seat =
        seatOfCode(game, code) ??
        (code.purpose === 'bounce' && seatOfCode({ ...game, seats: game.seats.map(withPendingLink) }, code));
      if (seat)
        return mail.kind === 'written' ? this.replies.handle(id, mail, hash) : this.note(game, seat, mail);
    }
    return ids.length > 0 ? 'ignored' : 'not-ours';
  }

  /** Acts on what a machine reports. Nothing is taken on the strength of a Message-ID. */
  private async note(game: Game, seat: Seat, mail: IncomingMail): Promise<MailOutcome> {
    const once = (transaction: Transaction): Promise<void> =>
      this.repository.markHandled(transaction, mail.identity);
    if (mail.kind === 'bounce') {
      await this.status.report(game.id, seat, mail.failure, once);
      return 'bounced';
    }
    if (mail.kind !== 'complaint' || mail.code.purpose === 'message') return 'ignored';
    await this.stopper.stop(game, seat, 'all', once);
    return 'stopped';
  }
}
