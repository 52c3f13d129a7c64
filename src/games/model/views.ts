import type { Caller } from '../../access/index.js';
import {
  isInContention,
  roundOf,
  statusOf,
  turnsOwed,
  winnerOf,
  type GameState,
} from '../../engine/index.js';
import { SECOND } from '../../platform/index.js';
import { awaitedSeatsOf, dueAtOf } from './awaited.js';
import type { Announcement } from './game-events.js';
import type { GameDto, GameStateDto, SeatDto } from './game.dto.js';
import {
  asSeenBy,
  HOST,
  isOver,
  playUrlOf,
  seatStatusOf,
  seatTokenOf,
  type Game,
  type Seat,
} from './game.js';
import { localeOf } from './locale.js';
import { heldSeat, isHost, playedSeats } from './rights.js';
import { isRefused, mailStatusOf } from './seat-mail.js';
import { pauseLeft } from './turn-clock.js';

/* Answers are built field by field, so that a secret can only get out by being named here. */

/** `currentSeat` is the caller's own awaited seat if there is one, so that a client that knows no rounds can play them. */
export function stateView(game: Game, caller: Caller | null = null): GameStateDto {
  const { status, rules, state } = game;
  const awaitedSeats = awaitedSeatsOf(game);
  const own = awaitedSeats.length > 1 ? ownAwaitedSeat(game, caller, awaitedSeats) : undefined;
  return {
    status,
    currentSeat: status === 'active' ? (own ?? awaitedSeats.at(0) ?? state.currentSeat) : null,
    awaitedSeats,
    round: roundOf(rules, state),
    nextTurn: state.nextTurn,
    cells: state.pieces.map(({ cell }) => cell),
    places: state.pieces.map(({ place }) => place),
    winnerSeat: winnerOf(state),
    dueAt: dueAtOf(game)?.toISOString() ?? null,
  };
}

/** A state that was rebuilt from turns. They tell nothing of the clock, or of who was on autopilot then. */
export function pastStateView(game: Game, state: GameState, caller: Caller | null = null): GameStateDto {
  if (state.nextTurn === game.state.nextTurn)
    return stateView(
      { ...game, state, status: game.status === 'waiting' ? 'waiting' : statusOf(state) },
      caller,
    );
  const seats = game.seats.map((seat) => ({ ...seat, autopilot: false }));
  return stateView({ ...game, state, seats, status: statusOf(state), deadline: null }, caller);
}

/** An event that calls on a seat to play shows the game as that seat sees it. */
export function eventStateView(game: Game, { type, seat }: Announcement): GameStateDto {
  const callsOnSeat = (type === 'turn.awaiting' || type === 'turn.reminder') && seat !== undefined;
  return stateView(game, callsOnSeat ? { kind: 'seat', gameId: game.id, seat } : null);
}

function ownAwaitedSeat(
  game: Game,
  caller: Caller | null,
  awaitedSeats: readonly number[],
): number | undefined {
  const held = heldSeat(game, caller)?.seat;
  if (held !== undefined && awaitedSeats.includes(held)) return held;
  return playedSeats(game, caller).find((seat) => awaitedSeats.includes(seat));
}

export function revealedSeed(game: Game): string | null {
  return isOver(game) ? game.serverSeed : null;
}

export function gameView(game: Game, caller: Caller | null): GameDto {
  const viewer = isHost(game, caller) ? HOST : (heldSeat(game, caller)?.seat ?? null);
  const { seats, pause } = asSeenBy(game, viewer);
  const yourSeats = playedSeats(game, caller);
  const mayPause = game.status === 'active' && viewer !== null;
  return {
    id: game.id,
    name: game.name,
    hostId: game.hostId,
    boardId: game.boardId,
    visibility: game.visibility,
    rules: game.rules,
    dice: game.dice,
    deadline: game.deadline,
    timeZone: game.timeZone,
    pausedUntil: game.pause?.until.toISOString() ?? null,
    pausedBy: game.pause?.by ?? null,
    pauseReason: pause?.reason ?? undefined,
    pauseSecondsLeft: mayPause ? pauseLeft(viewer === HOST ? null : seats[viewer]) / SECOND : undefined,
    commitment: game.commitment,
    clientSeedsIgnored: game.clientSeedsIgnored,
    serverSeed: revealedSeed(game),
    createdAt: game.createdAt.toISOString(),
    startedAt: game.startedAt?.toISOString() ?? null,
    endedAt: game.endedAt?.toISOString() ?? null,
    endReason: game.state.endReason,
    metadata: game.metadata,
    rematchId: game.rematchId,
    yourSeats,
    seats: seats.map((seat) => seatView(game, seat, viewer === HOST, yourSeats.includes(seat.seat))),
    ...stateView(game, caller),
  };
}

/** The game, with the tokens of those seats that the caller plays: `only` one of them, if it is given. */
export function gameViewWithTokens(game: Game, caller: Caller, publicUrl: string, only?: number): GameDto {
  const view = gameView(game, caller);
  for (const seat of view.yourSeats.filter((played) => only === undefined || played === only)) {
    // A player gets only their guests' tokens: their own seat's would outlast their signing out.
    const token =
      (caller.kind === 'seat' || game.seats[seat].kind === 'guest') && seatTokenOf(game, game.seats[seat]);
    if (token) Object.assign(view.seats[seat], { token, playUrl: playUrlOf(publicUrl, game.id, token) });
  }
  return view;
}

/** Each form in which a caller may have read the game: with its tokens, as when it was made, or with no token at all. */
export function readableViews(game: Game, caller: Caller, publicUrl: string): GameDto[] {
  return [gameViewWithTokens(game, caller, publicUrl), gameView(game, null)];
}

function seatView(game: Game, seat: Seat, forHost: boolean, forHolder: boolean): SeatDto {
  const { cell, place, placedAt, skipTurns, turns, lastTurn } = game.state.pieces[seat.seat];
  return {
    seat: seat.seat,
    name: seat.name,
    kind: seat.kind,
    character: seat.character,
    playerId: seat.playerId,
    status: seatStatusOf(game, seat),
    cell,
    place,
    ...(placedAt !== undefined && { placedAt }),
    skipTurns,
    turns,
    lastTurn,
    leftBecause: seat.leftBecause ?? undefined,
    turnsOwed: game.status === 'active' ? turnsOwed(game.rules, game.state, seat.seat) : 0,
    canWin: isInContention(game, game.state, seat.seat),
    autopilot: seat.autopilot,
    ...(forHolder && localeOf(seat)),
    ...(forHost && hostsFields(seat)),
  };
}

function hostsFields(seat: Seat): Partial<SeatDto> {
  const { email, mail, externalId, declined } = seat;
  return {
    ...(seat.language !== null && { language: seat.language }),
    ...(email !== null && { email, mailStatus: mailStatusOf(mail) }),
    ...(isRefused(mail) && { emailRefused: true }),
    ...(mail.state === 'moving' && { pendingEmail: mail.newEmail }),
    ...(externalId !== null && { externalId }),
    ...(declined && { declinedBy: declined.name }),
  };
}
