import { randomBytes } from 'node:crypto';
import { dealCharacters } from '../../drawing/index.js';
import { engineVersionFor, initialState } from '../../engine/index.js';
import { after, DAY, newId, type Allowance } from '../../platform/index.js';
import { commitmentOf, setupHash } from '../../record/index.js';
import { GameDraft, type GameChange } from './game-draft.js';
import { recordSetupOf, type Game, type Occupant, type Seat } from './game.js';
import { NO_MAIL_YET } from './seat-mail.js';

/** What a host chooses, and what a rematch keeps. */
export type GamePlan = Pick<
  Game,
  | 'hostId'
  | 'hostListens'
  | 'boardId'
  | 'board'
  | 'rules'
  | 'dice'
  | 'name'
  | 'visibility'
  | 'metadata'
  | 'timeZone'
  | 'deadline'
> &
  Partial<Pick<Game, 'manager' | 'managerState' | 'wasPublic'>>;

/** How long an invitation may go unanswered before the host is told. */
export const TIME_TO_ANSWER = 3 * DAY;

/** A seat as it is when this occupant comes to it: nothing is left of whoever sat there before. */
export function seating(
  occupant: Occupant,
  now: Date,
): Omit<Seat, 'seat' | 'character' | 'linkVersion' | 'pendingLinkVersion'> {
  const answerBy = occupant.accepted || occupant.kind === 'open' ? null : after(now, TIME_TO_ANSWER);
  return {
    mail: NO_MAIL_YET,
    answerBy,
    declined: null,
    pausedSeconds: 0,
    leftBecause: null,
    ...occupant,
  };
}

/** A game's first commit: its invitations or its start, and the turns of any bots that open it. */
export function newGame(
  plan: GamePlan,
  occupants: readonly Occupant[],
  now: Date,
  botAllowance?: Allowance,
): GameChange {
  const serverSeed = randomBytes(32).toString('hex');
  const commitment = commitmentOf(serverSeed);
  const characters = dealCharacters(occupants.map(({ character }) => character));
  const seats = occupants.map((occupant, seat) => ({
    seat,
    linkVersion: 0,
    pendingLinkVersion: 0,
    ...seating(occupant, now),
    character: characters[seat],
  }));
  const setup = { ...plan, id: newId(), engine: engineVersionFor(plan.rules), commitment, seats };

  const game: Game = {
    manager: null,
    managerState: null,
    wasPublic: false,
    ...setup,
    version: 0,
    serverSeed,
    clientSeedsIgnored: false,
    linkSecret: randomBytes(32).toString('hex'),
    createdAt: now,
    status: 'waiting',
    state: initialState(plan.rules, seats.length),
    winnerSeat: null,
    mix: commitment,
    lastHash: setupHash(recordSetupOf(setup)),
    promisedAt: null,
    remindAt: null,
    pause: null,
    startedAt: null,
    endedAt: null,
    lastEvent: 0,
    rematchId: null,
  };

  const draft = new GameDraft(game, now, botAllowance);
  for (const { seat, kind, accepted } of seats) {
    // A manager seats an address with no need to accept, and its first mail is an invitation all the same.
    if (accepted ? kind === 'email' && game.manager !== null : kind !== 'open')
      draft.announce({ type: 'game.invited', seat });
  }
  return {
    game,
    at: now,
    turns: [],
    events: [],
    wakeAt: null,
    detailsChanged: false,
    ...draft.finish(),
    seats,
  };
}
