import { GAME_EVENT_TYPES, type Game, type GameEvent, type Seat } from '../games/index.js';

/** Someone who is told of an event. */
export interface Reader {
  /** The seat for which they are told. Null for a host with no seat, and for someone who has just lost theirs. */
  readonly seat: Seat | null;
  /** Null for the seat's address itself. */
  readonly playerId: string | null;
  /** The event is meant for someone else at the table that the reader hosts or sits at. */
  readonly overhears: boolean;
}

/** A player whom some channel can reach. */
export interface Listener {
  readonly id: string;
  readonly channels: readonly string[];
  /** Their address, if one of their tokens has proved it. A confirmation alone may be a stranger's mistake. */
  readonly provedEmail: string | null;
}

type Person = Omit<Reader, 'overhears'>;

/** The player who is told of a seat's turns: whoever sits there or, for a guest, the host. */
export function playerBehind({ hostId }: Game, { kind, playerId }: Seat): string | null {
  return kind === 'guest' ? hostId : playerId;
}

/** Gives the one rule of who is told of a game's events, for every channel. It names each player once. */
export function audienceOf(game: Game, listeners: readonly Listener[]): (event: GameEvent) => Reader[] {
  const { seats, hostId } = game;
  const hostsSeat = seats.find(({ playerId }) => playerId !== null && playerId === hostId) ?? null;
  const hosts: Person[] = hostId === null ? [] : [{ seat: hostsSeat, playerId: hostId }];
  const people: Person[] = [
    ...seats.flatMap((seat) =>
      (seat.playerId ?? seat.email) === null ? [] : { seat, playerId: seat.playerId },
    ),
    ...hosts,
    ...listeners.flatMap((listener) => holderByAddress(game, listener) ?? []),
  ];
  const atTable = people.filter(({ seat }) => seat?.accepted ?? true);

  const meantFor = ({ type, seat, playerId }: GameEvent): Person[] => {
    const { to, invitedToo } = GAME_EVENT_TYPES[type];
    const among = invitedToo ? people : atTable;
    if (to !== 'seat') return to === 'host' ? hosts : among;
    if (playerId !== undefined) return [{ seat: null, playerId }];
    if (seat === undefined) return [];
    if (seats[seat].kind === 'guest') return hosts.map((host) => ({ ...host, seat: seats[seat] }));
    return among.filter((person) => person.seat === seats[seat]);
  };

  return (event) => {
    const readers = new Map<string | Seat | null, Reader>();
    const add = (persons: Person[], overhears: boolean): void => {
      for (const { seat, playerId } of persons)
        if (!readers.has(playerId ?? seat)) readers.set(playerId ?? seat, { seat, playerId, overhears });
    };
    add(meantFor(event), false);
    add(atTable, true);
    return [...readers.values()];
  };
}

/** As for rights, nobody holds two seats: a player's own comes first, and then the first with their address. */
function holderByAddress({ seats }: Game, { id, provedEmail }: Listener): Person | undefined {
  const seat = provedEmail === null ? undefined : seats.find(({ email }) => email === provedEmail);
  return seat && !seats.some(({ playerId }) => playerId === id) ? { seat, playerId: id } : undefined;
}
