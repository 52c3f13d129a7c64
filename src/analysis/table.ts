import { quantilesOf, type Distribution, type Quantiles } from './distribution.js';
import { Race } from './race.js';

/** A game of several seats until the first finishes, counting the turns of all. */
export interface TableAnalysis {
  readonly players: number;
  readonly meanTotalTurns: number;
  readonly quantiles: Quantiles;
  readonly winChanceBySeat: number[];
}

const TOLERANCE = 1e-7;

/** Null if games that outlast the distribution could show in the mean. */
export function tableOf(alone: Distribution, meanAlone: number, players: number): TableAnalysis | null {
  const { unfinished, tail } = alone;
  // For the game to go on past the list's end, all the other pieces must be in the tail too.
  if (players > 1 && players * tail ** (players - 1) * meanAlone > TOLERANCE) return null;

  const race = new Race(players);
  const undecided = [1];
  for (let turn = 1; turn < unfinished.length; turn++) {
    for (let seat = 0; seat < players; seat++) {
      race.play(seat, unfinished[turn - 1], unfinished[turn]);
      undecided.push(race.undecided);
    }
  }
  return {
    players,
    meanTotalTurns: players === 1 ? meanAlone : undecided.reduceRight((sum, chance) => sum + chance),
    quantiles: quantilesOf(undecided),
    winChanceBySeat: race.wins,
  };
}
