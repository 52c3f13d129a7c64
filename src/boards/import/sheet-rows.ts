import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_DICE, defaultColumns, defaultRules } from '../../engine/index.js';
import { cellOfList, cellOfText } from '../../words/index.js';
import type { ValidBoardDto } from '../board.dto.js';

/** A board as the rows of a sheet that reads back the same: a header, a row for each cell in use, then the rest. */
export function sheetRows(board: ValidBoardDto): [header: string[], ...rows: unknown[][]] {
  const { size, jumps, labels } = board;
  const hasPoison = jumps.some(({ skipTurns }) => skipTurns);
  const header = ['Cell', 'Task', 'Answer', 'Choices', 'Goes to', ...(hasPoison ? ['Skip turns'] : [])];
  const cells = Array.from({ length: size }, (_, index) => index + 1).flatMap((cell) => {
    const [label, jump] = [labels.find((one) => one.cell === cell), jumps.find(({ from }) => from === cell)];
    const task = [cellOfText(label?.text ?? ''), cellOfList(label?.answers), cellOfList(label?.choices)];
    return label || jump ? [[cell, ...task, jump?.to, jump?.skipTurns]] : [];
  });

  const settings = [
    ['Name', board.name, null],
    ['Size', size, null],
    ['Columns', board.columns, defaultColumns(size)],
    ['Edges', board.edges, 'no-start'],
    ['Chains', board.chains, 'reject'],
    ['Specials', board.specials, []],
    ['Deck', board.deck, []],
    ['Rules', board.rules, defaultRules(size)],
    ['Dice', board.dice, DEFAULT_DICE],
  ] as const;
  const chosen = settings
    .filter(([, value, usual]) => value && !isDeepStrictEqual(value, usual))
    .map(([name, value]) => [name, cellOfText(typeof value === 'string' ? value : JSON.stringify(value))]);
  return [header, ...[...cells, [], ...chosen].map((row) => header.map((_, column) => row[column]))];
}
