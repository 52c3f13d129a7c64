import { phrase, type Cause } from '../words/index.js';
import { UnreadableCode } from './code.js';
import { decode, GARBLED, withoutForm, wrongCharset } from './decode.js';
import { Draft } from './draft.js';
import { readLines, readNumberedList } from './lines.js';
import { parseLiteral } from './literal-tree.js';
import { settle, type ImportedBoard, type ImportOptions } from './settle.js';
import { isProgram, syntaxOf } from './syntax.js';
import { hasTasks } from './table.js';
import { readTree } from './tree-board.js';
import type { Tree } from './tree.js';
import { InDoubt, Unreadable } from './unreadable.js';
import { isZip, workbookText } from './workbook.js';
import { parseYaml } from './yaml-tree.js';

export interface Refusal extends Cause {
  readonly ok: false;
  readonly hint?: Cause;
  readonly line: number | null;
  /** The option that would settle it. */
  readonly option?: InDoubt['option'];
}

export type Reading = ({ readonly ok: true } & ImportedBoard) | Refusal;

/** Reads a board from a file of any kind, told by its content. What is in doubt is refused, never guessed. */
export function readBoardFile(body: Uint8Array, options: ImportOptions = {}): Reading {
  try {
    const bytes = withoutForm(Buffer.from(body.buffer, body.byteOffset, body.byteLength));
    const draft = new Draft();
    if (isZip(bytes)) readText(workbookText(bytes, draft), draft);
    else readEncoded(bytes, options.charset, draft);
    return { ok: true, ...settle(draft, options) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const refusal = { ok: false, line: error.line, hint: error.hint, ...error.cause } as const;
    return error instanceof InDoubt ? { ...refusal, option: error.option } : refusal;
  }
}

/** Bytes that are not valid matter only in text that is kept, or on a line that cannot be read. */
function readEncoded(bytes: Buffer, charset: string | undefined, draft: Draft): void {
  const text = decode(bytes, charset);
  if (!text.includes(GARBLED) || bytes.includes(GARBLED)) return readText(text, draft);
  try {
    readText(text, draft);
  } catch (error) {
    const line = error instanceof Unreadable && error.line;
    const written = line ? text.split('\n').at(line - 1) : undefined;
    throw line && written?.includes(GARBLED) ? wrongCharset(written, line) : error;
  }
  for (const { words, line } of draft.keptWords())
    if (words.includes(GARBLED)) throw wrongCharset(words, line);
}

function readText(text: string, draft: Draft): void {
  // A task may look like anything, code and YAML too, so tasks are known first.
  const lines = text.split('\n');
  if (readNumberedList(lines, draft)) return;
  if (hasTasks(lines)) return readLines(text, draft);
  const syntax = syntaxOf(text);
  if (syntax === 'literal') readTree(literalIn(text), draft);
  else readPlain(text, syntax, draft);
}

function literalIn(text: string): Tree {
  try {
    return parseLiteral(text);
  } catch (error) {
    if (!(error instanceof Unreadable) || error instanceof UnreadableCode || !isProgram(text)) throw error;
    throw new UnreadableCode(error.line, error.cause);
  }
}

function readPlain(text: string, syntax: 'lines' | 'yaml', draft: Draft): void {
  try {
    if (syntax === 'lines') readLines(text, draft);
    else readTree(parseYaml(text), draft);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    // What these readers say of a program, such as that its first line is no jump, would mislead.
    if (isProgram(text)) throw new UnreadableCode(error.line);
    throw text.includes('\n') ? error : new Unreadable(error.line, error.cause, phrase('lines-joined'));
  }
  if (draft.jumps.length === 0 && !draft.hasList && isProgram(text)) throw new UnreadableCode(null);
}

/** The line of the part that a fault points at, or of the nearest part that holds it. */
export function lineOf({ lines }: ImportedBoard, pointer: string): number | null {
  for (let part = pointer; part.startsWith('/'); part = part.slice(0, part.lastIndexOf('/'))) {
    if (part in lines) return lines[part];
  }
  return null;
}
