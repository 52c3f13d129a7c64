import { applyTurn, decideTurn, statusOf, winnerOf, type Action, type Chance } from '../../engine/index.js';
import { fairDraws, nextMix, turnHash, type SealedTurn } from '../../record/index.js';
import { refusalError } from './conflicts.js';
import type { GameEvent } from './game-events.js';
import { hasListeners, seatStatusOf, type Deadline, type Game, type Seat } from './game.js';
import { nextAlarm, resetClock, startClock, STOPPED } from './turn-clock.js';
import { stateView } from './views.js';

/** What one commit may hold. The scheduler plays the rest. */
const MOST_FOLLOW_UPS = 200;
const MOST_THROWS = 1000;

/** All that one commit writes. */
export interface GameChange {
  /** With its version raised by one. */
  readonly game: Game;
  readonly at: Date;
  readonly turns: readonly SealedTurn[];
  /** Those that changed. */
  readonly seats: readonly Seat[];
  /** Empty when nobody listens. */
  readonly events: readonly GameEvent[];
  readonly wakeAt: Date | null;
}

interface PlayerInput {
  readonly clientSeed?: string | undefined;
  readonly throws?: Chance['reported'];
}

/** A change to a game in the making. Every change goes through one, and it touches no database. */
export class GameDraft {
  game: Game;
  private readonly turns: SealedTurn[] = [];
  private readonly happenings: { event: Omit<GameEvent, 'state'>; game: Game }[] = [];
  private newTurnInHand = false;

  constructor(
    private readonly before: Game,
    readonly now: Date,
  ) {
    this.game = before;
  }

  /** Plays a turn, or throws its refusal. */
  play(action: Action, { clientSeed: sentSeed, throws }: PlayerInput = {}): void {
    const { game } = this;
    const clientSeed = sentSeed ?? null;
    const mix = action.kind === 'roll' ? nextMix(game.mix, clientSeed) : game.mix;
    const turn = decideTurn(game, game.state, action, {
      draw: fairDraws(game.serverSeed, mix),
      reported: throws,
    });
    if ('refused' in turn) throw refusalError(this.before, turn);

    // New fields go before a spread: after one, Node 20 makes a hidden class for each object, at ten times the cost.
    const stamped = { clientSeed, playedAt: this.now.toISOString(), ...turn };
    const hash = turnHash(game.lastHash, stamped);
    this.turns.push({ hash, ...stamped });

    const state = applyTurn(game.rules, game.state, turn);
    this.game = { ...game, state, mix, lastHash: hash, winnerSeat: winnerOf(state) };
    if (state.endReason) this.update({ status: statusOf(state), ...STOPPED });
    // Another seat's resignation leaves the clock running.
    else if (game.status === 'active' && turn.seat === game.state.currentSeat) this.beginTurn();

    this.announce({ type: 'turn.played', turn: turn.number });
    if (state.endReason) this.announce({ type: 'game.finished' });
  }

  update(changes: Partial<Game>): void {
    this.game = { ...this.game, ...changes };
  }

  updateSeat(seat: number, changes: Partial<Seat>): void {
    this.update({ seats: this.game.seats.with(seat, { ...this.game.seats[seat], ...changes }) });
  }

  setDeadline(deadline: Deadline | null): void {
    this.update({
      deadline,
      ...(this.game.status === 'active' && resetClock(this.game, deadline, this.now)),
    });
  }

  announce(event: Omit<GameEvent, 'state'>): void {
    this.happenings.push({ event, game: this.game });
  }

  /** Adds all that follows by itself: the start, the server's own turns, the next alarm. Null if nothing changed. */
  finish(): GameChange | null {
    if (
      this.game.status === 'waiting' &&
      this.game.seats.every((seat) => seat.accepted || seatStatusOf(this.game, seat) === 'left')
    ) {
      this.update({ status: 'active' });
      this.beginTurn();
      this.announce({ type: 'game.started' });
    }

    const serverHasMore = this.playAutomaticTurns();
    if (this.game === this.before && this.happenings.length === 0) return null;

    const { status, state } = this.game;
    if (
      status === 'active' &&
      state.currentSeat !== null &&
      !serverHasMore &&
      (this.newTurnInHand || automaticAction(this.before))
    ) {
      this.announce({ type: 'turn.awaiting', seat: state.currentSeat });
    }
    return {
      game: { ...this.game, version: this.before.version + 1 },
      at: this.now,
      turns: this.turns,
      seats: this.game.seats.filter((seat) => seat !== this.before.seats[seat.seat]),
      events: hasListeners(this.game)
        ? this.happenings.map(({ event, game }) => ({ state: stateView(game), ...event }))
        : [],
      wakeAt: serverHasMore ? this.now : nextAlarm(this.game),
    };
  }

  private beginTurn(): void {
    this.update(startClock(this.game, this.now));
    this.newTurnInHand = true;
  }

  /** Gives true if it had to stop with more to play. */
  private playAutomaticTurns(): boolean {
    for (let played = 0; ; played++) {
      const action = automaticAction(this.game);
      if (!action) return false;
      const throws = this.game.state.throws - this.before.state.throws;
      if (played === MOST_FOLLOW_UPS || throws + this.game.rules.bonusLimit > MOST_THROWS) return true;
      this.play(action);
    }
  }
}

/** The turn in hand, if it is the server's to play. */
export function automaticAction({ status, state, seats }: Game): Action | null {
  const seat = state.currentSeat;
  if (status !== 'active' || seat === null) return null;
  if (state.pieces[seat].skipTurns > 0) return { kind: 'skip', seat, playedBy: 'server' };
  if (seats[seat].kind === 'bot') return { kind: 'roll', seat, playedBy: 'bot' };
  return seats[seat].autopilot ? { kind: 'roll', seat, playedBy: 'autopilot' } : null;
}
