import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  GamePicturesService,
  GameQueries,
  lastTurnOf,
  playUrlOf,
  seatTokenOf,
  type Game,
  type Seat,
} from '../../games/index.js';
import { playerBehind } from '../../notifications/index.js';
import {
  after,
  Clock,
  Config,
  done,
  MINUTE,
  Outbox,
  postponed,
  retried,
  type Job,
  type Outcome,
} from '../../platform/index.js';
import { addressKey, PlayersService } from '../../players/index.js';
import { gameLetter } from './letters/game-letter.js';
import { GAME_MAILS } from './letters/game-mails.js';
import type { GameMail } from './letters/occasion.js';
import { GAME_MAIL, type GameMailJob } from './mail-jobs.js';
import { mailConsumer, MailSender } from './sending/mail-sender.js';
import { MailRepository } from './mail.repository.js';
import { unsubscribeCode } from './unsubscribe/unsubscribe-code.js';
import { UnsubscriptionsRepository } from './unsubscribe/unsubscriptions.repository.js';

/** The least time between a seat's "your turn" mails, and between its reminders. */
const SPACING = 10 * MINUTE;
/** Two rounds of the fullest table. */
const MOST_TURNS_TOLD = 32;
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
    private readonly pictures: GamePicturesService,
    private readonly players: PlayersService,
    private readonly mail: MailRepository,
    private readonly unsubscriptions: UnsubscriptionsRepository,
    private readonly sender: MailSender,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  onModuleInit(): void {
    this.outbox.consume(mailConsumer<GameMailJob>(GAME_MAIL, (job, stopping) => this.send(job, stopping)));
  }

  private async send(job: Job<GameMailJob>, stopping: AbortSignal): Promise<Outcome> {
    const { kind, nextTurn } = job.payload;
    const entry: GameMail = GAME_MAILS[kind];
    const [game] = await this.games.findAll([job.gameId ?? '']);
    if (!game) return job.attempts < ATTEMPTS_WITHOUT_GAME ? retried(job, this.clock.now()) : done(job);
    const seat = job.payload.seat === null ? null : game.seats[job.payload.seat];
    const last = lastTurnOf(game);
    const recentTurns = await this.games.turns(game.id, Math.max(0, last - MOST_TURNS_TOLD), last);
    const hostName = (game.hostId && (await this.players.find(game.hostId))?.name) ?? null;
    const now = this.clock.now();
    const occasion = { game, seat, nextTurn, hostName, recentTurns, now };
    const to = entry.holds(occasion) && (await this.addressOf(game, seat));
    if (!to) return done(job);

    if (await this.unsubscriptions.scopeOf(addressKey(to), game.id)) {
      if (seat) await this.mail.setStatus(game.id, seat, 'unsubscribed');
      return done(job);
    }

    if (kind === 'invitation' && seat?.kind === 'player' && (await this.wouldFlood(to, job)))
      return done(job);

    if (seat && entry.spaced) {
      const slot = {
        gameId: game.id,
        seat: seat.seat,
        kind,
        turnNumber: nextTurn,
        heldUntil: after(now, SPACING),
      };
      const freeAt = await this.mail.takeSlot(slot, now);
      if (freeAt) return postponed(job, freeAt);
    }

    const { publicUrl } = this.config;
    const token = seat && seatTokenOf(game, seat);
    const letter = gameLetter(entry, occasion, {
      playUrl: token ? playUrlOf(publicUrl, game.id, token) : `${publicUrl}/play/${game.id}`,
      unsubscribeUrl: `${publicUrl}/unsubscribe/${unsubscribeCode(game, addressKey(to))}`,
    });
    const identity = `${game.id}/${job.id}/${seat?.linkVersion}`;
    const mail = { to, letter, picture: await this.pictureOf(game, job), identity, thread: game.id };
    const { status, outcome } = await this.sender.send(job, mail, stopping);
    if (seat) await this.mail.setStatus(game.id, seat, status);
    return outcome;
  }

  private async addressOf(game: Game, seat: Seat | null): Promise<string | null> {
    if (seat?.email) return seat.email;
    const playerId = seat ? playerBehind(game, seat) : game.hostId;
    const player = playerId === null ? undefined : await this.players.find(playerId);
    return player?.emailConfirmedAt ? player.email : null;
  }

  /** Inviting a player by id spends no quota, since the host names no address. Past the quota, only the mail is left out. */
  private async wouldFlood(email: string, { attempts }: Job): Promise<boolean> {
    const { rateLimit, quotas } = this.config;
    return rateLimit > 0 && attempts === 0 && !(await this.mail.allowsInvitation(email, quotas.recipient));
  }

  private async pictureOf(game: Game, { attempts }: Job): Promise<Buffer | undefined> {
    try {
      return await this.pictures.png(game);
    } catch (error) {
      if (attempts < ATTEMPTS_WITH_PICTURE) throw error;
      return undefined;
    }
  }
}
