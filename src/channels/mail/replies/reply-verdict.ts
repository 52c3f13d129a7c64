import { awaitedSeatsOf, type Game, type Seat } from '../../../games/index.js';
import type { RaceContext } from '../letters/mail-context.js';
import { stepOf } from '../letters/race-step.js';
import type { AnswerKind } from '../mail-jobs.js';
import type { Meaning } from './reading/meaning.js';
import type { Purpose } from './reply-code.js';

export type Verdict = AnswerKind | 'rolled' | 'submitted' | 'declined';

/** A person's reply, with one version of its game. */
export interface Reply {
  readonly purpose: Purpose;
  readonly meaning: Meaning;
  readonly game: Game;
  readonly seat: Seat;
  /** Whether the seat has had a turn since the mail that it answers. */
  readonly hasPlayed: boolean;
  readonly race: RaceContext | null;
  /** In a race, the words that follow "done". Null if the reply begins otherwise. */
  readonly proof: string | null;
}

/** The game has no decisions, so a roll cannot harm whoever asks for it, and any words will do. */
export function verdictOn(
  { purpose, meaning, game, seat, hasPlayed, race, proof }: Reply,
  now: Date,
): Verdict {
  if (purpose === 'message') return 'misdirected';
  if (meaning.command === 'stop') return 'stopped';
  if (purpose === 'invitation' && game.status === 'waiting') {
    if (meaning.command === 'no') return 'declined';
    if (!seat.accepted) return meaning.command === 'yes' ? 'accepted' : 'help';
  }
  if (race && stepOf(race) !== 'roll') {
    if (hasPlayed || !race.task || stepOf(race) !== 'task') return 'standing';
    const { gate, retryAt } = race.task;
    if (proof === null || (gate === 'answer' && proof === '')) return 'say-done';
    return retryAt !== null && new Date(retryAt) > now ? 'too-soon' : 'submitted';
  }
  const asksToRoll = purpose === 'turn' || meaning.saysRoll;
  if (!asksToRoll || hasPlayed || !awaitedSeatsOf(game).includes(seat.seat)) return 'standing';
  return game.dice.source === 'manual' ? 'manual-dice' : 'rolled';
}
