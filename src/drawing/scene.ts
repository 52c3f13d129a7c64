import { english, wordsIn, type Language, type Words } from '../words/index.js';
import { CHARACTERS, type Character } from './characters.js';
import type { PictureStyle } from './theme.js';
import { plainText } from './words.js';

/** One for each seat, in order. The engine's `Piece` and the API's seat both fit. */
export interface PieceInput {
  readonly cell: number;
  /** The default goes by the seat's number. */
  readonly character?: Character;
  readonly name?: string | null;
  readonly status?: string;
  readonly place?: number | null;
  readonly skipTurns?: number;
  /** In a game of rounds, any number of seats may be to play. */
  readonly turnsOwed?: number;
}

/** What a picture shows beside the board itself. */
export interface Scene {
  /** The default is English, with no marks of direction. */
  readonly language?: Language;
  readonly style?: PictureStyle;
  /** Written above the board. */
  readonly title?: string | null;
  /** Drawn on the board, and listed under it. */
  readonly pieces?: readonly PieceInput[];
  /** The cells of further pieces, too many to tell apart. Each cell shows how many it has. */
  readonly others?: readonly number[];
  readonly currentSeat?: number | null;
  /** Leaves the list of players out of a picture for the screen, for whoever gives it as text. */
  readonly unlisted?: boolean;
}

/** The piece of a seat that left is listed, but is no longer on the board. */
export function isOnBoard({ status }: PieceInput): boolean {
  return status !== 'left';
}

export function characterOf({ character }: PieceInput, seat: number): Character {
  return character ?? CHARACTERS[seat % CHARACTERS.length];
}

export function wordsOf({ language }: Scene): Words {
  return language ? wordsIn(language) : english;
}

/** A name that is missing, erased or cannot be shown gives way to the seat's number or letter. */
export function nameOf(name: string | null | undefined, label: string | number, { t }: Words): string {
  return plainText(name ?? '') || t('seat-number', { number: label });
}

/** How a seat stands, such as "on 17, to play". */
export function standingOf(piece: PieceInput, toPlay: boolean, { t }: Words = english): string {
  if (!isOnBoard(piece)) return t('standing-left');
  const where = piece.cell === 0 ? t('standing-start') : t('standing-cell', { cell: piece.cell });
  if (piece.place) return t('standing-placed', { where, place: piece.place });
  if (piece.status === 'finished') return t('standing-at-goal', { where });
  if (toPlay || piece.turnsOwed) return t('standing-to-play', { where });
  return piece.skipTurns ? t('standing-held', { where, turns: piece.skipTurns }) : where;
}
