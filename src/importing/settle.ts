import { LIMITS, type Chains, type Edges } from '../engine/index.js';
import type { Draft, Stated } from './draft.js';
import { labelsOf } from './labels.js';
import { SizeInDoubt, Unreadable } from './unreadable.js';

const USUAL_SIZE = 100;

/** What the sender says of the board. */
export interface ImportOptions {
  /** These four override the file. */
  readonly size?: number;
  readonly chains?: Chains;
  readonly edges?: Edges;
  readonly name?: string;
  /** These three count only where the file is silent. */
  readonly defaultSize?: number;
  readonly defaultChains?: Chains;
  readonly defaultEdges?: Edges;
  /** False refuses a size that is too small for the cells in use, rather than take it for the length of a side. */
  readonly sizeAsSide?: boolean;
}

export interface ImportedBoard {
  /** The fields of a board, whose shape and legality are still to be checked. */
  readonly input: Record<string, unknown>;
  readonly warnings: string[];
  /** The line that each part of `input` came from, by JSON pointer. */
  readonly lines: Record<string, number>;
}

/** Decides what the file left open, and says so where that may surprise. */
export function settle(draft: Draft, options: ImportOptions): ImportedBoard {
  draft.checkCounts();
  const doubts = draft.warnings();
  if (draft.jumps.length === 0 && (!draft.hasList || doubts.length > 0)) {
    const hint = 'Write a line such as "4 -> 14" for each, or lists named "snakes" and "ladders".';
    throw new Unreadable(null, ['No snakes or ladders were found.', hint, ...doubts.slice(0, 3)].join(' '));
  }

  const lines = { ...draft.lines };
  const jumps = draft.jumps.map(({ from, to, kind, skipTurns, line }, index) => {
    lines[`/jumps/${index}`] = line;
    return { from, to, ...(kind && { kind }), ...(skipTurns !== undefined && { skipTurns }) };
  });
  const decisions: string[] = [];
  const cells = sizeOf(draft, options, decisions);
  const labels = labelsOf(draft, cells).map(({ cell, text }) => ({ cell, text }));
  const input: Record<string, unknown> = {
    ...(options.defaultChains && { chains: options.defaultChains }),
    ...draft.fields,
    size: cells,
    jumps,
    ...(labels.length > 0 && { labels }),
  };

  const { size, rows, columns } = draft.measures;
  const sizeLine = (size ?? rows)?.line;
  if (sizeLine && options.size === undefined) lines['/size'] = sizeLine;
  const isOverridden = rows && columns && rows.value * columns.value !== input.size;
  if (columns && !isOverridden) [input.columns, lines['/columns']] = [columns.value, columns.line];

  for (const field of ['name', 'edges', 'chains'] as const) {
    if (options[field] === undefined) continue;
    input[field] = options[field];
    delete lines[`/${field}`];
  }

  const fromFirstCell = draft.jumps.find(({ from }) => from === 1);
  if (fromFirstCell && input.edges === undefined) {
    input.edges = 'open';
    if (options.defaultEdges !== 'open')
      decisions.push(`Line ${fromFirstCell.line}: a jump starts on cell 1, so edges was set to "open".`);
  } else if (options.defaultEdges) input.edges ??= options.defaultEdges;
  return { input, warnings: [...draft.warnings(), ...decisions], lines };
}

function sizeOf(draft: Draft, options: ImportOptions, warnings: string[]): number {
  const { size, rows, columns } = draft.measures;
  const grid = rows && columns && { value: rows.value * columns.value, line: rows.line };
  const highest = highestCell(draft);
  const cellsMeantBy = (stated: number): number => {
    const square = stated ** 2;
    if (stated < highest.value && options.sizeAsSide === false) {
      const cause = `The size is ${stated}, but cell ${highest.value} is in use. Give the number of cells with ?size=.`;
      throw new SizeInDoubt(highest.line, cause);
    }
    if (stated >= highest.value || square < highest.value || square > LIMITS.size.max) return stated;
    warnings.push(
      `The size ${stated} was taken as the length of a side, since cell ${highest.value} is in use: the board has ${square} cells.`,
    );
    return square;
  };

  if (options.size !== undefined) {
    const cells = cellsMeantBy(options.size);
    const stated = grid ?? size;
    if (stated && stated.value !== cells && stated.value ** 2 !== cells)
      warnings.push(`Line ${stated.line}: the size ${stated.value} was overridden by ?size=${options.size}.`);
    return cells;
  }

  if (grid && size && size.value !== grid.value && size.value ** 2 !== grid.value) {
    const cause = `The size is ${size.value}, but the rows and columns make ${grid.value} cells. Say which with ?size=.`;
    throw new SizeInDoubt(size.line, cause);
  }
  if (grid) return grid.value;
  if (size) return cellsMeantBy(size.value);
  if (rows)
    throw new SizeInDoubt(
      rows.line,
      'The file gives rows but no columns. Give the number of cells with ?size=.',
    );
  const usual = options.defaultSize ?? USUAL_SIZE;
  if (columns) warnings.push(`Line ${columns.line}: there are columns but no size, so ${usual} was used.`);
  if (highest.value <= usual) return usual;
  throw new SizeInDoubt(
    highest.line,
    `Cell ${highest.value} is past the board's ${usual} cells, and the file gives no size. Give it with ?size=.`,
  );
}

function highestCell({ jumps }: Draft): Stated {
  const cells = jumps.map(({ from, to, line }) => ({ value: Math.max(from, to), line }));
  return cells.reduce((highest, cell) => (cell.value > highest.value ? cell : highest), {
    value: 0,
    line: 1,
  });
}
