import { randomKey } from '../browser/random.js';
import { recall, remember } from '../browser/storage.js';
import { BLANK, bodyOf, contentsOf, type Draft } from './draft.js';

/*
 * Each tab keeps its own work in `sessionStorage`, so that a reload finds it whatever other tabs do.
 * The device keeps a list of all work in `localStorage`, so that closing a tab loses nothing.
 */

const TAB_KEY = 'ladderpost:work';
const MOST_KEPT = 30;

export interface Work {
  /** Names its place in the device's list. */
  readonly id: string;
  /** New with every change. */
  readonly stamp: string;
  readonly draft: Draft;
  /** The stored board that it was last opened from or saved as, with the JSON that it had then. */
  readonly stored?: { readonly id: string; readonly json: string };
}

export function newWork(draft: Draft, storedId?: string): Work {
  const stored = storedId === undefined ? undefined : storedAs(storedId, draft);
  return { id: randomKey(), stamp: randomKey(), draft, stored };
}

export function storedAs(id: string, draft: Draft): Work['stored'] {
  return { id, json: JSON.stringify(bodyOf(draft)) };
}

/** The id of the stored board that the work is, if it has not been changed since. */
export function storedIdOf({ draft, stored }: Work): string | undefined {
  return stored?.json === JSON.stringify(bodyOf(draft)) ? stored.id : undefined;
}

/** This tab's work; in a new tab, the latest on this device. */
export function currentWork(): Work {
  return tabWork() ?? keptWork().at(0) ?? newWork(BLANK);
}

/** Work on this device that no stored board has, latest first. */
export function unsavedWork(): Work[] {
  return keptWork().filter(isUnsaved);
}

/** Keeps `next` in place of `previous`. If another tab has changed that meanwhile, both are kept. */
export function keepWork(previous: Work, next: Work): Work {
  const kept = keptWork();
  const isOvertaken = kept.some(({ id, stamp }) => id === next.id && stamp !== previous.stamp);
  const work = isOvertaken ? { ...next, id: randomKey() } : next;
  const others = kept.filter((other) => other.id !== work.id && isUnsaved(other));
  if (remember('drafts', [work, ...others].slice(0, MOST_KEPT))) remember('draft', null);
  try {
    sessionStorage.setItem(TAB_KEY, JSON.stringify(work));
  } catch {
    // Storage that is blocked or full must not stop the editing.
  }
  return work;
}

/** Whether another tab has put its own work in the place of this one, which no stored board has. */
export function isDisplaced(work: Work): boolean {
  return isUnsaved(work) && !keptWork().some(({ stamp }) => stamp === work.stamp);
}

export function discardWork({ id }: Work): void {
  remember(
    'drafts',
    keptWork().filter((other) => other.id !== id),
  );
}

function isUnsaved(work: Work): boolean {
  return storedIdOf(work) === undefined && contentsOf(work.draft).length > 0;
}

function keptWork(): Work[] {
  // Version 1.0 kept a single draft, which could lack any list but the jumps.
  const single = recall<Partial<Draft>>('draft');
  return (
    recall<Work[]>('drafts') ??
    (single ? [{ id: 'first', stamp: 'first', draft: { ...BLANK, ...single } }] : [])
  );
}

function tabWork(): Work | null {
  try {
    return JSON.parse(sessionStorage.getItem(TAB_KEY) ?? 'null') as Work | null;
  } catch {
    return null;
  }
}
