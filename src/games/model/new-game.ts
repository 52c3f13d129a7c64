import { randomBytes } from 'node:crypto';
import { ENGINE_VERSION, initialState } from '../../engine/index.js';
import { newId } from '../../platform/index.js';
import { commitmentOf, setupHash } from '../../record/index.js';
import { GameDraft, type GameChange } from './game-draft.js';
import { recordSetupOf, type Game, type Occupant } from './game.js';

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
  | 'deadline'
>;

/** A game's first commit: its invitations or its start, and the turns of any bots that open it. */
export function newGame(plan: GamePlan, occupants: readonly Occupant[], now: Date): GameChange {
  const serverSeed = randomBytes(32).toString('hex');
  const commitment = commitmentOf(serverSeed);
  const seats = occupants.map((occupant, seat) => ({ ...occupant, seat, linkVersion: 0, mailStatus: null }));
  const setup = { ...plan, id: newId(), engine: ENGINE_VERSION, commitment, seats };

  const game: Game = {
    ...setup,
    version: 0,
    serverSeed,
    linkSecret: randomBytes(32).toString('hex'),
    createdAt: now,
    status: 'waiting',
    state: initialState(plan.rules, seats.length),
    winnerSeat: null,
    mix: commitment,
    lastHash: setupHash(recordSetupOf(setup)),
    promisedAt: null,
    remindAt: null,
    rematchId: null,
  };

  const draft = new GameDraft(game, now);
  for (const { seat, kind, accepted } of seats) {
    if (!accepted && kind !== 'open') draft.announce({ type: 'game.invited', seat });
  }
  return { game, at: now, turns: [], events: [], wakeAt: null, ...draft.finish(), seats };
}
