import { GAME_EVENT_TYPES, type Game, type GameEvent, type Said, type Seat } from '../../games/index.js';
import { playerBehind } from '../../notifications/index.js';
import type { NewJob } from '../../platform/index.js';
import { GAME_MAILS, type GameMailKind } from './letters/game-mails.js';
import type { Cause } from './letters/mail-context.js';

export const GAME_MAIL = 'game-mail';

export interface GameMailJob extends Cause {
  readonly kind: GameMailKind;
}

/** The answers to a reply that no event causes. */
export type AnswerKind = Extract<
  GameMailKind,
  'accepted' | 'standing' | 'manual-dice' | 'help' | 'say-roll' | 'misdirected' | 'stopped'
>;

const KIND_BY_EVENT = new Map(
  (Object.keys(GAME_MAILS) as GameMailKind[]).map((kind) => [GAME_MAILS[kind].event, kind]),
);

/** The mail that the events of one commit cause. `confirmed` has the ids of the players who can be written to. */
export function mailJobsOf(
  game: Game,
  events: readonly GameEvent[],
  confirmed: ReadonlySet<string>,
): NewJob<GameMailJob>[] {
  const reachable = (seat: Seat | null): boolean =>
    Boolean(seat?.email) || confirmed.has((seat ? playerBehind(game, seat) : game.hostId) ?? '');

  // One mail of a kind tells a reader of all such events in the commit.
  const mails = new Map<string, GameMailJob>();
  for (const event of events) {
    const { type, seat: about, sequence, playerId, turn, said, state } = event;
    const kind = KIND_BY_EVENT.get(type);
    if (!kind) continue;
    const readers =
      GAME_MAILS[kind].sentTo === 'former-player' ? [null] : readersOf(game, event).filter(reachable);
    for (const seat of readers.map((reader) => reader?.seat ?? null))
      mails.set(`${kind}/${seat}`, {
        kind,
        seat,
        nextTurn: state.nextTurn,
        sequence,
        about,
        playerId,
        turn,
        said,
      });
  }

  // The answer to a roll says whose turn it is, or who won, so it takes the place of those mails.
  // The deadline that a game gets when its host leaves is told in the mail about that.
  return [...mails.values()]
    .filter(({ kind, seat }) => !((kind === 'turn' || kind === 'result') && mails.has(`rolled/${seat}`)))
    .filter(({ kind, seat }) => !(kind === 'deadline-changed' && mails.has(`host-left/${seat}`)))
    .map((mail) => jobOf(game, mail));
}

export function answerJob(
  game: Game,
  { seat, linkVersion }: Seat,
  kind: AnswerKind,
  said: Said,
): NewJob<GameMailJob> {
  // An acceptance comes before every event of play, so a "your turn" that has gone already makes its answer needless.
  return jobOf(game, {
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
  return jobOf(game, { kind: accepted ? 'mail-on' : 'invitation', seat, linkVersion, nextTurn: 1 });
}

function jobOf({ id: gameId, hostId }: Game, payload: GameMailJob): NewJob<GameMailJob> {
  return {
    topic: GAME_MAIL,
    lane: `${gameId}/${payload.seat ?? 'host'}`,
    owner: hostId ?? '',
    gameId,
    payload,
  };
}

/** Null is a host with no seat, who gets one mail for the table however many guests there are. */
function readersOf({ seats, hostId }: Game, { type, seat }: GameEvent): (Seat | null)[] {
  const { to } = GAME_EVENT_TYPES[type];
  if (to === 'seat') return seat === undefined ? [] : [seats[seat]];
  const host = seats.find(({ playerId }) => playerId !== null && playerId === hostId) ?? null;
  if (to === 'host') return [host];
  return [...seats.filter((each) => each.accepted && each.kind !== 'guest' && each !== host), host];
}
