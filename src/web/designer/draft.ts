import { DEFAULT_DICE, defaultColumns, defaultRules, type Fault } from '../../engine/index.js';
import type { BoardInput, Schemas } from '../api/types.js';
import { t } from '../ui/say.js';

/** A board that is being made, and may well be faulty. */
export interface Draft extends BoardInput {
  readonly size: number;
  readonly jumps: Schemas['JumpInput'][];
  readonly specials: Schemas['SpecialInput'][];
  readonly deck: Schemas['CardInput'][];
  readonly labels: Schemas['Label'][];
}

export const BLANK: Draft = { size: 100, jumps: [], specials: [], deck: [], labels: [] };

/** Leaves out what merely repeats a default, so that the goal and the columns follow the size unless they were chosen. */
export function draftOf(board: Schemas['ValidBoard']): Draft {
  const { name, size, columns, edges, chains, jumps, specials, deck, labels } = board;
  return {
    name,
    size,
    columns: columns === defaultColumns(size) ? undefined : columns,
    edges,
    chains,
    jumps,
    specials,
    deck,
    labels,
    rules: differing(board.rules, defaultRules(size)),
    dice: differing(board.dice, DEFAULT_DICE),
  };
}

function differing<Settings extends object>(
  settings: Settings,
  usual: Partial<Record<keyof Settings, unknown>>,
): Partial<Settings> {
  const chosen = Object.entries(settings).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(usual[field as keyof Settings]),
  );
  return Object.fromEntries(chosen) as Partial<Settings>;
}

/** The draft as it is sent to be stored. */
export function bodyOf(draft: Draft): Draft {
  return { ...draft, name: oneLine(draft.name ?? '') || null };
}

/** Typed or pasted words, less the tabs and marks of direction that a board may not hold. */
export function oneLine(text: string): string {
  return text
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** What lies on a board, such as ["3 snakes", "2 cards"]. */
export function contentsOf({ jumps, specials, deck, labels }: Draft): string[] {
  const snakes = jumps.filter(({ from, to }) => to < from).length;
  const counts = [
    ['snakes', snakes],
    ['ladders', jumps.length - snakes],
    ['specials', specials.length],
    ['cards', deck.length],
    ['labels', labels.length],
  ] as const;
  return counts.flatMap(([things, count]) => (count > 0 ? [t(`designer-has-${things}`, { count })] : []));
}

export function sizeAndContentsOf(draft: Draft): string[] {
  return [t('designer-has-cells', { count: draft.size }), ...contentsOf(draft)];
}

/** The cells that a fault is about; none for a fault of the whole board. */
export function cellsOf(draft: Draft, { pointer, code }: Fault): number[] {
  const [, list, index] = pointer.split('/');
  if (list === 'specials' || list === 'labels') return [draft[list][Number(index)].cell];
  if (list !== 'jumps') return [];
  const { from, to } = draft.jumps[Number(index)];
  return code === 'chain' || code === 'cycle' || pointer.endsWith('/to') ? [from, to] : [from];
}
