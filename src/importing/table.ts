import { CsvError, parse } from 'csv-parse/sync';
import { phrase } from '../words/index.js';
import { IMPORT_LIMITS } from './limits.js';
import { isBlank, isComment, statementsOf, type Statement } from './statements.js';
import { headerOf, isWhollyKnown, type Header } from './table-header.js';
import { isNumber, labelColumns, rowStatements, type Row } from './table-row.js';
import { excerpt, tooMany, Unreadable } from './unreadable.js';
import { countNamed, isLabel, settingNamed } from './vocabulary.js';

const DELIMITERS = ['\t', ';', ',', '|', ' '];
const TOTAL = /^(grand )?(totals?|sum):?$/i;

interface Section {
  readonly header: Header;
  readonly body: Row[];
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
      throw new Unreadable(statement.line, phrase('jump-above-header', excerpt(text)));
    if (statement.is !== 'text') return [statement];
    return /\d/.test(text) ? [{ ...statement, is: 'unread' }] : [];
  });
}

/** The cell at `lastAt`, if there is one, takes the rest of the line. */
function spacedCells(text: string, lastAt = Infinity): string[] {
  const cells = [...text.replace(/->|=>/g, '  ').matchAll(/[^\s:→#]+/g)].slice(0, lastAt + 1);
  return cells.map(({ 0: cell, index }, place) => (place === lastAt ? text.slice(index).trim() : cell));
}

function rowsOf(lines: readonly string[], delimiter: string, firstLine: number): Row[] {
  if (delimiter === ' ') {
    const names = spacedCells(lines[0]);
    const labelAt = isLabel(names[names.length - 1]) ? names.length - 1 : undefined;
    const cellsOf = (text: string, index: number): string[] =>
      index > 0 && isComment(text) ? [text] : spacedCells(text, labelAt);
    return lines.map((text, index) => ({ line: firstLine + index, cells: cellsOf(text, index) }));
  }

  const rows: Row[] = [];
  let line = firstLine;
  const keep = (cells: string[], { lines: linesRead }: { lines: number }): null => {
    if (cells.some((cell) => /\n.*\d"?[,;|\t] ?"?\d/.test(cell)))
      throw new Unreadable(line, phrase('quotation-runs-on'));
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
    throw new Unreadable(line, phrase('quotation-not-closed'));
  }
  return rows;
}

function* bodyStatements(rows: readonly Row[], above?: readonly string[]): Generator<Statement> {
  for (const { header, body } of sectionsOf(rows, above)) {
    const labels = labelColumns(header, body);
    for (const { line, cells } of body) {
      const filled = cells.filter((cell) => !isBlank(cell));
      const text = filled.join(', ');
      if (isCount(filled) || (isComment(cells[0]) && !filled.some(isNumber))) yield* statementsOf(text, line);
      else if (isSetAside(header, cells[0]) || TOTAL.test(filled[0])) yield { is: 'unread', line, text };
      else if (isRemark(filled)) yield* statementsOf(text, line);
      else yield* rowStatements(header, labels, { line, cells }, text);
    }
  }
}

/** Each header with the rows under it that are not empty. */
function sectionsOf(rows: readonly Row[], above?: readonly string[]): Section[] {
  const sections: Section[] = [];
  for (const { line, cells } of rows.filter((row) => !row.cells.every(isBlank))) {
    if (cells.length > IMPORT_LIMITS.columns) throw tooMany(line, IMPORT_LIMITS.columns, 'columns');
    const current = sections.at(-1);
    const header = cells.some(isNumber) ? undefined : headerOf(cells, current ? [] : above);
    if (header) sections.push({ header, body: [] });
    else if (current) current.body.push({ line, cells });
    else throw new Unreadable(line, phrase('header-quotes-wrong'));
  }
  return sections;
}

/** A row that is commented out, and not one that begins with an id or a colour such as `#3` or `#ff0000`. */
function isSetAside({ others }: Header, first: string): boolean {
  return isComment(first) && !(others.includes(0) && /^#[\da-f]+$/i.test(first));
}

function isCount(filled: readonly string[]): boolean {
  return filled.length === 2 && isNumber(filled[1]) && countNamed(filled[0]) !== undefined;
}

/** A heading, a note or a setting between the rows. */
function isRemark([first, ...rest]: readonly string[]): boolean {
  if (rest.length === 0) return !/^\W*\d/.test(first);
  return rest.length === 1 && settingNamed(first) !== undefined;
}
