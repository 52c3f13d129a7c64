type Store = 'localStorage' | 'sessionStorage';

/** What this browser remembers under a key. Storage can be blocked or full, which is never fatal. */
export function recall<Value>(key: string, store: Store = 'localStorage'): Value | null {
  try {
    return JSON.parse(window[store].getItem(`ladderpost:${key}`) ?? 'null') as Value | null;
  } catch {
    return null;
  }
}

/** Null forgets. Tells whether it worked. */
export function remember(key: string, value: unknown, store: Store = 'localStorage'): boolean {
  try {
    if (value === null) window[store].removeItem(`ladderpost:${key}`);
    else window[store].setItem(`ladderpost:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
