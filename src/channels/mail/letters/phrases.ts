import { seatName, type OnMiss } from '../../../engine/index.js';
import { castOf, dueAtOf, type Game } from '../../../games/index.js';
import { SECOND } from '../../../platform/index.js';
import { duration } from '../../../words/index.js';
import type { Occasion, Wording } from './occasion.js';

export const CAVEATS = {
  loaded: 'The dice are loaded: some faces come up more often than others.',
  scripted: 'The dice are scripted: the host has fixed every throw in advance.',
  manual: 'The dice are manual: players throw real dice and report what they show.',
};

export const ON_MISS: Record<OnMiss, string> = {
  roll: 'the dice are rolled for you',
  skip: 'you lose the turn',
  forfeit: 'you are out of the game',
};

export function whoseTurn({ game, seat }: Occasion): string {
  return seat?.kind === 'guest' ? `${nameOf(game, seat.seat)}’s turn` : `your turn, ${seat?.name}`;
}

export function callToPlay({ game, seat, now }: Occasion): Pick<Wording, 'opening' | 'button'> {
  const dueAt = dueAtOf(game);
  const forGuest = seat?.kind === 'guest';
  return {
    opening: [
      forGuest
        ? `You host ${titleOf(game)}. Play this turn for your guest, or let them know.`
        : `The dice are ready for you in ${titleOf(game)}.`,
      dueAt &&
        game.deadline &&
        `Play within ${duration((dueAt.getTime() - now.getTime()) / SECOND)}, by ${dueAt.toUTCString().replace(/:\d\d GMT/, ' UTC')}.` +
          (forGuest ? '' : ` After that, ${ON_MISS[game.deadline.onMiss]}.`),
    ],
    button: 'Play this turn',
  };
}

export function nameOf(game: Game, seat: number): string {
  return seatName(castOf(game).names, seat);
}

export function titleOf({ name }: Game): string {
  return name === null ? 'this game' : `“${name}”`;
}
