import type { Caller } from '../../access/index.js';
import { statusOf, winnerOf, type GameState } from '../../engine/index.js';
import type { GameDto, GameStateDto, SeatDto } from './game.dto.js';
import {
  dueAtOf,
  isOver,
  playUrlOf,
  seatStatusOf,
  seatTokenOf,
  type Game,
  type GameStatus,
  type Seat,
} from './game.js';
import { isHost, playedSeats } from './rights.js';

/* Answers are built field by field, so that a secret can only get out by being named here. */

export function stateView(game: Game): GameStateDto {
  return pastStateView(game.state, dueAtOf(game), game.status);
}

/** A state that was rebuilt from turns, which tell nothing of waiting or of the clock. */
export function pastStateView(
  state: GameState,
  dueAt: Date | null = null,
  status: GameStatus = statusOf(state),
): GameStateDto {
  return {
    status,
    currentSeat: status === 'active' ? state.currentSeat : null,
    nextTurn: state.nextTurn,
    cells: state.pieces.map(({ cell }) => cell),
    places: state.pieces.map(({ place }) => place),
    winnerSeat: winnerOf(state),
    dueAt: dueAt?.toISOString() ?? null,
  };
}

export function revealedSeed(game: Game): string | null {
  return isOver(game) ? game.serverSeed : null;
}

export function gameView(game: Game, caller: Caller | null): GameDto {
  return {
    id: game.id,
    name: game.name,
    hostId: game.hostId,
    boardId: game.boardId,
    visibility: game.visibility,
    rules: game.rules,
    dice: game.dice,
    deadline: game.deadline,
    commitment: game.commitment,
    serverSeed: revealedSeed(game),
    createdAt: game.createdAt.toISOString(),
    endReason: game.state.endReason,
    metadata: game.metadata,
    rematchId: game.rematchId,
    yourSeats: playedSeats(game, caller),
    seats: game.seats.map((seat) => seatView(game, seat, isHost(game, caller))),
    ...stateView(game),
  };
}

/** The game, with the tokens of those seats that the caller plays: `only` one of them, if it is given. */
export function gameViewWithTokens(game: Game, caller: Caller, publicUrl: string, only?: number): GameDto {
  const view = gameView(game, caller);
  for (const seat of view.yourSeats.filter((played) => only === undefined || played === only)) {
    const token = game.seats[seat].kind !== 'player' && seatTokenOf(game, game.seats[seat]);
    if (token) Object.assign(view.seats[seat], { token, playUrl: playUrlOf(publicUrl, game.id, token) });
  }
  return view;
}

function seatView(game: Game, seat: Seat, forHost: boolean): SeatDto {
  const { cell, place, skipTurns } = game.state.pieces[seat.seat];
  return {
    seat: seat.seat,
    name: seat.name,
    kind: seat.kind,
    playerId: seat.playerId,
    status: seatStatusOf(game, seat),
    cell,
    place,
    skipTurns,
    autopilot: seat.autopilot,
    ...(forHost && seat.email !== null && { email: seat.email, mailStatus: seat.mailStatus ?? 'pending' }),
  };
}
