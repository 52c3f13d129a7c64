import { Injectable } from '@nestjs/common';
import { GameQueries } from '../../games/index.js';
import {
  after,
  Clock,
  done,
  Outbox,
  postponed,
  retried,
  SECOND,
  type Job,
  type Outcome,
} from '../../platform/index.js';
import { GameMailer, hasLeft } from './game-mailer.js';
import { GAME_MAIL, type GameMailJob } from './mail-jobs.js';
import { MailRepository } from './mail.repository.js';
import { mailConsumer, type Attempt } from './sending/mail-sender.js';
import { slotOf } from './spacing.js';

/** About an hour of back-off, in which a game that cannot be read may be mended. */
const ATTEMPTS_WITHOUT_GAME = 12;

/** Takes the mail of games from the outbox, and decides when each goes. */
@Injectable()
export class GameMailQueue {
  constructor(
    private readonly games: GameQueries,
    private readonly mailer: GameMailer,
    private readonly slots: MailRepository,
    private readonly clock: Clock,
    outbox: Outbox,
  ) {
    outbox.consume(mailConsumer<GameMailJob>(GAME_MAIL, (job, stopping) => this.handle(job, stopping)));
  }

  private async handle(job: Job<GameMailJob>, stopping: AbortSignal): Promise<Outcome> {
    const [game] = await this.games.findAll([job.gameId ?? '']);
    if (!game) return job.attempts < ATTEMPTS_WITHOUT_GAME ? retried(job, this.clock.now()) : done(job);
    const due = await this.mailer.dueMailOf(job, game);
    if (!due) return done(job);

    if (due.mail.pace === 'capped' && job.attempts === 0) {
      const seconds = await this.slots.secondsOverCap(game.id);
      if (seconds > 0) return postponed(job, after(due.context.now, seconds * SECOND));
    }

    const slot = slotOf(job, due.mail, due.context);
    const heldUntil = slot && (await this.slots.takeSlot(slot, due.context.now));
    if (heldUntil === 'told') return done(job);
    if (heldUntil && due.mail.pace === 'spaced') return postponed(job, heldUntil);

    let attempt: Attempt | undefined;
    try {
      attempt = await this.mailer.send(job, due, stopping);
      return attempt.outcome;
    } finally {
      if (slot && !(attempt && hasLeft(attempt))) await this.slots.giveBackSlot(slot);
    }
  }
}
