import { phrase, type Cause } from '../words/index.js';
import { UnreadableCode } from './code.js';
import { decode } from './decode.js';
import { Draft } from './draft.js';
import { readLines } from './lines.js';
import { parseLiteral } from './literal-tree.js';
import { settle, type ImportedBoard, type ImportOptions } from './settle.js';
import { isProgram, syntaxOf } from './syntax.js';
import { readTree } from './tree-board.js';
import type { Tree } from './tree.js';
import { SizeInDoubt, Unreadable } from './unreadable.js';
import { parseYaml } from './yaml-tree.js';

export interface Refusal extends Cause {
  readonly ok: false;
  readonly hint?: Cause;
  readonly line: number | null;
  /** Set when giving the number of cells would settle it. */
  readonly needsSize?: true;
}

export type Reading = ({ readonly ok: true } & ImportedBoard) | Refusal;

/** Reads a board from a file of any kind, told by its content. What is in doubt is refused, never guessed. */
export function readBoardFile(bytes: Uint8Array, options: ImportOptions = {}): Reading {
  try {
    const text = decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    const draft = new Draft();
    const syntax = syntaxOf(text);
    if (syntax === 'literal') readTree(literalIn(text), draft);
    else readPlain(text, syntax, draft);
    return { ok: true, ...settle(draft, options) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const refusal = { ok: false, line: error.line, hint: error.hint, ...error.cause } as const;
    return error instanceof SizeInDoubt ? { ...refusal, needsSize: true } : refusal;
  }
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
