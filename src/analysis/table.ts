import { LIMITS, type Rules } from '../engine/index.js';
import { quantilesOf, type Distribution, type Quantiles } from './distribution.js';
import { Race } from './race.js';

/** A game of several seats until the first finishes, counting the turns of all. */
export interface TableAnalysis {
  readonly players: number;
  readonly meanTotalTurns: number;
  readonly quantiles: Quantiles;
  readonly winChanceBySeat: number[];
  /** To the end of the game, by pace: entry 0 is for a `turnsPerRound` of 1. */
  readonly meanRounds: number[];
}

const TOLERANCE = 1e-7;

/** Null if games that outlast the distribution could show in the mean. */
export function tableOf(
  rules: Rules,
  alone: Distribution,
  meanAlone: number,
  players: number,
): TableAnalysis | null {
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
    meanRounds: meanRoundsByPace(unfinished.map((chance) => chanceOfGoingOn(rules, chance, players))),
  };
}

/** The chance that the last place that matters is still free, given the chance that any one piece is unfinished. */
function chanceOfGoingOn({ playUntil }: Rules, unfinished: number, players: number): number {
  if (playUntil === 'first' || players === 1) return unfinished ** players;
  const finished = 1 - unfinished;
  return 1 - finished ** players - players * unfinished * finished ** (players - 1);
}

/** A round is played if the game goes on after the turns of all the rounds before it. */
function meanRoundsByPace(goingOnAfterTurn: readonly number[]): number[] {
  return Array.from({ length: LIMITS.turnsPerRound.max }, (_, index) => {
    let mean = 0;
    for (let turn = 0; turn < goingOnAfterTurn.length; turn += index + 1) mean += goingOnAfterTurn[turn];
    return mean;
  });
}
