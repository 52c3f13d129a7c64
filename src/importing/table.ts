import { CsvError, parse } from 'csv-parse/sync';
import { IMPORT_LIMITS } from './limits.js';
import { statedType, type Fields } from './named-jump.js';
import { wholeNumber } from './numbers.js';
import { isBlank, isComment, statementsOf, type Statement } from './statements.js';
import { headerOf, isWhollyKnown, type Header } from './table-header.js';
import { quoted, tooMany, Unreadable } from './unreadable.js';
import { isAside, listNamed, settingNamed, typeNamed } from './vocabulary.js';

const DELIMITERS = ['\t', ';', ',', '|', ' '];
const TOTAL = /^(grand )?(totals?|sum):?$/i;

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The statements of a table that has a header row; undefined if there is no such row. */
export function tableStatements(lines: readonly string[]): Statement[] | undefined {
  for (const [index, text] of lines.entries()) {
    for (const delimiter of isBlank(text) ? [] : DELIMITERS) {
      const header = headerOf(delimiter === ' ' ? spacedCells(text) : text.split(delimiter));
      if (!header || (delimiter === ' ' && !isWhollyKnown(header))) continue;
      const above = lines.slice(0, index).flatMap(aboveHeader);
      const rows = rowsOf(lines.slice(index), delimiter, index + 1);
      return [...above, ...bodyStatements(rows, delimiter === ' ' ? [] : lines[index - 1]?.split(delimiter))];
    }
  }
  return undefined;
}

/** Above the header stand titles and settings. */
function aboveHeader(text: string, index: number): Statement[] {
  return statementsOf(text, index + 1).flatMap((statement): Statement[] => {
    if (statement.is === 'jump')
      throw new Unreadable(statement.line, `${quoted(text)} looks like a jump, but stands above the header.`);
    if (statement.is !== 'text') return [statement];
    return /\d/.test(text) ? [{ ...statement, is: 'unread' }] : [];
  });
}

function spacedCells(text: string): string[] {
  return text.split(/->|=>|[\s:→#]/).filter((cell) => cell !== '');
}

function rowsOf(lines: readonly string[], delimiter: string, firstLine: number): Row[] {
  if (delimiter === ' ') {
    const cellsOf = (text: string, index: number): string[] =>
      index > 0 && isComment(text) ? [text] : spacedCells(text);
    return lines.map((text, index) => ({ line: firstLine + index, cells: cellsOf(text, index) }));
  }

  const rows: Row[] = [];
  let line = firstLine;
  const keep = (cells: string[], { lines: linesRead }: { lines: number }): null => {
    if (cells.some((cell) => /\n.*\d"?[,;|\t] ?"?\d/.test(cell)))
      throw new Unreadable(line, 'A quotation that begins here runs on over other rows. Close or remove it.');
    rows.push({ line, cells: cells.map((cell) => cell.trim()) });
    line = firstLine + linesRead;
    return null;
  };
  try {
    // Trimming would take the tabs of empty cells with it.
    const trim = delimiter !== '\t';
    parse(lines.join('\n'), {
      delimiter,
      trim,
      relax_column_count: true,
      relax_quotes: true,
      on_record: keep,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Unreadable(line, 'A quotation in this row is not closed where its cell ends.');
  }
  return rows;
}

function* bodyStatements(rows: readonly Row[], above?: readonly string[]): Generator<Statement> {
  let header: Header | undefined;
  for (const { line, cells } of rows) {
    const filled = cells.filter((cell) => !isBlank(cell));
    const text = filled.join(', ');
    if (filled.length === 0) continue;
    if (cells.length > IMPORT_LIMITS.columns) throw tooMany(line, IMPORT_LIMITS.columns, 'columns');

    const nextHeader = filled.some(isNumber) ? undefined : headerOf(cells, header ? [] : above);
    if (nextHeader) header = nextHeader;
    else if (!header) throw new Unreadable(line, 'The quotes in the header do not match its columns.');
    else if (isComment(cells[0]) && !filled.some(isNumber)) yield* statementsOf(text, line);
    else if (isSetAside(header, cells[0]) || TOTAL.test(filled[0])) yield { is: 'unread', line, text };
    else if (isRemark(filled)) yield* statementsOf(text, line);
    else yield* rowStatements(header, { line, cells }, text);
  }
}

/** A row that is commented out, and not one that begins with an id or a colour such as `#3` or `#ff0000`. */
function isSetAside({ others }: Header, first: string): boolean {
  return isComment(first) && !(others.includes(0) && /^#[\da-f]+$/i.test(first));
}

/** A heading, a note or a setting between the rows. */
function isRemark([first, ...rest]: readonly string[]): boolean {
  if (rest.length === 0) return !/^\W*\d/.test(first);
  return rest.length === 1 && settingNamed(first) !== undefined;
}

function* rowStatements(
  { names, groups, others }: Header,
  { line, cells }: Row,
  text: string,
): Generator<Statement> {
  const width = names.findLastIndex((name) => name !== '') + 1;
  const stray = cells.slice(width).find(isNumber);
  if (stray)
    throw new Unreadable(line, `${quoted(stray)} stands in a column that has no name in the header.`);

  // A type column need not be named as one.
  const labels = others.map((index) => cells[index] ?? '').concat(cells.slice(names.length));
  const label = labels.find((cell) => (cell.length > 1 ? listNamed(cell) : cell && typeNamed(cell)));
  for (const index of others) {
    if (cells[index] && cells[index] !== label && !isAside(names[index]))
      yield { is: 'unread', line, text: names[index] };
  }

  for (const group of groups) {
    const fields: Fields = {};
    for (const [field, index] of group.columns) fields[field] = cells[index] ?? '';
    if (groups.length > 1 && Object.values(fields).every((cell) => isBlank(String(cell)))) continue;
    const content = statedType(fields.kind, line) ?? group.content ?? statedType(label, line);
    yield { is: 'jump', line, text, fields, content };
  }
}

function isNumber(cell: string): boolean {
  return wholeNumber(cell) !== undefined;
}
