import { phrase } from '../words/index.js';
import { withoutCounts } from './counted.js';
import type { Draft } from './draft.js';
import { IMPORT_LIMITS } from './limits.js';
import { parseLiteral } from './literal-tree.js';
import { isMatrix, readMatrix, type MatrixRow } from './matrix.js';
import { kindIn, namedJump } from './named-jump.js';
import { warnOfOddLines, withSides } from './odd-lines.js';
import { pairsIn } from './pairs.js';
import { isBlank, isComment, statementsOf, type Statement } from './statements.js';
import { aboveHeader, hasColumns, hasTasks, tableStatements } from './table.js';
import { readTree } from './tree-board.js';
import { excerpt, tooMany, Unreadable } from './unreadable.js';
import { contentMentioned, fieldNamed, listNamed, wordsOf, type Content } from './vocabulary.js';

const NUMBERED = /^\s*"?(\d{1,4})[.)](?:\s+|(?=\p{L}))(\S.*)/u;

/** Reads text that goes line by line: a table, a matrix, plain pairs or counted lists. */
export function readLines(text: string, draft: Draft): void {
  const lines = linesOf(text);
  const table = tableStatements(lines);
  // A sheet that states its size is a board even with no rows, as an empty board is exported.
  draft.hasList ||= hasTasks(lines) && !!table?.some(({ is }) => is === 'setting');
  if (table) return readStatements(withoutCounts(table), draft);

  lines.forEach(refuseEndsTurnedRound);
  const rows = matrixRows(lines);
  if (isMatrix(rows)) return readMatrix(rows, draft);
  const written = lines.flatMap((line, index) => statementsOf(line, index + 1));
  const statements = withoutCounts(withSides(written, draft));
  warnOfOddLines(statements, draft);
  readStatements(statements, draft);
}

/** Reads lines such as `1. Read a mystery` as the labels of those cells. Tells whether that is what they are. */
export function readNumberedList(lines: readonly string[], draft: Draft): boolean {
  const first = lines.slice(0, IMPORT_LIMITS.lines).findIndex((line) => NUMBERED.test(line));
  if (first < 0 || lines.length > IMPORT_LIMITS.lines) return false;
  const titles = lines.slice(0, first);
  const rest = lines.flatMap((text, index) =>
    index < first || isBlank(text) ? [] : [{ text, line: index + 1 }],
  );
  const items = rest.flatMap(({ text }) => NUMBERED.exec(text)?.[2] ?? []);
  if (2 * items.length <= rest.length || hasColumns(lines)) return false;

  // Under no heading of snakes or ladders, "12 - 5" and "12 : 4" are sums.
  const hasKinds = lines.some((line) => kindIn(listNamed(line)));
  const pairs = items.flatMap((item) => (/\d\.\d/.test(item) ? [] : (pairsIn(item, first + 1) ?? [])));
  const jumps = pairs.filter(
    ({ link, content, note }) => hasKinds || content || (!note && !/^[-–—:]$/.test(link)),
  );
  if (2 * jumps.length >= items.length) return false;
  if (pairs.length === items.length) draft.warn(phrase('pairs-read-as-tasks'), first + 1);

  readStatements(titles.flatMap(aboveHeader), draft);
  for (const { text, line } of rest) {
    // A spreadsheet saves a line that has a comma within quotes.
    const [, cell, words] =
      NUMBERED.exec(text.replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"'))) ?? [];
    if (words) draft.labels.push({ cell: Number(cell), text: words, line });
    else if (/^\s/.test(text)) {
      const above = draft.labels.pop();
      if (above) draft.labels.push({ ...above, text: `${above.text} ${text}` });
    } else draft.unread(text, line);
  }
  return true;
}

function linesOf(text: string): string[] {
  const all = text.split('\n');
  // Tasks are sentences, which no pattern reads word by word, or mere signs.
  const isProse = hasTasks(all);
  const lines = all.slice(
    0,
    all.findLastIndex((line) => (isProse ? /[^\s,;|"]/.test(line) : !isBlank(line))) + 1,
  );
  const most = IMPORT_LIMITS;
  if (lines.length > most.lines) throw tooMany(most.lines + 1, most.lines, 'lines');

  let [values, separators] = [0, 0];
  for (const [index, line] of lines.entries()) {
    const longest = isProse ? most.rowLength : most.lineLength;
    if (line.length > longest) throw tooMany(index + 1, longest, 'line-length');
    if (!isProse) values += wordsOf(line).length;
    separators += line.split(/[,;|\t]/).length - 1;
    if (values > most.values) throw tooMany(index + 1, most.values, 'values');
    if (separators > most.separators) throw tooMany(index + 1, most.separators, 'separators');
  }
  return lines;
}

/** Without a header, pairs are read as from, then to. A remark such as `# format: to, from` says otherwise. */
function refuseEndsTurnedRound(text: string, index: number): void {
  const ends = /\d/.test(text) ? [] : wordsOf(text).map((word) => fieldNamed(word)?.field ?? '-');
  if (/\b(to from|tail head)\b/.test(ends.join(' ')))
    throw new Unreadable(index + 1, phrase('ends-turned-round', excerpt(text)));
}

function matrixRows(lines: readonly string[]): MatrixRow[] {
  const rows = lines.flatMap((text, index) =>
    isBlank(text) || isComment(text) ? [] : [{ line: index + 1, cells: text.match(/[^\s,;|"]+/g) ?? [] }],
  );
  const afterTitle = rows.findIndex(({ cells }) => cells.some((cell) => /\d/.test(cell)));
  return rows.slice(afterTitle);
}

function readStatements(statements: readonly Statement[], draft: Draft): void {
  const jumps = statements.filter(({ is }) => is === 'jump');
  let section: Content | undefined;

  for (const statement of statements) {
    const { line, text } = statement;
    if (statement.is === 'heading') {
      section = statement.content;
      if (section === 'other') draft.unread(text, line);
    } else if (statement.is === 'setting') draft.set(statement.setting, statement.value, line);
    else if (statement.is === 'label') draft.labels.push(statement.label);
    else if (statement.is === 'data') readData(statement, draft);
    else if (statement.is === 'count') readCount(statement, section, draft);
    else if (statement.is === 'jump') {
      const content = statement.content ?? section;
      if (content === 'other') draft.unread(text, line);
      else draft.add(namedJump(statement.fields, kindIn(content), line));
    } else if (statement.is === 'text' && section !== 'other') readText(statement, jumps, draft);
    else draft.unread(text, line);
  }
}

function readData({ field, json, line }: Extract<Statement, { is: 'data' }>, draft: Draft): void {
  // The empty lines make a fault in the data name the sheet's line.
  readTree(parseLiteral(`${'\n'.repeat(line - 1)}{"${field}": ${json}}`), draft);
}

function readCount(
  { of, value, line, text }: Extract<Statement, { is: 'count' }>,
  section: Content | undefined,
  draft: Draft,
): void {
  if (of === 'list' && section === 'other') draft.unread(text, line);
  else draft.counts.push({ of, beside: kindIn(section), value, line });
}

/** Words may stand above or below the jumps. Among them, or shaped like one, they may be a jump gone wrong. */
function readText({ text, line }: Statement, jumps: readonly Statement[], draft: Draft): void {
  const [first, last] = [jumps.at(0), jumps.at(-1)];
  const cells = text.split(/[,;|\t]/).filter((cell) => !isBlank(cell));

  if (first?.line === line + 1 && cells.length > 1 && !/\d/.test(text) && /[,;|\t]/.test(first.text)) {
    throw new Unreadable(line, phrase('header-unknown', excerpt(text)));
  }
  if ((first && last && line > first.line && line < last.line) || mayBeAJump(text, cells)) {
    throw new Unreadable(line, phrase('line-is-no-jump', excerpt(text)));
  }
  const isBelow = last !== undefined && line > last.line;
  const isAboutBoard = contentMentioned(text) === 'other' || wordsOf(text).some((word) => fieldNamed(word));
  if (isBelow || isAboutBoard || /\p{N}/u.test(text)) draft.unread(text, line);
}

/** "Class 4 board" and "Made on 2025-03-01" are not; "4 l4", "n/a,14" and "snake at 16" are. */
function mayBeAJump(text: string, cells: readonly string[]): boolean {
  const undated = text.replace(/\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d:\d\d:\d\d|\b(19|20)\d\d\b/g, '');
  const numbers = undated.match(/\p{N}+/gu)?.length ?? 0;
  if (numbers !== 1) return numbers > 1;
  const words = wordsOf(undated).filter((word) => /^\p{L}{2}/u.test(word));
  const hasBareNumber = cells.some((cell) => !/\p{L}/u.test(cell)) || /^\P{L}*\p{N}|[>→]/u.test(undated);
  return words.length === 0 || hasBareNumber || kindIn(contentMentioned(text)) !== undefined;
}
