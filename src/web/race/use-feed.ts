import { useEffect, useMemo, useState } from 'preact/hooks';
import { refusedAs } from '../api/client.js';
import { Feed } from '../api/feed.js';

/** Phones poll with their own token, which a stream cannot carry: a class shares one limit for requests with none. */
export const BRISK_MS = 3000;

export interface Live<Value> {
  /** The last that arrived: it stays when a read fails. */
  readonly value: Value | null;
  readonly error: Error | null;
  /** Whether the token or the race no longer exists. Nothing more is then read. */
  readonly isGone: boolean;
  readonly refresh: () => Promise<void>;
}

/** Keeps what `read` gives current. */
export function useFeed<Value>(read: (feed: Feed) => Promise<Value>, pollMs?: number): Live<Value> {
  const [state, setState] = useState<Pick<Live<Value>, 'value' | 'error'>>({ value: null, error: null });
  const feed: Feed = useMemo(
    () =>
      new Feed(() =>
        read(feed).then(
          (value) => setState({ value, error: null }),
          (error: Error) => setState(({ value }) => ({ value, error })),
        ),
      ),
    [],
  );
  const isGone = refusedAs(state.error, 'unauthenticated', 'forbidden', 'not-found');
  useEffect(() => (isGone ? undefined : feed.start(pollMs)), [isGone]);
  return { ...state, isGone, refresh: () => feed.refresh() };
}

/** Gives a function that runs its `read` only when its `signs` have changed, and otherwise gives the last result. */
export function cache<Value>(): (signs: readonly unknown[], read: () => Promise<Value>) => Promise<Value> {
  let last: { signs: string; value: Value } | undefined;
  return async (signs, read) => {
    if (last?.signs !== signs.join()) last = { signs: signs.join(), value: await read() };
    return last.value;
  };
}
