import { answer, api, sayFault } from '../api/client.js';
import { loadWords, t } from '../ui/say.js';
import { BLANK, contentsOf, draftOf, sizeAndContentsOf, type Draft } from './draft.js';
import type { Permission } from './remedies.js';
import { isList, laidOut } from './tasks.js';

/** What the designer has been asked about a file, and has answered. */
export type Answers = Permission & { readonly size?: number; readonly charset?: string };

export interface Reading {
  readonly board: Draft;
  readonly warnings: string[];
}

/** The board in a file. Where the file is silent the draft's name, shape and settings stay, and around mere tasks all else does. */
export async function importOnto(draft: Draft, file: Blob, answers: Answers): Promise<Reading> {
  const defaults = { defaultSize: draft.size, defaultChains: draft.chains, defaultEdges: draft.edges };
  const query = { dryRun: true, sizeAsSide: false, ...defaults, ...answers };
  const imported = await answer(
    api.POST('/boards/import', { params: { query }, body: '', bodySerializer: () => file }),
  );
  if (imported.doubts.length > 0) await loadWords('faults').catch(() => null);
  const warnings = imported.doubts.map(sayFault);
  const read = draftOf(imported);
  const columns = read.columns ?? (read.size === draft.size ? draft.columns : undefined);
  const board = { ...read, name: read.name ?? draft.name, columns };
  const { jumps, specials, deck, labels } = read;
  if (labels.length === 0 || jumps.length + specials.length + deck.length > 0) return { board, warnings };

  const [rules, dice] = [
    { ...draft.rules, ...read.rules },
    { ...draft.dice, ...read.dice },
  ];
  const around = { ...board, jumps: draft.jumps, specials: draft.specials, deck: draft.deck, rules, dice };
  return { board: isList(around) ? laidOut(around) : around, warnings };
}

/** What one board has and the other lacks. */
function lostParts(before: Draft, after: Draft): Draft {
  const lost = <List extends 'jumps' | 'specials' | 'deck' | 'labels'>(list: List): Draft[List] => {
    const kept = new Set(after[list].map((item) => JSON.stringify(item)));
    return before[list].filter((item) => !kept.has(JSON.stringify(item))) as Draft[List];
  };
  return {
    ...BLANK,
    jumps: lost('jumps'),
    specials: lost('specials'),
    deck: lost('deck'),
    labels: lost('labels'),
  };
}

/** Labels and cards took typing, so they are never dropped unasked. */
export function wordsLost(before: Draft, after: Draft): string[] {
  return contentsOf({ ...lostParts(before, after), jumps: [], specials: [] });
}

export function summaryOf(before: Draft, after: Draft): string[] {
  const hasOwn = (settings: object = {}): boolean =>
    Object.values(settings).some((value) => value !== undefined);
  const replaced = [
    ...contentsOf(lostParts(before, after)),
    ...(['rules', 'dice'] as const)
      .filter((part) => hasOwn(before[part]) && JSON.stringify(before[part]) !== JSON.stringify(after[part]))
      .map((part) => t(`designer-has-${part}`)),
  ];
  const read = t('designer-imported', { contents: sizeAndContentsOf(after) });
  return replaced.length > 0 ? [read, t('designer-imported-undo', { contents: replaced })] : [read];
}
