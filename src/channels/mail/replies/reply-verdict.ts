import { awaitedSeatsOf, type Game, type Seat } from '../../../games/index.js';
import type { AnswerKind } from '../mail-jobs.js';
import type { Meaning } from './reading/meaning.js';
import type { Purpose } from './reply-code.js';

export type Verdict = AnswerKind | 'rolled' | 'declined';

/** A person's reply, with one version of its game. */
export interface Reply {
  readonly purpose: Purpose;
  readonly meaning: Meaning;
  readonly game: Game;
  readonly seat: Seat;
  /** Whether the seat has had a turn since the mail that it answers. */
  readonly hasPlayed: boolean;
}

/** The game has no decisions, so a roll cannot harm whoever asks for it, and any words will do. */
export function verdictOn({ purpose, meaning, game, seat, hasPlayed }: Reply): Verdict {
  if (purpose === 'message') return 'misdirected';
  if (meaning.command === 'stop') return 'stopped';
  if (purpose === 'invitation' && game.status === 'waiting') {
    if (meaning.command === 'no') return 'declined';
    if (!seat.accepted) return meaning.command === 'yes' ? 'accepted' : 'help';
  }
  const asksToRoll = purpose === 'turn' || meaning.saysRoll;
  if (!asksToRoll || hasPlayed || !awaitedSeatsOf(game).includes(seat.seat)) return 'standing';
  return game.dice.source === 'manual' ? 'manual-dice' : 'rolled';
}
