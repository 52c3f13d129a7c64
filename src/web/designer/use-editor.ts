import { useEffect, useRef, useState } from 'preact/hooks';
import { pathTo } from '../browser/addresses.js';
import { randomKey } from '../browser/random.js';
import type { Draft } from './draft.js';
import { isDisplaced, keepWork, pastOf, storedAs, type Work } from './work.js';

const UNDO_STEPS = 100;

export interface Editor {
  readonly work: Work;
  readonly draft: Draft;
  /** Changes some fields of the draft as it is by then, and gives the result. */
  readonly edit: (change: Partial<Draft>) => Draft;
  /** Puts another board in its place, and gives that. */
  readonly replace: (draft: Draft) => Draft;
  readonly undo: (() => void) | null;
  /** Notes that `draft` is now the stored board `id`. */
  readonly markStored: (id: string, draft: Draft) => void;
  /** Turns to other work. What was in hand stays in the device's list. */
  readonly open: (work: Work) => void;
}

interface State {
  readonly work: Work;
  readonly past: readonly Draft[];
  /** Whether the last change was to the name, whose keystrokes are undone all at once. */
  readonly isNaming?: boolean;
}

export function useEditor(first: Work): Editor {
  const [state, setState] = useState<State>(() => ({ work: first, past: pastOf(first) }));
  // An answer from the server may arrive after further edits, which it must not undo.
  const latest = useRef(state);

  function commit(next: State, previous = latest.current.work): Draft {
    latest.current = { ...next, work: keepWork(previous, next.work, next.past) };
    setState(latest.current);
    // A reload must now find this work, and not the board that the address named.
    if (location.search) history.replaceState(null, '', pathTo('/design'));
    return next.work.draft;
  }

  useEffect(() => {
    const keepAgain = (): unknown => isDisplaced(latest.current.work) && commit(latest.current);
    addEventListener('storage', keepAgain);
    return () => removeEventListener('storage', keepAgain);
  }, []);

  function turnTo(draft: Draft, past: readonly Draft[], isNaming = false): Draft {
    return commit({ work: { ...latest.current.work, draft, stamp: randomKey() }, past, isNaming });
  }

  function replace(draft: Draft, isNaming = false): Draft {
    const { work, past } = latest.current;
    const isSameRun = isNaming && latest.current.isNaming;
    return turnTo(draft, isSameRun ? past : [work.draft, ...past.slice(0, UNDO_STEPS)], isNaming);
  }

  return {
    work: state.work,
    draft: state.work.draft,
    edit: (change) => replace({ ...latest.current.work.draft, ...change }, 'name' in change),
    replace: (draft) => replace(draft),
    undo: state.past.length > 0 ? () => turnTo(state.past[0], state.past.slice(1)) : null,
    markStored: (id, draft) =>
      commit({ ...latest.current, work: { ...latest.current.work, stored: storedAs(id, draft) } }),
    open: (work) => commit({ work, past: [] }, work),
  };
}
