import { listOfCell, phrase, textOfCell } from '../words/index.js';
import type { FoundLabel } from './draft.js';
import { kindIn, namedJump, statedType, type Fields } from './named-jump.js';
import { cellNumber, wholeNumber } from './numbers.js';
import { isBlank, type Statement } from './statements.js';
import type { Header } from './table-header.js';
import { excerpt, Unreadable } from './unreadable.js';
import { isAside, listNamed, typeNamed } from './vocabulary.js';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** The cell before the row's one comma with a space after it, in a file whose header has no such comma. */
  readonly beforeProseComma?: number;
}

export function isNumber(cell: string): boolean {
  return wholeNumber(cell) !== undefined;
}

/**
 * A column of labels that holds nothing but "snake" and "ladder" is the type column under another name,
 * while among other words "snake" or "down" is a word to read like any other.
 */
export function withoutTypeLabels(header: Header, rows: readonly Row[]): Header {
  const { groups, parts, others } = header;
  const needsType = parts.cell.length === 0 && groups.some(({ columns }) => !columns.has('kind'));
  const isWord = (cell = ''): boolean => cell !== '' && !isType(cell);
  const hasWords = rows.some(
    ({ cells }) => cells.some(isNumber) && parts.text.some((at) => isWord(cells[at])),
  );
  if (hasWords || !needsType) return header;
  return { ...header, parts: { ...parts, text: [] }, others: [...others, ...parts.text] };
}

/** A row's task and its jump. With lists side by side there is a jump for each, and labels pair up from the left. */
export function* rowStatements(header: Header, row: Row, text: string): Generator<Statement> {
  const { line, cells } = row;
  const { names, groups, parts, others } = header;
  const width = names.findLastIndex((name) => name !== '') + 1;
  // A comma with no quotes around it moves the rest of a question into the place of its answer.
  const stray = cells
    .slice(width)
    .find((cell, at) => (cell && parts.answers.length > 0 ? width + at >= names.length : isNumber(cell)));
  if (stray) throw new Unreadable(line, phrase('column-unnamed', excerpt(stray)));

  // A type column need not be named as one.
  const [unused, beyond] = [others.map((index) => cells[index] ?? ''), cells.slice(width)];
  const type = groups.length > 0 ? [...unused, ...beyond].find(isType) : undefined;
  const unread = others.filter((index) => cells[index] && cells[index] !== type && !isAside(names[index]));
  for (const index of unread) yield { is: 'unread', line, text: names[index] };
  for (const index of spilledInto(header, row)) yield { is: 'unread', line, text: cells[index] };

  const labels = parts.text.map((index) => textOfCell(cells[index]));
  const arePaired = groups.length > 1 && labels.length >= groups.length;
  const cellColumn = parts.cell.at(0);
  const hasTask = labels.some(Boolean);
  const starts: (number | undefined)[] = [];
  for (const [place, { columns, ...group }] of groups.entries()) {
    const fields: Fields = {};
    for (const [field, index] of columns) fields[field] = cells[index] ?? '';
    const filled = [...columns].filter(([, index]) => index !== cellColumn && !isBlank(cells[index] ?? ''));
    const ends = filled.flatMap(([field]) => (field === 'kind' ? [] : [field]));
    const namesKind = kindIn(typeNamed(String(fields.kind ?? type ?? ''))) !== undefined;
    if (!namesKind && ends.length === 0 && (groups.length > 1 || cellColumn !== undefined || hasTask))
      continue;
    if (!namesKind && hasTask && ends.join() === 'from')
      starts[place] = cellNumber(fields.from ?? null, line);
    else {
      const content = statedType(fields.kind, line) ?? group.content ?? statedType(type, line);
      yield { is: 'jump', line, text, fields, content };
      if (hasTask && content !== 'other') starts[place] = namedJump(fields, kindIn(content), line).from;
    }
  }

  const written = cellColumn === undefined ? '' : cells[cellColumn];
  const cell = written ? cellNumber(written, line) : starts.find((start) => start !== undefined);
  const takesNextCell = cellColumn === undefined && groups.length === 0;
  const question = questionIn(parts, cells);
  for (const [place, words] of labels.entries()) {
    const label = { ...question, cell: arePaired ? starts[place] : cell, text: words, line };
    const hasPlace = (place === 0 || arePaired) && (takesNextCell || label.cell !== undefined);
    if (words) yield hasPlace ? { is: 'label', line, text, label } : { is: 'unread', line, text: words };
  }
  const lost = labels.length === 0 ? [] : [...beyond, ...(labels[0] ? [] : Object.values(question).flat())];
  for (const words of lost) if (words && words !== type) yield { is: 'unread', line, text: words };
}

/** The columns of notes, which are otherwise passed over in silence, if a comma seems to have cut the row's task in two. */
function spilledInto({ names, parts, others }: Header, { cells, beforeProseComma }: Row): number[] {
  const asks = (at: number): boolean => /[?؟]$/.test(cells[at] ?? '');
  const cut = parts.text.find(
    (at) => !asks(at) && (at === beforeProseComma || (parts.answers.includes(at + 1) && asks(at + 1))),
  );
  return cut === undefined ? [] : others.filter((at) => at > cut && cells[at] && isAside(names[at]));
}

/** Where each choice has a column, the answer may be its letter. */
function questionIn(
  parts: Header['parts'],
  cells: readonly string[],
): Required<Pick<FoundLabel, 'answers' | 'choices'>> {
  const inColumns = parts.choices.length > 1;
  const choices = parts.choices.flatMap((at) => (inColumns ? textOfCell(cells[at]) : listOfCell(cells[at])));
  const isLetter = (answer: string): boolean =>
    inColumns &&
    /^[a-f]$/i.test(answer) &&
    !choices.some((choice) => choice.toLowerCase() === answer.toLowerCase());
  const answers = parts.answers
    .flatMap((at) => listOfCell(cells[at]))
    .map((answer) => (isLetter(answer) && choices['abcdef'.indexOf(answer.toLowerCase())]) || answer);
  return { answers, choices };
}

function isType(cell: string): boolean {
  return cell !== '' && (cell.length > 1 ? listNamed(cell) : typeNamed(cell)) !== undefined;
}
