import { phrase } from '../words/index.js';
import { statedType, type Fields } from './named-jump.js';
import { wholeNumber } from './numbers.js';
import { isBlank, type Statement } from './statements.js';
import type { Header } from './table-header.js';
import { excerpt, Unreadable } from './unreadable.js';
import { isAside, isLabel, listNamed, typeNamed } from './vocabulary.js';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export function isNumber(cell: string): boolean {
  return wholeNumber(cell) !== undefined;
}

/**
 * The columns of labels. One that holds nothing but "snake" and "ladder" is the type column under another
 * name, while among other words "snake" or "down" is a word to read like any other.
 */
export function labelColumns({ names, groups, others }: Header, rows: readonly Row[]): number[] {
  const hasTypes = groups.some(({ columns }) => columns.has('kind'));
  const isWord = (cell = ''): boolean => cell !== '' && (hasTypes || !isType(cell));
  const columns = others.filter((index) => isLabel(names[index]));
  const jumpRows = rows.filter(({ cells }) => cells.some(isNumber));
  return jumpRows.some(({ cells }) => columns.some((index) => isWord(cells[index]))) ? columns : [];
}

/** The jumps of a row: one, or with lists side by side one for each. `labels` pairs up with them from the left. */
export function* rowStatements(
  { names, groups, others }: Header,
  labels: readonly number[],
  { line, cells }: Row,
  text: string,
): Generator<Statement> {
  const width = names.findLastIndex((name) => name !== '') + 1;
  const stray = cells.slice(width).find(isNumber);
  if (stray) throw new Unreadable(line, phrase('column-unnamed', excerpt(stray)));

  // A type column need not be named as one.
  const unused = others.filter((index) => !labels.includes(index));
  const beyond = cells.slice(names.length);
  const type = [...unused.map((index) => cells[index] ?? ''), ...beyond].find(isType);
  const unread = unused.filter((index) => cells[index] && cells[index] !== type && !isAside(names[index]));
  for (const index of unread) yield { is: 'unread', line, text: names[index] };

  // A comma in a label that has no quotes around it puts the rest beyond the last column.
  const strayWords = labels.includes(names.length - 1) ? beyond : [];
  const spareLabels = new Set(labels);
  for (const [place, group] of groups.entries()) {
    const fields: Fields = {};
    for (const [field, index] of group.columns) fields[field] = cells[index] ?? '';
    if (groups.length > 1 && Object.values(fields).every((cell) => isBlank(String(cell)))) continue;
    const content = statedType(fields.kind, line) ?? group.content ?? statedType(type, line);
    const column = labels.length >= groups.length ? labels[place] : -1;
    spareLabels.delete(column);
    yield { is: 'jump', line, text, fields, content, label: cells[column] };
  }
  for (const words of [...strayWords, ...[...spareLabels].map((index) => cells[index])])
    if (words && words !== type) yield { is: 'unread', line, text: words };
}

function isType(cell: string): boolean {
  return cell !== '' && (cell.length > 1 ? listNamed(cell) : typeNamed(cell)) !== undefined;
}
