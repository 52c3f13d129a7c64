import { defaultColumns, labelOf, LIMITS, type Chains, type Edges } from '../engine/index.js';
import { phrase, type Cause } from '../words/index.js';
import { withLine, type Draft, type Stated, type Warning } from './draft.js';
import { keptLabels, placeLabels, type PlacedLabel } from './labels.js';
import { InDoubt, Unreadable } from './unreadable.js';

const USUAL_SIZE = 100;
const NO_JUMPS: Cause = phrase('no-jumps-found');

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
  /** Of a text with no byte-order mark. The default is UTF-8. */
  readonly charset?: string;
}

export interface ImportedBoard {
  /** The fields of a board, whose shape and legality are still to be checked. */
  readonly input: Record<string, unknown>;
  readonly warnings: Warning[];
  /** The line that each part of `input` came from, by JSON pointer. */
  readonly lines: Record<string, number>;
}

/** Decides what the file left open, and says so where that may surprise. */
export function settle(draft: Draft, options: ImportOptions): ImportedBoard {
  draft.checkCounts();
  const doubts = draft.warnings();
  const placed = placeLabels(draft);
  if (draft.jumps.length + placed.length === 0 && (!draft.hasList || doubts.length > 0)) {
    const unread = doubts.slice(0, 3).map(withLine);
    throw new Unreadable(
      null,
      unread.reduce((fault, next) => phrase('and-also', { fault, next }), NO_JUMPS),
    );
  }

  const lines = { ...draft.lines };
  const jumps = draft.jumps.map(({ from, to, kind, skipTurns, line }, index) => {
    lines[`/jumps/${index}`] = line;
    return { from, to, ...(kind && { kind }), ...(skipTurns !== undefined && { skipTurns }) };
  });
  const decisions: Warning[] = [];
  const cells = sizeOf(draft, placed, options, decisions);
  const labels = keptLabels(placed, cells, draft).map((label, index) => {
    lines[`/labels/${index}`] = label.line;
    return labelOf(label);
  });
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
      decisions.push({ line: fromFirstCell.line, ...phrase('edges-opened') });
  } else if (options.defaultEdges) input.edges ??= options.defaultEdges;
  return { input, warnings: [...draft.warnings(), ...decisions], lines };
}

function sizeOf(
  draft: Draft,
  labels: readonly PlacedLabel[],
  options: ImportOptions,
  warnings: Warning[],
): number {
  const { size, rows, columns } = draft.measures;
  const grid = rows && columns && { value: rows.value * columns.value, line: rows.line };
  const highest = highestCell(draft, labels);
  const cellsMeantBy = (stated: number): number => {
    const square = stated ** 2;
    if (stated < highest.value && options.sizeAsSide === false) {
      const cause = phrase('size-too-small', { size: stated, cell: highest.value });
      throw new InDoubt('size', highest.line, cause);
    }
    if (stated >= highest.value || square < highest.value || square > LIMITS.size.max) return stated;
    warnings.push(phrase('size-taken-as-side', { size: stated, cell: highest.value, cells: square }));
    return square;
  };

  if (options.size !== undefined) {
    const cells = cellsMeantBy(options.size);
    const stated = grid ?? size;
    if (stated && stated.value !== cells && stated.value ** 2 !== cells)
      warnings.push({
        line: stated.line,
        ...phrase('size-overridden', { stated: stated.value, size: options.size }),
      });
    return cells;
  }

  if (grid && size && size.value !== grid.value && size.value ** 2 !== grid.value) {
    const cause = phrase('size-against-grid', { size: size.value, cells: grid.value });
    throw new InDoubt('size', size.line, cause);
  }
  if (grid) return grid.value;
  if (size) return cellsMeantBy(size.value);
  if (rows) throw new InDoubt('size', rows.line, phrase('rows-without-columns'));
  const usual = options.defaultSize ?? USUAL_SIZE;
  if (columns) warnings.push({ line: columns.line, ...phrase('size-assumed', { size: usual }) });
  if (highest.value <= usual) return usual;
  if (draft.jumps.length === 0 && draft.labels.every(({ cell }) => cell === undefined)) {
    const square = Math.min(defaultColumns(highest.value) ** 2, LIMITS.size.max);
    warnings.push(phrase('size-grown', { size: square, count: labels.length }));
    return square;
  }
  throw new InDoubt('size', highest.line, phrase('size-missing', { cell: highest.value, size: usual }));
}

function highestCell({ jumps }: Draft, labels: readonly PlacedLabel[]): Stated {
  const cells = [
    ...jumps.map(({ from, to, line }) => ({ value: Math.max(from, to), line })),
    ...labels.map(({ cell, line }) => ({ value: cell, line })),
  ];
  return cells.reduce((highest, cell) => (cell.value > highest.value ? cell : highest), {
    value: 0,
    line: 1,
  });
}
