import { counted } from '../words/index.js';
import type { PictureStyle } from './theme.js';
import { plainText } from './words.js';

/** One for each seat, in order. The engine's `Piece` and the API's seat both fit. */
export interface PieceInput {
  readonly cell: number;
  readonly name?: string | null;
  readonly status?: string;
  readonly place?: number | null;
  readonly skipTurns?: number;
  /** In a game of rounds, any number of seats may be to play. */
  readonly turnsOwed?: number;
}

/** What a picture shows beside the board itself. */
export interface Scene {
  readonly style?: PictureStyle;
  /** Written above the board. */
  readonly title?: string | null;
  /** Drawn on the board, and listed under it. */
  readonly pieces?: readonly PieceInput[];
  readonly currentSeat?: number | null;
  /** Leaves the list of players out of a picture for the screen, for whoever gives it as text. */
  readonly unlisted?: boolean;
}

/** The piece of a seat that left is listed, but is no longer on the board. */
export function isOnBoard({ status }: PieceInput): boolean {
  return status !== 'left';
}

/** A name that is missing, erased or cannot be shown gives way to the piece's letter. */
export function nameOf(name: string | null | undefined, label: string): string {
  return plainText(name ?? '') || `Player ${label}`;
}

/** How a seat stands, such as "on 17, to play". */
export function standingOf(piece: PieceInput, toPlay: boolean): string {
  if (!isOnBoard(piece)) return 'left the game';
  const parts = [piece.cell === 0 ? 'at the start' : `on ${piece.cell}`];
  if (piece.place) parts.push(piece.place === 1 ? 'winner' : `place ${piece.place}`);
  else if (piece.status === 'finished') parts.push('at the goal');
  else if (toPlay || piece.turnsOwed) parts.push('to play');
  else if (piece.skipTurns) parts.push(`misses ${counted(piece.skipTurns, 'turn')}`);
  return parts.join(', ');
}
