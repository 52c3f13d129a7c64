import type * as SheetJs from '@e965/xlsx';
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { createRequire } from 'node:module';
import { phrase } from '../words/index.js';
import type { Draft } from './draft.js';
import { IMPORT_LIMITS } from './limits.js';
import { hasTasks } from './table.js';
import { excerpt, tooMany, Unreadable } from './unreadable.js';

const NEEDED_PARTS = /^(?:\[Content_Types\]\.xml|_rels\/\.rels|xl\/.*\.(?:xml|rels))$/;
/** Deflate packs about 1,000 to 1 at most, so one step cannot go far past the limit. */
const STEP_BYTES = 2048;

export function isZip(bytes: Buffer): boolean {
  return /^PK\p{Cc}{2}/u.test(bytes.toString('latin1', 0, 4));
}

/** One sheet of an `.xlsx` file, as a line for each row: the first with tasks, or else the first. */
export function workbookText(bytes: Buffer, draft: Draft): string {
  const sheets = sheetsOf(bytes).filter(({ text }) => text !== '');
  const chosen = sheets.find(({ text }) => hasTasks(text.split('\n'))) ?? sheets.at(0);
  if (!chosen) throw new Unreadable(null, phrase('file-is-empty'));
  for (const { name } of sheets) if (name !== chosen.name) draft.warn(phrase('sheet-unread', excerpt(name)));
  return chosen.text;
}

function sheetsOf(bytes: Buffer): { name: string; text: string }[] {
  // SheetJS is large, and most files do not need it.
  const { read, utils } = createRequire(import.meta.url)('@e965/xlsx') as typeof SheetJs;
  try {
    // The plain short date is shown in each reader's own way, so it is written in one that cannot be mistaken.
    const book = read(inflated(bytes), { sheetStubs: true, cellHTML: false, dateNF: 'yyyy-mm-dd' });
    const shown = book.SheetNames.filter((_, index) => !book.Workbook?.Sheets?.[index]?.Hidden);
    return shown.map((name) => ({ name, text: textOf(book.Sheets[name], utils) }));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(null, phrase('file-is-archive'));
  }
}

/** The same zip with nothing compressed. Its bytes are counted as they come, since the sizes that it states may lie. */
function inflated(bytes: Buffer): Uint8Array {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const zip = new Unzip((file) => {
    if (!NEEDED_PARTS.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast): void => {
      if (error) throw error;
      size += chunk.length;
      if (size > IMPORT_LIMITS.workbookBytes) throw tooLarge();
      chunks.push(chunk);
      if (isLast) parts.set(file.name, chunks);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES)
    zip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  const files = [...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)] as const);
  return zipSync(Object.fromEntries(files), { level: 0 });
}

/** Goes by the cells that there are, since a sheet may claim a million rows. */
function textOf(sheet: SheetJs.WorkSheet, utils: typeof SheetJs.utils): string {
  const rows: (string[] | undefined)[] = [];
  let length = 0;
  for (const [address, cell] of Object.entries(sheet) as [string, SheetJs.CellObject][]) {
    if (address.startsWith('!')) continue;
    const { r: row, c: column } = utils.decode_cell(address);
    if (cell.f && (cell.t === 'z' || cell.v === undefined))
      throw new Unreadable(row + 1, phrase('formula-lacks-result', { address }));
    const shown = utils.format_cell(cell);
    // Any number of cells can share one long text.
    if ((length += shown.length) > IMPORT_LIMITS.workbookBytes) throw tooLarge();
    const text = shown.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    if (text === '') continue;
    if (row >= IMPORT_LIMITS.lines) throw tooMany(row + 1, IMPORT_LIMITS.lines, 'lines');
    if (column >= IMPORT_LIMITS.columns) throw tooMany(row + 1, IMPORT_LIMITS.columns, 'columns');
    (rows[row] ??= [])[column] = text.startsWith('"') ? `"${text.replaceAll('"', '""')}"` : text;
  }
  const width = Math.max(0, ...rows.flatMap((cells) => cells?.length ?? []));
  return Array.from(rows, (cells) => Array.from({ length: width }, (_, at) => cells?.[at]).join('\t')).join(
    '\n',
  );
}

function tooLarge(): Unreadable {
  return tooMany(null, IMPORT_LIMITS.workbookBytes, 'workbook');
}
