import { Injectable } from '@nestjs/common';
import { hash } from 'node:crypto';
import { GameQueries, type Game, type Seat } from '../../../games/index.js';
import { Log, Problem, WorkerPool } from '../../../platform/index.js';
import { DeliveryStatus } from '../delivery-status.js';
import type { MailOutcome } from './inbound.dto.js';
import type { IncomingMail } from './reading/read-mail.js';
import { readIncomingMail } from './reading/read-mail.task.js';
import { AlreadyHandled, RepliesRepository } from './replies.repository.js';
import { RepliesService } from './replies.service.js';
import { withPendingLink } from './reply-addresses.js';
import { seatOfCode } from './reply-code.js';

export const LARGEST_MAIL = 10 * 1024 * 1024;

/** Takes mail from either way in, finds whose it is, and hands it on as a reply or as a bounce. */
@Injectable()
export class InboundService {
  constructor(
    private readonly workers: WorkerPool,
    private readonly games: GameQueries,
    private readonly status: DeliveryStatus,
    private readonly replies: RepliesService,
    private readonly repository: RepliesRepository,
    private readonly log: Log,
  ) {}

  /** If this throws, the message must be given again, which is always safe. `rawHash` is that of the whole message. */
  async receive(raw: Buffer, rawHash = hash('sha256', raw)): Promise<MailOutcome> {
    const mail = await this.read(raw);
    const outcome = mail ? await this.handle(mail, rawHash).catch(unlessRepeated) : 'not-ours';
    this.log.info('A mail came in', { outcome });
    return outcome;
  }

  private async read(raw: Buffer): Promise<IncomingMail | null> {
    try {
      return await this.workers.run(readIncomingMail, raw);
    } catch (error) {
      // A message that takes a thread's whole memory would do so at every delivery.
      if (error instanceof Problem && error.code === 'too-complex') return null;
      throw error;
    }
  }

  private async handle(mail: IncomingMail, rawHash: string): Promise<MailOutcome> {
    const { code, kind } = mail;
    const ids = await this.repository.gameIdsStartingWith(code.idStart);
    for (const id of ids) {
      const game = await this.games.require(id);
      const seat =
        seatOfCode(game, code) ??
        (code.purpose === 'bounce' && seatOfCode({ ...game, seats: game.seats.map(withPendingLink) }, code));
      if (!seat) continue;
      if (code.purpose === 'bounce')
        return kind === 'final-bounce' ? this.bounce(game, seat, mail) : 'ignored';
      return kind === 'written' ? this.replies.handle(id, mail, rawHash) : 'ignored';
    }
    return ids.length > 0 ? 'ignored' : 'not-ours';
  }

  private async bounce(game: Game, seat: Seat, mail: IncomingMail): Promise<MailOutcome> {
    await this.status.report(game.id, seat, 'refused', (transaction) =>
      this.repository.markHandled(transaction, mail.identity),
    );
    return 'bounced';
  }
}

function unlessRepeated(error: unknown): MailOutcome {
  if (error instanceof AlreadyHandled) return 'repeated';
  throw error;
}
