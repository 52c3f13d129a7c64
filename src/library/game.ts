import {
  applyTurn,
  chasersAfter,
  DEFAULT_BOARD_ID,
  initialState,
  LIMITS,
  narrate,
  roundOf,
  winnerOf,
  type Action,
  type Chance,
  type EndReason,
  type GameState,
  type Turn,
} from '../engine/index.js';
import type { Roller } from './dice.js';
import { decideOrThrow, decideRoll, type MoveRules } from './move-rules.js';
import {
  checkMoveRules,
  methodsOf,
  playerOf,
  requireKnownKeys,
  stateOf,
  type GameOptions,
  type PlayerInput,
  type SavedGame,
} from './options.js';
import { setupOf, type BoardSetup } from './setup.js';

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
  readonly setup: BoardSetup;
  #players: readonly string[] = [];
  #state: GameState;
  readonly #roller: Roller | undefined;
  readonly #moveRules: MoveRules;
  // Not Node's EventEmitter, so that `ladderpost/engine` runs in a browser too.
  readonly #listeners: { [Event in keyof GameEvents]: Listener<Event>[] } = { turn: [], finish: [] };

  /** Throws `InvalidBoard` if the board, the rules and the dice cannot be played. */
  constructor(options: GameOptions = {}) {
    requireKnownKeys(options, ['board', 'players', 'rules', 'dice', 'moveRules'], 'new Game');
    checkMoveRules(options);
    const { board = DEFAULT_BOARD_ID, players = [], rules, dice, moveRules = {} } = options;
    if (!Array.isArray(options.players ?? []))
      throw new TypeError("players must be a list, such as ['Ada', 'Ben'].");

    this.#roller = isRoller(dice) ? dice : undefined;
    this.#moveRules = moveRules;
    this.setup = setupOf(board, { rules, dice: isRoller(dice) ? { source: 'fair' } : dice });
    this.#state = { ...initialState(this.setup.rules, 0), currentSeat: null };
    for (const player of players) this.addPlayer(player);
  }

  /** Goes on with a game that `JSON.stringify` saved. Code is not saved, so `dice` and `moveRules` are given again. */
  static from(saved: SavedGame, options: Pick<GameOptions, 'dice' | 'moveRules'> = {}): Game {
    requireKnownKeys(options, ['dice', 'moveRules'], 'Game.from');
    if (!Array.isArray((saved as Partial<SavedGame> | null)?.moveRules))
      throw new TypeError('Game.from takes a saved game: JSON.parse of what JSON.stringify(game) gave.');
    const missing = saved.moveRules.filter((name) => !methodsOf(options.moveRules).includes(name));
    if (missing.length > 0)
      throw new TypeError(`The game was played with ${missing.join(' and ')}, so give its moveRules again.`);

    const board = { ...saved.board, rules: saved.rules, dice: saved.dice };
    const game = new Game({ ...options, board, players: saved.players });
    game.#state = stateOf(saved.state, game.setup.rules, game.players.length);
    return game;
  }

  toJSON(): SavedGame {
    return { ...this.setup, players: this.players, moveRules: methodsOf(this.#moveRules), state: this.state };
  }

  /** Seats a player after the others, until the first turn. */
  addPlayer(player: PlayerInput): this {
    const { rules } = this.setup;
    const { name, cell } = playerOf(player, rules);
    if (this.#state.nextTurn > 1) throw new Error(`${name} is too late: the first turn has been played.`);
    if (this.players.length === LIMITS.seats.max)
      throw new RangeError(`A game has at most ${LIMITS.seats.max} players.`);
    const alone = initialState(rules, 1);
    this.#state = { ...alone, pieces: [...this.#state.pieces, { ...alone.pieces[0], cell }] };
    this.#players = [...this.#players, name];
    return this;
  }

  /** Their names, in the order of play. */
  get players(): readonly string[] {
    return this.#players;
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
    return this.players.length > 0 ? roundOf(this.setup.rules, this.#state) : null;
  }

  get winner(): string | null {
    const seat = winnerOf(this.#state);
    return seat === null ? null : this.players[seat];
  }

  on<Event extends keyof GameEvents>(event: Event, listener: Listener<Event>): this {
    this.#listenersOf(event).push(listener);
    return this;
  }

  off<Event extends keyof GameEvents>(event: Event, listener: Listener<Event>): this {
    const listeners = this.#listenersOf(event);
    if (listeners.includes(listener)) listeners.splice(listeners.lastIndexOf(listener), 1);
    return this;
  }

  /**
   * Plays the current seat's turn, or skips it if the seat must. With manual dice, give the `throws`.
   * A turn that cannot be played throws, and changes nothing.
   */
  playTurn(throws?: Chance['reported']): PlayedTurn {
    const { setup } = this;
    if (this.players.length === 0) throw new Error("The game has no players. Add one: addPlayer('Ada').");
    const action = this.#nextAction();
    const chance: Chance = {
      draw: (total) => Math.floor(Math.random() * total),
      face: this.#roller?.roll.bind(this.#roller),
      reported: throws,
    };
    const hasMoveRules = methodsOf(this.#moveRules).length > 0;
    const turn =
      hasMoveRules && action.kind === 'roll' && action.seat !== null
        ? decideRoll(this.#moveRules, setup, this.#state, action.seat, chance)
        : decideOrThrow(setup, this.#state, action, chance);

    this.#state = applyTurn(setup.rules, this.#state, turn);
    const { pieces, endReason } = this.#state;
    const { deck, labels } = setup.board;
    const last = turn.moves.at(-1)?.effects.at(-1);
    // Only the count of turns can tell who may still catch up under rules that the engine cannot see.
    const chasers =
      hasMoveRules && last?.type === 'goal' ? last.catchers : chasersAfter(setup, this.#state, turn);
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
    // A copy, since a listener may take itself off.
    for (const listener of [...this.#listeners[event]]) listener(payload);
  }

  #listenersOf<Event extends keyof GameEvents>(event: Event): Listener<Event>[] {
    if (!Object.hasOwn(this.#listeners, event))
      throw new RangeError(`A game has the events turn and finish, and no "${event}".`);
    return this.#listeners[event];
  }
}

function isRoller(dice: GameOptions['dice']): dice is Roller {
  return typeof (dice as Partial<Roller> | undefined)?.roll === 'function';
}
