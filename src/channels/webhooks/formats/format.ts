import type { IncomingHttpHeaders } from 'node:http';
import type { Game, GameEventType } from '../../../games/index.js';
import type { Words } from '../../../words/index.js';
import type { Message } from '../feed/message.dto.js';

export interface ReceiverAnswer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  /** Its first 64 KiB. */
  readonly body: string;
  /** Whether it came from a public address. */
  readonly isPublic: boolean;
}

/** What a post for people needs beside its events. */
export interface PostContext {
  readonly game: Game;
  /** Where to watch the game. */
  readonly link: string;
  readonly words: Words;
}

/** How one kind of receiver is spoken to. */
export interface Format {
  /** A chat is read by the whole table, and gets one post for each commit. Any other receiver gets one for each event. */
  readonly isChat: boolean;
  /** The types of event that it can tell of a game, and of a race. */
  readonly events: readonly GameEventType[];
  readonly raceEvents: readonly GameEventType[];
  /** The statuses with which the receiver asks for no more. */
  readonly gone: readonly number[];
  /** Added to the URL's query. */
  readonly query?: Readonly<Record<string, string>>;
  bodyOf(messages: readonly Message[], context: PostContext): object;
  /** A chat is told a race in lines that `RaceNews` writes, and then where to watch it. */
  raceBodyOf?(lines: readonly string[], watch: string): object;
  pingBody(words: Words, now: Date): object;
  /** The milliseconds to leave before the next post, if the receiver has a rule beyond `Retry-After`. */
  pauseAfter?(answer: ReceiverAnswer): number;
}
