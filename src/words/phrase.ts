import type { Messages, Reason } from './generated/messages.js';

export type MessageId = keyof Messages;

/** A string is someone's own text, such as a name. A list is written as "a, b and c". */
export type Argument = string | number | boolean | Date | Phrase | readonly Argument[];

/** A message with its arguments, in no language yet. The fields have the names that the API gives a fault's. */
export interface Phrase<Id extends MessageId = MessageId> {
  readonly reason: Id;
  readonly params: Readonly<Record<string, Argument>>;
}

/** A phrase from the catalogue's `faults` folder: why something was refused. */
export type Cause = Phrase<Reason>;

/** Where `Id` is one of several messages, the arguments of them all. */
type ArgumentsOf<Id extends MessageId> = (
  Id extends MessageId ? (args: Messages[Id]) => void : never
) extends (args: infer All) => void
  ? All
  : never;

export type Arguments<Id extends MessageId> =
  object extends ArgumentsOf<Id> ? [args?: ArgumentsOf<Id>] : [args: ArgumentsOf<Id>];

export function phrase<Id extends MessageId>(id: Id, ...[args]: Arguments<Id>): Phrase<Id> {
  return { reason: id, params: args ?? {} };
}
