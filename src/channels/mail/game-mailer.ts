import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  GamePicturesService,
  GameQueries,
  lastTurnOf,
  playUrlOf,
  seatStatusOf,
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
  type Job,
  type Outcome,
} from '../../platform/index.js';
import { addressKey, PlayersService } from '../../players/index.js';
import type { SealedTurn } from '../../record/index.js';
import { gameLetter } from './game-letters.js';
import { GAME_MAIL, type GameMailJob } from './mail-jobs.js';
import { mailConsumer, MailSender } from './mail-sender.js';
import { MailRepository } from './mail.repository.js';
import { unsubscribeCode } from './unsubscribe-code.js';

/** The least time between a seat's "your turn" mails, and between its reminders. */
const SPACING = 10 * MINUTE;
/** Two rounds of the fullest table. */
const MOST_TURNS_TOLD = 32;
/** After these, a mail goes without its picture rather than not at all. */
const ATTEMPTS_WITH_PICTURE = 3;

/** Sends the mail of games. Each is written as it leaves, so it tells how things stand and goes only if it still should. */
@Injectable()
export class GameMailer implements OnModuleInit {
  constructor(
    private readonly outbox: Outbox,
    private readonly games: GameQueries,
    private readonly pictures: GamePicturesService,
    private readonly players: PlayersService,
    private readonly mail: MailRepository,
    private readonly sender: MailSender,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  onModuleInit(): void {
    this.outbox.consume(mailConsumer<GameMailJob>(GAME_MAIL, (job, stopping) => this.send(job, stopping)));
  }

  private async send(job: Job<GameMailJob>, stopping: AbortSignal): Promise<Outcome> {
    const { kind, nextTurn } = job.payload;
    const game = await this.games.require(job.gameId ?? '');
    const seat = job.payload.seat === null ? null : game.seats[job.payload.seat];
    const last = lastTurnOf(game);
    const recentTurns = await this.games.turns(game.id, Math.max(0, last - MOST_TURNS_TOLD), last);
    const to = isWanted(job.payload, game, seat, recentTurns) && (await this.addressOf(game, seat));
    if (!to) return done(job);

    if (await this.mail.isUnsubscribed(addressKey(to))) {
      if (seat) await this.mail.setStatus(game.id, seat, 'unsubscribed');
      return done(job);
    }

    if (kind === 'invitation' && seat?.kind === 'player' && (await this.wouldFlood(to, job)))
      return done(job);

    const now = this.clock.now();
    if (seat && (kind === 'turn' || kind === 'reminder')) {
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
    const letter = gameLetter({
      kind,
      game,
      seat,
      hostName: (game.hostId && (await this.players.find(game.hostId))?.name) ?? null,
      recentTurns,
      now,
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

function isWanted(
  { kind, nextTurn }: GameMailJob,
  game: Game,
  seat: Seat | null,
  recentTurns: readonly SealedTurn[],
): boolean {
  if (!seat) return true;
  // Two quick mendings of a seat make two jobs, which would both carry the latest link.
  const linkIsNews = seat.mailStatus !== 'sent';
  if (kind === 'invitation')
    return linkIsNews && game.status === 'waiting' && seatStatusOf(game, seat) === 'invited';
  if (!seat.accepted) return false;
  if (kind === 'link') return linkIsNews;
  if (kind === 'result') return true;

  // Others may have resigned since, which moves the number on and leaves the turn in hand.
  const hasPlayed = recentTurns.some((turn) => turn.number >= nextTurn && turn.seat === seat.seat);
  return game.status === 'active' && game.state.currentSeat === seat.seat && !hasPlayed;
}
