import {
  applyTurn,
  chasersAfter,
  decideTurn,
  DEFAULT_BOARD_ID,
  initialState,
  LIMITS,
  narrate,
  roundOf,
  winnerOf,
  type Action,
  type BoardInput,
  type Chance,
  type Dice,
  type EndReason,
  type GameState,
  type Rules,
  type Turn,
} from '../engine/index.js';
import type { Roller } from './dice.js';
import { setupOf, type BoardSetup } from './setup.js';

export interface GameOptions {
  /** A definition, or the id of a built-in board. The default is `standard`. */
  readonly board?: BoardInput | string;
  /** Their names, in the order of play. */
  readonly players: readonly string[];
  readonly rules?: Partial<Rules>;
  /** The default is the board's own dice, which are fair unless it says otherwise. */
  readonly dice?: Partial<Dice> | Roller;
}

export interface PlayedTurn extends Turn {
  readonly text: string;
}

export interface GameResult {
  readonly winner: string | null;
  readonly places: (number | null)[];
  readonly endReason: EndReason;
}

export interface GameEvents {
  turn: PlayedTurn;
  finish: GameResult;
}

type Listener<Event extends keyof GameEvents> = (payload: GameEvents[Event]) => void;

/** A game in memory: it keeps the state that `decideTurn` and `applyTurn` leave to their caller. */
export class Game {
  readonly players: readonly string[];
  readonly setup: BoardSetup;
  #state: GameState;
  readonly #roller: Roller | undefined;
  // Not Node's EventEmitter, so that `ladderpost/engine` runs in a browser too.
  readonly #listeners: { [Event in keyof GameEvents]: Listener<Event>[] } = { turn: [], finish: [] };

  /** Throws `InvalidBoard` if the board, the rules and the dice cannot be played. */
  constructor({ board = DEFAULT_BOARD_ID, players, rules, dice }: GameOptions) {
    const { min, max } = LIMITS.seats;
    if (!isListOfNames(players) || players.length < min || players.length > max)
      throw new RangeError(`players must be a list of ${min} to ${max} names, such as ['Ada', 'Ben'].`);

    this.players = [...players];
    this.#roller = isRoller(dice) ? dice : undefined;
    this.setup = setupOf(board, { rules, dice: isRoller(dice) ? { source: 'fair' } : dice });
    this.#state = initialState(this.setup.rules, players.length);
  }

  get state(): GameState {
    return this.#state;
  }

  /** By seat. 0 is off the board. */
  get cells(): number[] {
    return this.#state.pieces.map(({ cell }) => cell);
  }

  /** By seat; null for one that has no place. */
  get places(): (number | null)[] {
    return this.#state.pieces.map(({ place }) => place);
  }

  /** The index in `players` of whoever plays next; null once the game is over. */
  get currentSeat(): number | null {
    return this.#state.currentSeat;
  }

  /** Null in strict rotation. */
  get round(): number | null {
    return roundOf(this.setup.rules, this.#state);
  }

  get winner(): string | null {
    const seat = winnerOf(this.#state);
    return seat === null ? null : this.players[seat];
  }

  on<Event extends keyof GameEvents>(event: Event, listener: Listener<Event>): this {
    if (!Object.hasOwn(this.#listeners, event))
      throw new RangeError(`A game has the events turn and finish, and no "${event}".`);
    this.#listeners[event].push(listener);
    return this;
  }

  /**
   * Plays the current seat's turn, or skips it if the seat must. With manual dice, give the `throws`.
   * A turn that cannot be played throws, and changes nothing.
   */
  playTurn(throws?: Chance['reported']): PlayedTurn {
    const { setup } = this;
    const turn = decideTurn(setup, this.#state, this.#nextAction(), {
      draw: (total) => Math.floor(Math.random() * total),
      face: this.#roller?.roll.bind(this.#roller),
      reported: throws,
    });
    if ('refused' in turn) throw new Error(turn.detail);

    this.#state = applyTurn(setup.rules, this.#state, turn);
    const { pieces, endReason } = this.#state;
    const { deck, labels } = setup.board;
    const chasers = chasersAfter(setup, this.#state, turn);
    const played = {
      text: narrate({ ...turn, chasers }, { names: this.players, deck, labels, pieces }),
      ...turn,
    };
    this.#emit('turn', played);
    if (endReason) this.#emit('finish', { winner: this.winner, places: this.places, endReason });
    return played;
  }

  /** Gives the winner, which is null only if the game reached the turn limit without one. */
  playToEnd(): string | null {
    while (!this.#state.endReason) this.playTurn();
    return this.winner;
  }

  #nextAction(): Action {
    const { currentSeat: seat, pieces } = this.#state;
    const mustSkip = seat !== null && pieces[seat].skipTurns > 0;
    return mustSkip ? { kind: 'skip', seat, playedBy: 'server' } : { kind: 'roll', seat, playedBy: 'player' };
  }

  #emit<Event extends keyof GameEvents>(event: Event, payload: GameEvents[Event]): void {
    for (const listener of this.#listeners[event]) listener(payload);
  }
}

function isListOfNames(players: unknown): boolean {
  return Array.isArray(players) && players.every((name) => typeof name === 'string');
}

function isRoller(dice: GameOptions['dice']): dice is Roller {
  return typeof (dice as Partial<Roller> | undefined)?.roll === 'function';
}
