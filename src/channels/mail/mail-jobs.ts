import type { Game, GameEvent, Seat } from '../../games/index.js';
import { playerBehind } from '../../notifications/index.js';
import type { NewJob } from '../../platform/index.js';
import { GAME_MAILS, type GameMailKind } from './letters/game-mails.js';

export const GAME_MAIL = 'game-mail';

export interface GameMailJob {
  readonly kind: GameMailKind;
  /** Null for the result that goes to a host with no seat. */
  readonly seat: number | null;
  /** The game's next turn when the mail was caused. */
  readonly nextTurn: number;
}

const KINDS = Object.keys(GAME_MAILS) as GameMailKind[];

/** The mail that events cause. `confirmed` has the ids of the players who can be written to. */
export function mailJobsOf(
  game: Game,
  events: readonly GameEvent[],
  confirmed: ReadonlySet<string>,
): NewJob<GameMailJob>[] {
  const reachable = (seat: Seat | null): boolean =>
    Boolean(seat?.email) || confirmed.has((seat ? playerBehind(game, seat) : game.hostId) ?? '');

  return events.flatMap(({ type, seat, state: { nextTurn } }) => {
    const kind = KINDS.find((each) => (GAME_MAILS[each] as { event?: string }).event === type);
    if (!kind) return [];
    return (seat === undefined ? readersOfResult(game) : [game.seats[seat]])
      .filter(reachable)
      .map((reader) => ({
        topic: GAME_MAIL,
        lane: `${game.id}/${reader?.seat ?? 'host'}`,
        gameId: game.id,
        payload: { kind, seat: reader?.seat ?? null, nextTurn },
      }));
  });
}

/** The host gets one, however many guests there are. */
function readersOfResult({ seats, hostId }: Game): (Seat | null)[] {
  const seated = seats.filter(({ kind, accepted }) => accepted && kind !== 'guest');
  return seated.some(({ playerId }) => playerId === hostId) ? seated : [...seated, null];
}
