import { decode } from './decode.js';
import { Draft } from './draft.js';
import { readLines } from './lines.js';
import { parseLiteral } from './literal-tree.js';
import { settle, type ImportedBoard, type ImportOptions } from './settle.js';
import { syntaxOf } from './syntax.js';
import { readTree } from './tree-board.js';
import { Unreadable } from './unreadable.js';
import { parseYaml } from './yaml-tree.js';

export type Reading =
  | ({ readonly ok: true } & ImportedBoard)
  | { readonly ok: false; readonly detail: string; readonly line: number | null };

const JOINED_LINES = 'The file came as one line: curl -d drops line ends, and --data-binary keeps them.';

/** Reads a board from a file of any kind, told by its content. What is in doubt is refused, never guessed. */
export function readBoardFile(bytes: Uint8Array, options: ImportOptions = {}): Reading {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let mayBeJoined = false;
  try {
    const text = decode(file);
    const syntax = syntaxOf(text);
    mayBeJoined = syntax !== 'literal' && !text.includes('\n');

    const draft = new Draft();
    if (syntax === 'lines') readLines(text, draft);
    else readTree(syntax === 'yaml' ? parseYaml(text) : parseLiteral(text), draft);
    mayBeJoined = false;
    return { ok: true, ...settle(draft, options) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return {
      ok: false,
      line: error.line,
      detail: mayBeJoined ? `${error.message} ${JOINED_LINES}` : error.message,
    };
  }
}

/** The line of the part that a fault points at, or of the nearest part that holds it. */
export function lineOf({ lines }: ImportedBoard, pointer: string): number | null {
  for (let part = pointer; part.startsWith('/'); part = part.slice(0, part.lastIndexOf('/'))) {
    if (part in lines) return lines[part];
  }
  return null;
}
