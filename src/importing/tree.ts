import { phrase } from '../words/index.js';
import { IMPORT_LIMITS } from './limits.js';
import { excerpt, tooMany, Unreadable } from './unreadable.js';

export type Scalar = string | number | boolean | null;

/** Parsed data that knows its lines, and keeps a key that is given twice so that it can be refused. */
export type Tree = Leaf | List | Mapping;

export interface Leaf {
  readonly is: 'leaf';
  readonly line: number;
  readonly value: Scalar;
}

export interface List {
  readonly is: 'list';
  readonly line: number;
  readonly items: readonly Tree[];
}

export interface Mapping {
  readonly is: 'map';
  readonly line: number;
  readonly entries: readonly Entry[];
}

export interface Entry {
  readonly key: string;
  readonly line: number;
  readonly value: Tree;
}

export function leaf(value: Scalar, line: number): Leaf {
  if (typeof value === 'string' && /[\0\p{Cs}]/u.test(value))
    throw new Unreadable(line, phrase('file-text-unstorable'));
  return { is: 'leaf', line, value };
}

export function entry({ value: name, line }: Leaf, value: Tree): Entry {
  const key = String(name);
  if (key.length > IMPORT_LIMITS.keyLength) throw tooMany(line, IMPORT_LIMITS.keyLength, 'key-length');
  return { key, line, value };
}

export function childrenOf(tree: Tree): readonly Tree[] {
  if (tree.is === 'leaf') return [];
  return tree.is === 'list' ? tree.items : tree.entries.map(({ value }) => value);
}

/** Gives a check to call for each value of one file, which stops a parse before it grows costly. */
export function valueBudget(): (depth: number, line: number) => void {
  let values = 0;
  return (depth, line) => {
    if (depth > IMPORT_LIMITS.depth) throw tooDeep(line);
    if (++values > IMPORT_LIMITS.values) throw tooMany(line, IMPORT_LIMITS.values, 'values');
  };
}

export function tooDeep(line: number): Unreadable {
  return new Unreadable(line, phrase('file-too-deep', { most: IMPORT_LIMITS.depth }));
}

export function refuseRepeatedKeys({ entries }: Mapping): void {
  const seen = new Map<string, number>();
  for (const { key, line } of entries) {
    const earlier = seen.get(key);
    if (earlier) throw new Unreadable(line, phrase('key-given-twice', { ...excerpt(key), earlier }));
    seen.set(key, line);
  }
}

/** The tree as JSON would give it. The line of each part is noted under its JSON pointer. */
export function toPlain(tree: Tree, pointer: string, lines: Record<string, number>): unknown {
  // No field of a board has a longer pointer, and many long ones would fill the memory.
  if (pointer.length < 40) lines[pointer] = tree.line;
  if (tree.is === 'leaf') return tree.value;
  if (tree.is === 'list') return tree.items.map((item, index) => toPlain(item, `${pointer}/${index}`, lines));
  refuseRepeatedKeys(tree);
  return Object.fromEntries(
    tree.entries.map(({ key, value }) => [key, toPlain(value, `${pointer}/${key}`, lines)]),
  );
}
