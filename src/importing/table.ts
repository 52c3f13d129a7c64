import { CsvError, parse } from 'csv-parse/sync';
import { phrase, textOfCell } from '../words/index.js';
import { IMPORT_LIMITS } from './limits.js';
import { isBlank, isComment, statementsOf, type Meaning, type Statement } from './statements.js';
import { syntaxOf } from './syntax.js';
import {
  hasTasksAndMore,
  hasTasksSideBySide,
  headerOf,
  isBare,
  isWhollyKnown,
  type Header,
} from './table-header.js';
import { isNumber, rowStatements, withoutTypeLabels, type Row } from './table-row.js';
import { excerpt, tooMany, Unreadable } from './unreadable.js';
import { countNamed, partNamed, settingNamed } from './vocabulary.js';

const DELIMITERS = ['\t', ';', ',', '|', ' '];
/** How far down the header of a sheet of tasks may stand. */
const TITLE_LINES = 30;
const TOTAL = /^(grand )?(totals?|sum):?$/i;

interface Section {
  readonly header: Header;
  readonly body: Row[];
}

interface Start {
  readonly header: Header;
  readonly index: number;
  readonly delimiter: string;
}

/** Whether these lines begin a sheet with a column of tasks, and not data with a key such as `labels`. */
export function hasTasks(lines: readonly string[]): boolean {
  const start = startOf(lines.slice(0, TITLE_LINES));
  if (!start?.header.parts.text.length) return false;
  const isPlain = !isBare(start.header) && /^[^ #/][^[{]*$/.test(lines[start.index]);
  return isPlain || syntaxOf(lines.slice(0, start.index + 1).join('\n')) === 'lines';
}

/** Whether these lines have a header of several columns, under which a task may well begin with a number. */
export function hasColumns(lines: readonly string[]): boolean {
  const header = startOf(lines.slice(0, TITLE_LINES))?.header;
  return header !== undefined && !isBare(header);
}

/** The statements of a table that has a header row; undefined if there is no such row. */
export function tableStatements(lines: readonly string[]): Statement[] | undefined {
  const start = startOf(lines);
  if (!start) return undefined;
  const { index, delimiter } = start;
  const above = lines.slice(0, index).flatMap(aboveHeader);
  const rows = rowsOf(lines.slice(index), start);
  return [...above, ...bodyStatements(rows, delimiter === ' ' ? [] : lines[index - 1]?.split(delimiter))];
}

/** The first header. A lone word such as "Questions" is one only if no fuller header follows near it. */
function startOf(lines: readonly string[]): Start | undefined {
  let bare: Start | undefined;
  for (const [index, text] of lines.entries()) {
    if (bare && index >= TITLE_LINES) break;
    if (text.length > IMPORT_LIMITS.lineLength || isBlank(text)) continue;
    const used = DELIMITERS.filter((delimiter) => text.includes(delimiter));
    // A single column is read as if tabs parted it, so that its commas stay.
    for (const delimiter of /[\t;,|]/.test(text) ? used : ['\t', ...used]) {
      const header = headerOf(delimiter === ' ' ? spacedCells(text) : text.split(delimiter));
      if (!header || (delimiter === ' ' && !isWhollyKnown(header))) continue;
      if (!isBare(header)) {
        if (!bare || header.parts.text.length > 0 || index <= bare.index + 3)
          return { header, index, delimiter };
      } else if (index < TITLE_LINES && !/[:=[{]/.test(text)) bare ??= { header, index, delimiter };
    }
  }
  return bare;
}

/** Above the header stand titles and settings. */
export function aboveHeader(text: string, index: number): Statement[] {
  if (text.length > IMPORT_LIMITS.lineLength)
    throw tooMany(index + 1, IMPORT_LIMITS.lineLength, 'line-length');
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

function rowsOf(lines: readonly string[], { header, index: at, delimiter }: Start): Row[] {
  const firstLine = at + 1;
  if (delimiter === ' ') {
    const names = spacedCells(lines[0]);
    const labelAt = partNamed(names[names.length - 1]) === 'text' ? names.length - 1 : undefined;
    const cellsOf = (text: string, index: number): string[] =>
      index > 0 && isComment(text) ? [text] : spacedCells(text, labelAt);
    return lines.map((text, index) => ({ line: firstLine + index, cells: cellsOf(text, index) }));
  }

  const rows: Row[] = [];
  const isTight = delimiter === ',' && !lines[0].includes(', ');
  let line = firstLine;
  const keep = (cells: string[], { lines: linesRead }: { lines: number }): null => {
    if (header.groups.length > 0 && cells.some((cell) => /\n.*\d"?[,;|\t] ?"?\d/.test(cell)))
      throw new Unreadable(line, phrase('quotation-runs-on'));
    const beforeProseComma = isTight ? proseCommaIn(lines[line - firstLine]) : undefined;
    rows.push({ line, cells: cells.map((cell) => cell.trim()), beforeProseComma });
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

/** Whoever writes quotes knows to put them around a comma, so a row with any is taken as meant. */
function proseCommaIn(row = ''): number | undefined {
  const pieces = row.split(', ');
  return pieces.length === 2 && !row.includes('"') ? pieces[0].split(',').length - 1 : undefined;
}

function* bodyStatements(rows: readonly Row[], above?: readonly string[]): Generator<Statement> {
  for (const section of sectionsOf(rows, above)) {
    const header = withoutTypeLabels(section.header, section.body);
    for (const row of section.body) {
      const { line, cells } = row;
      const filled = cells.filter((cell) => !isBlank(cell));
      const text = filled.join(', ').slice(0, IMPORT_LIMITS.lineLength);
      const setting = settingIn(cells);
      if (isTask(header, cells)) yield* rowStatements(header, row, text);
      else if (setting) yield { line, text, ...setting };
      else if (isCount(filled) || (isComment(cells[0]) && !filled.some(isNumber)))
        yield* statementsOf(text, line);
      else if (isSetAside(header, cells[0]) || TOTAL.test(filled[0])) yield { is: 'unread', line, text };
      else if (!isRemark(filled)) yield* rowStatements(header, row, text);
      else if (header.parts.cell.length > 0 && filled.length === 1) yield { is: 'unread', line, text };
      else yield* statementsOf(text, line);
    }
  }
}

/** A row that has its cell, or needs none, is no remark or total, though its task be "Sum" or "# of legs". */
function isTask({ groups, parts }: Header, cells: readonly string[]): boolean {
  const places = [...parts.cell, ...groups.flatMap(({ columns }) => [...columns.values()])];
  if (places.length === 0) return true;
  const isMarked = !parts.text.includes(0) && (isComment(cells[0]) || TOTAL.test(cells[0]));
  const hasWords = parts.text.some((at) => cells[at]);
  return hasWords && !isMarked && places.some((at) => isNumber(cells[at] ?? ''));
}

/** A row such as `Size,30`, or `Deck` with its JSON, as under an exported board. */
function settingIn([key, cell, ...rest]: readonly string[]):
  Extract<Meaning, { is: 'setting' | 'data' }> | undefined {
  if (!cell || rest.some(Boolean)) return undefined;
  const [setting, value] = [settingNamed(key), textOfCell(cell)];
  if (setting) return { is: 'setting', setting, value };
  const isData = /^(specials|deck|rules|dice)$/i.test(key) && /^[[{]/.test(value);
  return isData ? { is: 'data', field: key, json: value } : undefined;
}

/** Each header with the rows under it that are not empty. */
function sectionsOf(rows: readonly Row[], above?: readonly string[]): Section[] {
  const sections: Section[] = [];
  for (const [index, row] of rows.entries()) {
    const { line, cells } = row;
    const current = sections.at(-1);
    // A task may be a mere sign such as "+", but not the rule under a Markdown header.
    if (cells.every(current?.header.parts.text.length ? isEmptyOrRule : isBlank)) continue;
    if (cells.length > IMPORT_LIMITS.columns) throw tooMany(line, IMPORT_LIMITS.columns, 'columns');
    const header = cells.some(isNumber) ? undefined : headerOf(cells, current ? [] : above);
    // Among tasks, "Top,Bottom" or "question,pregunta" is a question and its answer, unless an empty row sets it apart.
    const standsOut = (next: Header): boolean =>
      !isBare(next) &&
      (hasTasksAndMore(next) || !current?.header.parts.text.length || rows[index - 1].cells.every(isBlank));
    if (header && hasTasksSideBySide(header)) throw new Unreadable(line, phrase('tasks-side-by-side'));
    if (header && (!current || standsOut(header))) sections.push({ header, body: [] });
    else if (current) current.body.push(row);
    else throw new Unreadable(line, phrase('header-quotes-wrong'));
  }
  return sections;
}

function isEmptyOrRule(cell: string): boolean {
  return /^(?::?-{2,}:?)?$/.test(cell);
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
