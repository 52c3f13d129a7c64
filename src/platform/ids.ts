import { v7 } from 'uuid';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** Sorts by time. Giving the time turns off the library's counter: an id is a key, so its neighbour must not hint at it. */
export function newId(): string {
  return v7({ msecs: Date.now() });
}

export function isId(text: string): boolean {
  return UUID.test(text);
}
