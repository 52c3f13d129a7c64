import { seatMarker } from '../../../drawing/index.js';
import { catchersOf, turnsHad } from '../../../engine/index.js';
import { awaitedSeatsOf, isOver, seatStatusOf, type Game, type Seat } from '../../../games/index.js';
import { counted } from '../../../words/index.js';
import type { LegendEntry } from './letter.js';
import { nameOf, namesOf } from './phrases.js';

/** Whose piece is which, and how each seat stands. */
export function legendOf(game: Game, reader: Seat | null): LegendEntry[] {
  const awaited = game.rules.turnsPerRound ? awaitedSeatsOf(game) : [];
  return game.seats.map((seat) => {
    const name = nameOf(game, seat.seat) + (seat === reader && seat.kind !== 'guest' ? ' (you)' : '');
    const standing = standingOf(game, seat) + (awaited.includes(seat.seat) ? ', yet to roll' : '');
    const isOpen = seatStatusOf(game, seat) === 'open';
    return { marker: seatMarker(seat.seat), text: isOpen ? 'An open seat' : `${name}: ${standing}` };
  });
}

function standingOf(game: Game, seat: Seat): string {
  const piece = game.state.pieces[seat.seat];
  const status = seatStatusOf(game, seat);
  if (piece.place !== null) return piece.place === 1 ? 'the winner' : `place ${piece.place}`;
  if (status === 'invited') return 'invited';
  if (status === 'left') return 'left the game';
  if (status !== 'finished') return piece.cell === 0 ? 'at the start' : `on ${piece.cell}`;

  const turns = turnsHad(piece);
  const catchers = isOver(game) ? [] : catchersOf(game.state.pieces, { seat: seat.seat, turns });
  const caveat = catchers.length > 0 ? `, which ${namesOf(game, catchers)} can still beat` : '';
  return `at the goal in ${counted(turns, 'turn')}${caveat}`;
}
