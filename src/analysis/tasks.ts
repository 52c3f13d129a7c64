import { step, throwOutcomes, type Board, type Setup } from '../engine/index.js';
import type { Moments } from './moments.js';

/** The turns expected to end on a label, less those in which the piece never lands, and so opens no task. */
export function meanTasksOf({ board, rules, dice }: Setup, moments: Moments): number {
  const { labels = [] } = board as Partial<Board>;
  const outcomes = labels.length > 0 ? throwOutcomes(dice, rules) : [];
  let tasks = 0;
  for (const { cell } of labels.filter((label) => label.cell <= rules.winningCell)) {
    const stuck = outcomes.filter(({ roll }) => step(rules, cell, roll).landedCell === null);
    const [plain, bonus] = [false, true].map((earns) =>
      stuck.reduce((sum, outcome) => sum + (outcome.bonus === earns ? outcome.chance : 0), 0),
    );
    let staysPut = 1;
    for (let throws = 0; throws < rules.bonusLimit; throws++) staysPut = plain + bonus * staysPut;
    tasks += moments.endings[cell] - (cell === rules.winningCell ? 0 : moments.departures[cell] * staysPut);
  }
  return tasks;
}
