import type { GameStateDto } from './game.dto.js';

/** The outbox topic of what happens at games. One job holds all the events of one commit, in order. */
export const GAME_EVENTS = 'game-events';

export interface GameEvent {
  readonly type:
    | 'game.invited'
    | 'game.started'
    | 'turn.played'
    | 'turn.awaiting'
    | 'turn.reminder'
    | 'game.finished'
    /** The host asked for the link of an accepted seat to be mailed again. */
    | 'seat.link-renewed';
  /** The seat that is invited, awaited, reminded or given a new link. */
  readonly seat?: number;
  /** The number of the turn that was played. */
  readonly turn?: number;
  /** Just after the event. */
  readonly state: GameStateDto;
}

export interface GameEventsJob {
  readonly events: readonly GameEvent[];
}
