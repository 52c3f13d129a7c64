import type { Game, Said, Seat } from '../../games/index.js';
import type { NewJob } from '../../platform/index.js';
import type { GameMailKind } from './letters/game-mails.js';
import type { Cause } from './letters/mail-context.js';

export const GAME_MAIL = 'game-mail';

export interface GameMailJob extends Cause {
  readonly kind: GameMailKind;
}

/** The answers to a reply that no event causes. */
export type AnswerKind = Extract<
  GameMailKind,
  | 'accepted'
  | 'standing'
  | 'manual-dice'
  | 'help'
  | 'say-roll'
  | 'say-done'
  | 'too-soon'
  | 'misdirected'
  | 'stopped'
>;

export function answerJob(
  game: Game,
  { seat, linkVersion }: Seat,
  kind: AnswerKind,
  said: Said,
): NewJob<GameMailJob> {
  // An acceptance comes before every event of play, so a "your turn" that has gone already makes its answer needless.
  return mailJob(game, {
    kind,
    seat,
    linkVersion,
    nextTurn: 1,
    said,
    ...(kind === 'accepted' && { sequence: 0 }),
  });
}

/** Sends a seat its present link, once its mail is on again. */
export function linkJob(game: Game, { seat, linkVersion, accepted }: Seat): NewJob<GameMailJob> {
  return mailJob(game, { kind: accepted ? 'mail-on' : 'invitation', seat, linkVersion, nextTurn: 1 });
}

export function mailJob({ id: gameId, hostId }: Game, payload: GameMailJob): NewJob<GameMailJob> {
  return {
    topic: GAME_MAIL,
    lane: `${gameId}/${payload.seat ?? 'host'}`,
    owner: hostId ?? '',
    gameId,
    payload,
  };
}
