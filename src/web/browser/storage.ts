/** What this browser remembers under a key. Storage can be blocked or full, which is never fatal. */
export function recall<Value>(key: string): Value | null {
  try {
    return JSON.parse(localStorage.getItem(`ladderpost:${key}`) ?? 'null') as Value | null;
  } catch {
    return null;
  }
}

/** Null forgets. Tells whether it worked. */
export function remember(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(`ladderpost:${key}`);
    else localStorage.setItem(`ladderpost:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
