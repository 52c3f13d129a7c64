import { randomKey } from '../browser/random.js';
import { recall, remember } from '../browser/storage.js';
import { BLANK, bodyOf, contentsOf, type Draft } from './draft.js';

/*
 * Each tab keeps its own work in `sessionStorage`, so that a reload finds it whatever other tabs do.
 * The device keeps a list of all work in `localStorage`, so that closing a tab loses nothing.
 */

/** Each step of Undo is a whole draft, and all are written at every change. */
const MOST_STEPS_KEPT = 20;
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
  return inTab<Work>('work') ?? keptWork().at(0) ?? newWork(BLANK);
}

/** The drafts that Undo led back to before a reload, latest first. */
export function pastOf({ stamp }: Work): Draft[] {
  const kept = inTab<{ stamp: string; past: Draft[] }>('past');
  return kept?.stamp === stamp ? kept.past : [];
}

/** Work on this device that no stored board has, latest first. */
export function unsavedWork(): Work[] {
  return keptWork().filter(isUnsaved);
}

/** Keeps `next` in place of `previous`. If another tab has changed that meanwhile, both are kept. */
export function keepWork(previous: Work, next: Work, past: readonly Draft[]): Work {
  const kept = keptWork();
  const isOvertaken = kept.some(({ id, stamp }) => id === next.id && stamp !== previous.stamp);
  const work = isOvertaken ? { ...next, id: randomKey() } : next;
  const others = kept.filter((other) => other.id !== work.id && isUnsaved(other));
  if (remember('drafts', [work, ...others].slice(0, MOST_KEPT))) remember('draft', null);
  // The steps give way to the work, and where there is little room the oldest go.
  keepInTab('past', null);
  keepInTab('work', work);
  let steps = MOST_STEPS_KEPT;
  while (steps > 0 && !keepInTab('past', { stamp: work.stamp, past: past.slice(0, steps) })) steps >>= 1;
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

function inTab<Value>(key: string): Value | null {
  return recall<Value>(key, 'sessionStorage');
}

function keepInTab(key: string, value: unknown): boolean {
  return remember(key, value, 'sessionStorage');
}
