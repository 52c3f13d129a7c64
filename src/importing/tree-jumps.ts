import type { JumpKind } from '../engine/index.js';
import { phrase } from '../words/index.js';
import type { Draft } from './draft.js';
import type { NamedCount } from './named-counts.js';
import { kindIn, namedJump, statedType, type Fields } from './named-jump.js';
import { cellNumber, wholeNumber } from './numbers.js';
import { pairsIn } from './pairs.js';
import type { Entry, Leaf, List, Mapping, Tree } from './tree.js';
import { excerpt, Unreadable } from './unreadable.js';
import {
  contentMentioned,
  countNamed,
  fieldNamed,
  isAside,
  isLengthOfList,
  listNamed,
  partNamed,
  type Content,
} from './vocabulary.js';

/** Reads the value of `snakes`, `ladders` or `jumps`: a map of cells, pairs, objects or text. */
export function readJumps(tree: Tree, kind: JumpKind | undefined, draft: Draft): void {
  if (tree.is === 'leaf') readText(tree, kind, draft);
  else if (tree.is === 'list') {
    const isPair = tree.items.some((item) => item.is === 'leaf' && wholeNumber(item.value) !== undefined);
    if (isPair) readPair(tree, kind, draft);
    else for (const item of tree.items) readJumps(item, kind, draft);
  } else if (tree.entries.some(({ key }) => fieldNamed(key))) readObject(tree, kind, draft);
  else for (const entry of tree.entries) readEntry(entry, kind, draft);
}

/** `16: 6`, `16: {to: 6}`, or a jump under a name of its own. */
export function readEntry(entry: Entry, kind: JumpKind | undefined, draft: Draft): void {
  const { key, line, value } = entry;
  const from = wholeNumber(key);
  const count = countIn(entry, isLengthOfList(key) ? 'list' : undefined);
  if (count) draft.counts.push({ ...count, beside: kind });
  else if (value.is === 'leaf') {
    // YAML reads `{16:6}` as a key with no value.
    if (from === undefined && value.value === null) readText({ ...value, value: key }, kind, draft);
    else draft.add({ from: cellNumber(key, line), to: cellNumber(value.value, line), kind, line });
  } else if (from === undefined) {
    const content = contentMentioned(key);
    if (content === 'other') draft.unread(key, line);
    else readJumps(value, agreed(kind, listNamed(key), line), draft);
  } else if (value.is === 'map') readObject(value, kind, draft, from);
  else throw new Unreadable(line, phrase('cell-leads-to-list', { cell: from }));
}

/** `number_of_snakes: 2`, `count: 2` or `total: 2`. */
export function countIn({ key, line, value }: Entry, of = countNamed(key)): NamedCount | undefined {
  const count = value.is === 'leaf' ? wholeNumber(value.value) : undefined;
  return of && count !== undefined ? { of, value: count, line } : undefined;
}

function readText({ value, line }: Leaf, kind: JumpKind | undefined, draft: Draft): void {
  const found = typeof value === 'string' ? pairsIn(value, line) : undefined;
  if (!found) throw new Unreadable(line, phrase('value-is-no-jump', excerpt(value)));
  if (found.content === 'other' || found.note) draft.unread(found.note ?? String(value), line);
  if (found.content === 'other') return;
  for (const pair of found.pairs) draft.add({ ...pair, kind: agreed(kind, found.content, line), line });
}

/** `[16, 6]`, with or without its type. */
function readPair({ items, line }: List, kind: JumpKind | undefined, draft: Draft): void {
  const values = items.flatMap((item) => (item.is === 'leaf' ? [item.value] : []));
  const typeAt = values.length === 3 ? values.findIndex((value) => wholeNumber(value) === undefined) : 2;
  if (values.length !== items.length || values.length < 2 || values.length > 3 || typeAt < 0)
    throw new Unreadable(line, phrase('list-is-no-jump', { length: items.length }));
  const [from, to] = values.toSpliced(typeAt, 1);
  addNamed({ from, to, kind: values.at(typeAt) }, kind, line, draft);
}

function readObject(
  { entries, line }: Mapping,
  kind: JumpKind | undefined,
  draft: Draft,
  key?: number,
): void {
  const fields: Fields = {};
  let label: string | undefined;
  for (const entry of entries) {
    const named = fieldNamed(entry.key);
    if (!named) {
      if (partNamed(entry.key) === 'text' && entry.value.is === 'leaf' && !label)
        label = String(entry.value.value ?? '');
      else if (!isAside(entry.key)) draft.unread(entry.key, entry.line);
      continue;
    }
    if (entry.value.is !== 'leaf')
      throw new Unreadable(entry.line, phrase('needs-one-value', excerpt(entry.key)));
    if (named.field in fields)
      throw new Unreadable(entry.line, phrase('jump-has-key-twice', excerpt(entry.key)));
    if (named.content === 'other') return draft.unread(entry.key, entry.line);
    fields[named.field] = entry.value.value;
    kind = agreed(kind, named.content, line);
  }
  if (key !== undefined && 'to' in fields && !('from' in fields)) fields.from = key;
  addNamed(fields, kind, line, draft, label);
}

function addNamed(
  fields: Fields,
  kind: JumpKind | undefined,
  line: number,
  draft: Draft,
  label?: string,
): void {
  const type = statedType(fields.kind, line);
  if (type === 'other') draft.unread(String(fields.kind), line);
  else {
    const jump = namedJump(fields, agreed(kind, type, line), line);
    draft.add(jump);
    if (label) draft.labels.push({ cell: jump.from, text: label, line });
  }
}

function agreed(
  listed: JumpKind | undefined,
  stated: Content | undefined,
  line: number,
): JumpKind | undefined {
  const kind = kindIn(stated);
  if (listed && kind && listed !== kind) throw new Unreadable(line, phrase('jump-in-wrong-list', { kind }));
  return kind ?? listed;
}
