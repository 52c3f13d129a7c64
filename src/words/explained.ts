import type { Reason } from './generated/messages.js';
import { english } from './languages.js';
import { phrase, type Arguments, type Cause } from './phrase.js';

/** A cause with its English sentence, as the library gives it. Code decides by `reason`, never by `detail`. */
export interface Explained extends Cause {
  readonly detail: string;
}

export function explained<Id extends Reason>(id: Id, ...args: Arguments<Id>): Explained {
  const cause = phrase(id, ...args);
  return { detail: english.say(cause), ...cause };
}
