import { awaitedSeatsOf, type Game, type Seat } from '../../../games/index.js';
import type { AnswerKind } from '../mail-jobs.js';
import type { IncomingMail } from './reading/read-mail.js';

export type Verdict = AnswerKind | 'rolled' | 'declined';

/** What a person's reply comes to. `hasPlayed` is whether the seat has had a turn since the mail that it answers. */
export function verdictOn(
  { code, command }: IncomingMail,
  game: Game,
  seat: Seat,
  hasPlayed: boolean,
): Verdict {
  if (!command) return 'help';
  if (command.word === 'roll') {
    if (game.status === 'waiting' && !seat.accepted) return 'help';
    if (hasPlayed || !awaitedSeatsOf(game).includes(seat.seat)) return 'standing';
    return game.dice.source === 'manual' ? 'manual-dice' : 'rolled';
  }
  if (code.purpose !== 'invitation') return 'help';
  if (game.status !== 'waiting') return 'standing';
  if (command.word === 'no') return 'declined';
  return seat.accepted ? 'standing' : 'accepted';
}
