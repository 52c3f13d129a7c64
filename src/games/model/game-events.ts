import type { EndReason } from '../../engine/index.js';
import type { GameStateDto } from './game.dto.js';

/** The outbox topic of what happens at games. One job holds all the events of one commit, in order. */
export const GAME_EVENTS = 'game-events';

export interface GameEventKind {
  /** Who is told: whoever plays the event's `seat`, the host, or both the host and every seat. */
  readonly to: 'seat' | 'host' | 'table';
  readonly description: string;
  /** Anyone can invite anyone, so a seat that has not accepted is told only of the kinds that say this. */
  readonly invitedToo?: true;
  /** It is about a mail or a mailed link, so only a channel that reaches addresses is given it. */
  readonly mailOnly?: true;
}

const KINDS = {
  'game.invited': { to: 'seat', invitedToo: true, description: 'The seat is offered.' },
  'game.started': { to: 'table', description: 'Play begins.' },
  'turn.played': { to: 'table', description: 'A turn was stored.' },
  'turn.awaiting': { to: 'seat', description: 'The seat is to play its turn, or its turns of a round.' },
  'turn.reminder': { to: 'seat', description: 'The seat has still not played.' },
  'game.finished': {
    to: 'table',
    invitedToo: true,
    description: 'The game is finished or aborted, and `endReason` says why.',
  },
  'game.deadline-changed': { to: 'table', description: 'The deadline was set, changed or lifted.' },
  'game.host-left': {
    to: 'table',
    description: 'The host was deleted or banned, and the game goes on without one.',
  },
  'game.paused': { to: 'table', description: 'The clock was stopped, by `seat` or else by the host.' },
  'game.resumed': { to: 'table', description: 'The pause is over.' },
  'game.rematch-requested': {
    to: 'table',
    description: 'A rematch was made, for `seat` or else for the host.',
  },
  'seat.joined': { to: 'host', description: 'A player took an open seat.' },
  'seat.declined': { to: 'host', description: 'The seat was given up before the start, and is open.' },
  'seat.unanswered': { to: 'host', description: 'An invitation has had no answer for three days.' },
  'seat.mail-failed': { to: 'host', description: "Mail to the seat's address has failed for good." },
  'seat.address-changed': {
    to: 'table',
    description: 'The host gave a new address to a seat whose mail had failed.',
  },
  'seat.address-failed': {
    to: 'host',
    description: "The seat's `pendingEmail` could not be mailed or wants no mail, and is dropped.",
  },
  'seat.forfeited': { to: 'seat', description: 'The seat is out for missing a deadline.' },
  'seat.removed': { to: 'seat', description: 'The host took the seat back before the start.' },
  'seat.link-renewed': { to: 'seat', description: "The host replaced the seat's link.", mailOnly: true },
  'seat.address-offered': {
    to: 'seat',
    description: "The seat's `pendingEmail` is to get its link.",
    mailOnly: true,
  },
  'seat.replied': { to: 'seat', description: 'The seat played by answering a mail.', mailOnly: true },
} as const satisfies Record<string, GameEventKind>;

/** A module above `games` merges the types of its own events in here, and gives them to `declareGameEvents`. */
export interface EventsByModule {
  games: keyof typeof KINDS;
}

export type GameEventType = EventsByModule[keyof EventsByModule];

/** Every kind of event. Channels go by this table, and keep no list of their own. */
export const GAME_EVENT_TYPES = KINDS as Readonly<Record<GameEventType, GameEventKind>>;

/** The types that any channel may be given: all but the `mailOnly` ones. */
export const SHARED_EVENT_TYPES: GameEventType[] = [];

/** Must run before the channels are loaded, for the spec to list these types. */
export function declareGameEvents<Module extends keyof EventsByModule>(
  kinds: Record<EventsByModule[Module], GameEventKind>,
): void {
  Object.assign(GAME_EVENT_TYPES, kinds);
  for (const type of Object.keys(kinds) as GameEventType[])
    if (!GAME_EVENT_TYPES[type].mailOnly) SHARED_EVENT_TYPES.push(type);
}

declareGameEvents<'games'>(KINDS);

/** What a draft is told has happened. It holds no name or address, so that erasure need not reach the outbox. */
export interface Announcement {
  readonly type: GameEventType;
  /** The seat that it is about. */
  readonly seat?: number | undefined;
  /** The player who sat there, when the seat has just become open. */
  readonly playerId?: string | undefined;
  /** The number of the turn that was played. */
  readonly turn?: number;
  readonly endReason?: EndReason;
  /** For a manager's event: the ids and numbers that tell which of its rows it is about. */
  readonly about?: Readonly<Record<string, string | number | boolean>>;
  readonly said?: Said;
}

/** What became of the words of a reply by mail. */
export interface Said {
  /** Finds the table talk that it posted. Absent if it meant to post none. */
  readonly key?: string;
  /** It had words that were not for the table. */
  readonly heldBack: boolean;
}

export interface GameEvent extends Announcement {
  /** Rises within a game. */
  readonly sequence: number;
  /** Just after the event. */
  readonly state: GameStateDto;
}

export interface GameEventsJob {
  readonly events: readonly GameEvent[];
}
