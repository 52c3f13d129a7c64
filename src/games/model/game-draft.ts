import { isDeepStrictEqual } from 'node:util';
import {
  applyTurn,
  chasersAfter,
  decideTurn,
  missedTurnKind,
  roundOf,
  statusOf,
  turnsOwed,
  winnerOf,
  type Action,
  type Chance,
  type Piece,
} from '../../engine/index.js';
import type { Allowance } from '../../platform/index.js';
import { fairDraws, nextMix, turnHash } from '../../record/index.js';
import { automaticActionOf, automaticSeatsOf, awaitedSeatsOf, dueAtOf } from './awaited.js';
import { refusalError } from './conflicts.js';
import type { Announcement, GameEvent } from './game-events.js';
import {
  hasListeners,
  isAtTable,
  isServerRoll,
  rollsByItself,
  seatStatusOf,
  type Deadline,
  type Game,
  type Seat,
  type StoredTurn,
  type WayOut,
} from './game.js';
import { nextMail, type MailChange } from './seat-mail.js';
import { earliest, extendClock, nextAlarm, startClock, STOPPED, type TurnClock } from './turn-clock.js';
import { eventStateView } from './views.js';

/** What one commit may hold. The scheduler plays the rest. */
const MOST_FOLLOW_UPS = 200;
const MOST_THROWS = 1000;

/** A new row of a manager's own table, by the names of its columns. */
export interface ManagersRow {
  readonly table: string;
  readonly columns: object;
}

/** All that one commit writes. */
export interface GameChange {
  /** With its version raised by one. */
  readonly game: Game;
  readonly at: Date;
  readonly turns: readonly StoredTurn[];
  /** The seats that changed. */
  readonly seats: readonly Seat[];
  /** Whether any of the game's `Details` did. A turn's write leaves those columns out. */
  readonly detailsChanged: boolean;
  /** Empty when nobody listens. */
  readonly events: readonly GameEvent[];
  readonly wakeAt: Date | null;
  readonly rows?: readonly ManagersRow[];
}

/** What the host can change of a game. `hostId` changes only to null, when the host is erased. */
export type Details = Pick<
  Game,
  'hostId' | 'name' | 'metadata' | 'visibility' | 'wasPublic' | 'timeZone' | 'deadline'
>;

export interface PlayerInput {
  readonly clientSeed?: string | undefined;
  readonly throws?: Chance['reported'];
  readonly onBehalf?: boolean | undefined;
}

/** A change to a game in the making. Every change goes through one, and it touches no database. */
export class GameDraft {
  game: Game;
  /** The turns that have been played on it so far. */
  readonly turns: StoredTurn[] = [];
  /** Inserted by the change's own statement. That can join a batch, which a transaction for an `Alongside` cannot. */
  readonly rows: ManagersRow[] = [];
  private readonly announced: { event: Announcement; game: Game }[] = [];
  private detailsChanged = false;
  /** The clock of a turn or round that began in this draft. It is worked out once, since rest days make that slow. */
  private newClock?: TurnClock;

  /** @param botAllowance how many turns the server may still roll; absent when there is no limit. */
  constructor(
    readonly before: Game,
    readonly now: Date,
    private readonly botAllowance?: Allowance,
  ) {
    this.game = before;
  }

  /** Plays a turn, or throws its refusal. */
  play(action: Action, { clientSeed: sentSeed, throws, onBehalf }: PlayerInput = {}): void {
    const { game } = this;
    const clientSeed = game.clientSeedsIgnored ? null : (sentSeed ?? null);
    const mix = action.kind === 'roll' ? nextMix(game.mix, clientSeed) : game.mix;
    const turn = decideTurn(game, game.state, action, {
      draw: fairDraws(game.serverSeed, mix),
      reported: throws,
    });
    if ('refused' in turn) throw refusalError(this.before, turn);

    // New fields go before a spread: after one, Node 20 makes a hidden class for each object, at ten times the cost.
    const stamped = { clientSeed, playedAt: this.now.toISOString(), ...turn };
    const hash = turnHash(game.lastHash, stamped);
    const state = applyTurn(game.rules, game.state, turn);
    this.turns.push({ hash, onBehalf, chasers: chasersAfter(game, state, turn), ...stamped });

    this.game = { ...game, state, mix, lastHash: hash, winnerSeat: winnerOf(state) };
    this.moveClockOn(game, turn);
    if (turn.seat !== null && state.pieces[turn.seat].status === 'left')
      this.updateSeat(turn.seat, { leftBecause: wayOut(turn, state.pieces[turn.seat], onBehalf) });

    this.announce({ type: 'turn.played', turn: turn.number });
    if (turn.kind === 'forfeit' && turn.playedBy === 'deadline')
      this.announce({ type: 'seat.forfeited', seat: turn.seat ?? undefined });
    if (state.endReason) this.announce({ type: 'game.finished', endReason: state.endReason });
  }

  /** Whether the seat owes a turn in that round. In rotation there is no round, and this is false. */
  owesIn(round: number | null, seat: number): boolean {
    const { rules, state } = this.game;
    return round !== null && round === this.round && turnsOwed(rules, state, seat) > 0;
  }

  get round(): number | null {
    return roundOf(this.game.rules, this.game.state);
  }

  /** Whether this commit can take all that the seat owes. An empty one always can. */
  hasRoomFor(seat: number, turnsBefore = 0): boolean {
    const { rules, state } = this.game;
    const owed = turnsOwed(rules, state, seat);
    const throws = state.throws - this.before.state.throws + owed * rules.bonusLimit;
    const turns = this.turns.length - turnsBefore + owed;
    return this.turns.length === 0 || (turns <= MOST_FOLLOW_UPS && throws <= MOST_THROWS);
  }

  update(changes: Partial<Omit<Game, keyof Details>>): void {
    this.game = { ...this.game, ...changes };
  }

  updateSeat(seat: number, changes: Partial<Seat>): void {
    this.update({ seats: this.game.seats.with(seat, { ...this.game.seats[seat], ...changes }) });
  }

  /** Gives whether the seat's mail is now in another state. */
  changeMail(seat: number, change: MailChange): boolean {
    const { mail } = this.game.seats[seat];
    const next = nextMail(mail, change);
    if (next !== mail) this.updateSeat(seat, { mail: next });
    return next !== mail;
  }

  updateDetails(changes: Partial<Details>): void {
    this.game = { ...this.game, ...changes };
    this.detailsChanged = true;
  }

  setDeadline(deadline: Deadline | null): void {
    const isNews = !isDeepStrictEqual(deadline, this.game.deadline);
    this.updateDetails({ deadline });
    if (this.game.status === 'active') this.update(extendClock(this.game, this.now));
    if (isNews) this.announce({ type: 'game.deadline-changed' });
  }

  announce(event: Announcement): void {
    this.announced.push({ event, game: this.game });
  }

  /** Adds all that follows by itself: the start, the server's own turns, the next alarm. Null if nothing changed. */
  finish(): GameChange | null {
    if (this.game.status === 'waiting') this.startIfReady();
    const serverGoesOnAt = this.playAutomaticTurns();
    if (this.game === this.before && this.announced.length === 0) return null;
    this.announceAwaited();
    this.eraseOrphanedReason();

    const { game, before, announced } = this;
    return {
      game: { ...game, version: before.version + 1, lastEvent: before.lastEvent + announced.length },
      at: this.now,
      turns: this.turns,
      rows: this.rows,
      seats: game.seats.filter((seat) => seat !== before.seats[seat.seat]),
      detailsChanged: this.detailsChanged,
      // A listener who has just lost their seat is still to be told so.
      events:
        hasListeners(game) || hasListeners(before)
          ? announced.map(({ event, game }, index) => ({
              sequence: before.lastEvent + index + 1,
              state: eventStateView(game, event),
              ...event,
            }))
          : [],
      wakeAt: earliest([serverGoesOnAt, nextAlarm(game)]),
    };
  }

  /** `earlier` is the game as the turn found it. Another seat's resignation leaves the clock running. */
  private moveClockOn(earlier: Game, { kind, seat }: Action): void {
    const { state } = this.game;
    if (state.endReason)
      return this.update({ status: statusOf(state), endedAt: this.now, pause: null, ...STOPPED });
    if (earlier.status !== 'active') return;

    if (kind === 'roll' && seat !== null && earlier.seats[seat].spared) {
      this.updateSeat(seat, { spared: false });
      if (!dueAtOf(earlier)) this.update(extendClock(this.game, this.now));
    }
    // A clock that has waited for anyone to play (see `missDeadline`) gives the others a full deadline from here.
    if (kind === 'roll' && earlier.deadline && !earlier.promisedAt) return this.beginTurn();
    const round = roundOf(earlier.rules, earlier.state);
    if (round === null ? seat === earlier.state.currentSeat : round !== this.round) this.beginTurn();
  }

  private eraseOrphanedReason(): void {
    const { pause, hostId, seats } = this.game;
    if (pause?.reason && (pause.by === null ? hostId === null : !isAtTable(seats[pause.by])))
      this.update({ pause: { ...pause, reason: null } });
  }

  private beginTurn(): void {
    this.newClock ??= startClock(this.game, this.now);
    this.update(this.newClock);
  }

  private startIfReady(): void {
    const absent = this.game.seats.filter(
      (seat) => !seat.accepted && seatStatusOf(this.game, seat) !== 'left',
    );
    if (absent.length > 0) {
      const remindAt = earliest(absent.map(({ answerBy }) => answerBy));
      if (remindAt?.getTime() !== this.game.remindAt?.getTime()) this.update({ remindAt });
      return;
    }
    this.update({ status: 'active', startedAt: this.now });
    this.beginTurn();
    this.announce({ type: 'game.started' });
  }

  /** If it has to stop with more to play, gives when the scheduler can go on. */
  private playAutomaticTurns(): Date | null {
    const { botAllowance: allowance } = this;
    const turnsBefore = this.turns.length;
    for (;;) {
      const seats = automaticSeatsOf(this.game);
      if (seats.length === 0) return null;
      const botsWait = allowance && this.turns.filter(isServerRoll).length >= allowance.left;
      const seat = seats.find((seat) => !botsWait || !rollsByItself(this.game.seats[seat]));
      if (seat === undefined) return allowance?.resetsAt ?? this.now;
      if (!this.hasRoomFor(seat, turnsBefore)) return this.now;

      const { round } = this;
      let action = automaticActionOf(this.game, seat);
      while (action) {
        this.play(action);
        action = this.owesIn(round, seat) ? automaticActionOf(this.game, seat) : null;
      }
    }
  }

  private announceAwaited(): void {
    const known = this.newClock ? [] : awaitedSeatsOf(this.before);
    const seats = awaitedSeatsOf(this.game).filter((seat) => !known.includes(seat));
    // The clock may have run while the seat's turn was the server's to play.
    if (!this.newClock && seats.length > 0) this.update(extendClock(this.game, this.now));
    for (const seat of seats) this.announce({ type: 'turn.awaiting', seat });
  }
}

function wayOut({ kind, playedBy }: Action, piece: Piece, onBehalf: boolean | undefined): WayOut {
  if (kind === 'resign') return onBehalf ? 'taken-out' : 'resigned';
  if (playedBy === 'host') return 'absent';
  return missedTurnKind(piece, 'skip') === 'forfeit' ? 'misses' : 'deadline';
}
