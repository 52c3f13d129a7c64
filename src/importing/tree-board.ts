import { DEFAULT_DICE, defaultRules } from '../engine/index.js';
import { phrase } from '../words/index.js';
import type { Draft, FoundLabel } from './draft.js';
import { isMatrix, readMatrix, type MatrixRow } from './matrix.js';
import { kindIn } from './named-jump.js';
import { wholeNumber } from './numbers.js';
import { countIn, readEntry, readJumps } from './tree-jumps.js';
import { childrenOf, refuseRepeatedKeys, toPlain, type Entry, type Mapping, type Tree } from './tree.js';
import { Unreadable } from './unreadable.js';
import {
  contentMentioned,
  isAside,
  isContainer,
  isLooseList,
  listNamed,
  settingNamed,
} from './vocabulary.js';

const OWN_LISTS = ['specials', 'deck'];
const OWN_MAPS = new Map<string, object>([
  ['rules', defaultRules(0)],
  ['dice', DEFAULT_DICE],
]);

/** Finds the one board in parsed data, however deep it lies, with the settings beside and above it. */
export function readTree(root: Tree, draft: Draft): void {
  new BoardFinder(draft, holdsBoard(root)).read(root);
}

class BoardFinder {
  /** The map in which the jumps were found. */
  private home: Tree | undefined;

  constructor(
    private readonly draft: Draft,
    private readonly hasNamedLists: boolean,
  ) {}

  read(tree: Tree, parent = tree): void {
    const matrix = matrixIn(tree);
    if (matrix) {
      this.settleIn(tree, tree.line);
      readMatrix(matrix, this.draft);
    } else if (tree.is === 'map') this.readMap(tree);
    else if (holdsBoard(tree)) for (const item of childrenOf(tree)) this.read(item);
    else if (childrenOf(tree).length > 0) {
      this.settleIn(parent, tree.line);
      readJumps(tree, undefined, this.draft);
    }
  }

  private readMap(map: Mapping): void {
    const isCell = ({ key }: Entry): boolean => wholeNumber(key) !== undefined;
    // A cell that is given twice is the engine's to report, with both jumps.
    refuseRepeatedKeys({ ...map, entries: map.entries.filter((entry) => !isCell(entry)) });

    for (const entry of map.entries) {
      const [count, labels] = [countIn(entry), labelsIn(entry)];
      if (count) this.draft.counts.push(count);
      else if (labels) this.draft.labels.push(...labels);
      else if (leadsToBoard(entry)) {
        this.read(entry.value);
      } else if (isJumpList(entry)) {
        this.settleIn(map, entry.line);
        const { key, value } = entry;
        if (value.is === 'leaf' && value.value === null) continue;
        this.draft.hasList = true;
        readJumps(value, kindIn(listNamed(key)), this.draft);
      } else if (isCell(entry)) {
        this.settleIn(map, entry.line);
        readEntry(entry, undefined, this.draft);
      } else if (isOwn(entry)) this.keep(entry);
      else this.readOther(entry, map);
    }
  }

  private readOther({ key, line, value }: Entry, map: Mapping): void {
    const setting = settingNamed(key);
    const parts = childrenOf(value);
    if (setting && value.is === 'leaf') this.draft.set(setting, value.value, line);
    else if (setting === 'size' && value.is === 'list') {
      const sides = parts.map((side) => (side.is === 'leaf' ? side.value : '…'));
      this.draft.set('size', sides.join('x'), line);
    } else if (value.is === 'map' && isContainer(key)) this.read(value);
    else if (parts.length > 0 && isLooseList(key) && !this.hasNamedLists) this.read(value, map);
    else if (!isAside(key) && (value.is === 'leaf' ? value.value !== null : parts.length > 0))
      this.draft.unread(key, line);
  }

  /** Passes on a field of our own format. Other programs have `dice` and `rules` too, with other keys. */
  private keep({ key, line, value }: Entry): void {
    const { draft } = this;
    const field = key.toLowerCase();
    if (field in draft.fields) throw new Unreadable(line, phrase('field-given-twice', { field }));

    let kept = value;
    if (value.is === 'map') {
      const isKnown = (entry: Entry): boolean => Object.hasOwn(OWN_MAPS.get(field) ?? {}, entry.key);
      for (const entry of value.entries) if (!isKnown(entry)) draft.unread(`${key}.${entry.key}`, entry.line);
      kept = { ...value, entries: value.entries.filter(isKnown) };
    }
    draft.hasList ||= field === 'specials';
    draft.fields[field] = toPlain(kept, `/${field}`, draft.lines);
  }

  private settleIn(home: Tree, line: number): void {
    if (this.home && this.home !== home) throw new Unreadable(line, phrase('second-board'));
    this.home = home;
  }
}

function leadsToBoard(entry: Entry): boolean {
  const { key, value } = entry;
  // `snakes: {count: 2, snake_list: […]}` is one list with its count, not a board of its own.
  const isCountedList =
    kindIn(listNamed(key)) && value.is === 'map' && value.entries.some((part) => countIn(part));
  return holdsBoard(value) && !isCountedList && !isOwn(entry) && contentMentioned(key) !== 'other';
}

/** The labels of our own format. Other programs have `labels` too, of other shapes. */
function labelsIn({ key, value }: Entry): FoundLabel[] | undefined {
  if (key.toLowerCase() !== 'labels' || value.is !== 'list') return undefined;
  const labels = value.items.flatMap((item) => {
    const [[cell], [text], answers, choices] = ['cell', 'text', 'answers', 'choices'].map((name) => {
      const field = item.is === 'map' ? item.entries.find((entry) => entry.key === name)?.value : undefined;
      const parts = field?.is === 'list' ? field.items : [field];
      return parts.flatMap((part) =>
        part?.is === 'leaf' && part.value !== null ? [String(part.value)] : [],
      );
    });
    const number = wholeNumber(cell ?? null);
    return number === undefined || text === undefined
      ? []
      : [{ cell: number, text, answers, choices, line: item.line }];
  });
  return labels.length === value.items.length ? labels : undefined;
}

function isOwn({ key, value }: Entry): boolean {
  const field = key.toLowerCase();
  if (value.is === 'list') return OWN_LISTS.includes(field);
  return value.is === 'map' && OWN_MAPS.has(field) && !holdsBoard(value);
}

/** `snakes: 8` and `ladder: "brown"` are settings of some other program, not lists. */
function isJumpList({ key, value }: Entry): boolean {
  const content = listNamed(key);
  if (!content || content === 'other') return false;
  if (value.is !== 'leaf' || value.value === null) return true;
  return wholeNumber(value.value) === undefined && /^[\s[({]*\d/.test(String(value.value));
}

const boardHolders = new WeakMap<Tree, boolean>();

function holdsBoard(tree: Tree): boolean {
  if (tree.is === 'leaf') return false;
  const holds =
    boardHolders.get(tree) ??
    ((tree.is === 'map' ? tree.entries.some(isJumpList) : matrixIn(tree) !== undefined) ||
      childrenOf(tree).some(holdsBoard));
  boardHolders.set(tree, holds);
  return holds;
}

function matrixIn(tree: Tree): MatrixRow[] | undefined {
  if (tree.is !== 'list' || !tree.items.every((row) => row.is === 'list')) return undefined;
  const rows = tree.items.map(({ line, items }) => ({
    line,
    cells: items.map((cell) => (cell.is === 'leaf' ? cell.value : '[…]')),
  }));
  return isMatrix(rows) ? rows : undefined;
}
