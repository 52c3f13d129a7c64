import { Injectable } from '@nestjs/common';
import type { PlayerCaller } from '../access/index.js';
import {
  erase,
  GameEditor,
  GameQueries,
  newEmailOf,
  untilWritten,
  type GameDraft,
  type Seat,
} from '../games/index.js';
import {
  AddressesService,
  addressKey,
  ErasureListeners,
  PlayersService,
  type Trace,
} from '../players/index.js';
import { RacesService } from '../races/index.js';
import { ErasureRepository } from './erasure.repository.js';

const HOSTLESS_DEADLINE = { seconds: 3 * 24 * 60 * 60, onMiss: 'skip', restDays: [] } as const;

/** Removes people. No name or address is hashed, so their games still pass audit. An erasure that is cut short can be run again. */
@Injectable()
export class ErasureService {
  constructor(
    private readonly erasures: ErasureRepository,
    private readonly players: PlayersService,
    private readonly addresses: AddressesService,
    private readonly games: GameQueries,
    private readonly editor: GameEditor,
    private readonly races: RacesService,
    private readonly listeners: ErasureListeners,
  ) {}

  async eraseCaller(me: PlayerCaller): Promise<void> {
    await this.erasePlayer(me.id, await this.addresses.soleAddressOf(me));
  }

  /** @param soleAddress an address that is known to be this player's alone, whose seats go too. */
  async erasePlayer(playerId: string, soleAddress: string | null = null): Promise<void> {
    const { id, name, email } = await this.players.require(playerId);
    const traces: Trace[] = email === null ? [] : [[name, email]];
    if (soleAddress !== null) {
      await this.eraseSeatsOf(soleAddress, traces, (seats) => {
        // Nobody holds two seats, so a second one shows that someone else uses the address, as a child does.
        return seats.filter((seat) => seat.playerId === id || seat.email === soleAddress).length > 1;
      });
    }
    await untilWritten(async () => {
      await this.races.eraseHost(id);
      const unreadable = await this.changeAll(await this.erasures.gameIdsOfPlayer(id), (draft) => {
        const { id: gameId, hostId, name: title } = draft.game;
        traces.push([gameId, name], ...(hostId === id && title !== null ? [[gameId, title]] : []));
        erasePlayerFrom(draft, id);
      });
      for (const gameId of unreadable) {
        traces.push([gameId, name]);
        await this.erasures.eraseFromRows(gameId, { playerId: id });
      }
      return (await this.erasures.deletePlayer(id)) || null;
    });
    await this.listeners.tell(traces);
  }

  /** Erases every seat that was invited by an address, and takes the address from any player who has it. */
  async eraseAddress(address: string): Promise<{ games: number; players: number }> {
    const email = address.toLowerCase();
    const traces: Trace[] = [[email]];
    const games = await this.eraseSeatsOf(email, traces, () => false);
    const players = await this.erasures.removeAddress(email);
    await this.listeners.tell(traces);
    return { games, players };
  }

  /** Adds to `traces`, and gives the number of games. An unsubscription stays, or mail would start again. */
  private async eraseSeatsOf(
    email: string,
    traces: Trace[],
    spares: (seats: readonly Pick<Seat, 'playerId' | 'email'>[]) => boolean,
  ): Promise<number> {
    const seen = new Set<string>();
    // A rematch that is made meanwhile copies the address, so this goes on until no new game has it.
    await untilWritten(async () => {
      const gameIds = (await this.erasures.gameIdsOfAddress(email)).filter((id) => !seen.has(id));
      const unreadable = await this.changeAll(gameIds, (draft) => {
        if (!spares(draft.game.seats)) traces.push(...eraseAddressFrom(draft, email));
      });
      for (const gameId of unreadable) {
        if (spares(await this.erasures.seatsOf(gameId))) continue;
        traces.push([gameId, email]);
        await this.erasures.eraseFromRows(gameId, { email });
      }
      for (const id of gameIds) seen.add(id);
      return gameIds.length === 0 || null;
    });
    return seen.size;
  }

  /** Gives the games that could not be changed because they cannot be read, or have been removed meanwhile. */
  private async changeAll(gameIds: readonly string[], edit: (draft: GameDraft) => void): Promise<string[]> {
    const unreadable: string[] = [];
    for (const id of gameIds)
      if (!(await this.games.unlessUnreadable(id, this.editor.change(id, edit)))) unreadable.push(id);
    return unreadable;
  }
}

function erasePlayerFrom(draft: GameDraft, id: string): void {
  const hosts = draft.game.hostId === id;
  if (hosts) leaveWithoutHost(draft);
  for (const seat of draft.game.seats) {
    if (seat.playerId === id) erase(draft, seat);
    if (seat.declined?.key === id) draft.updateSeat(seat.seat, { declined: null });
    if (hosts && seat.externalId !== null) draft.updateSeat(seat.seat, { externalId: null });
  }
  if (hosts) draft.updateDetails({ hostId: null, name: null, metadata: {} });
}

function eraseAddressFrom(draft: GameDraft, email: string): Trace[] {
  const texts = [email];
  for (const seat of draft.game.seats) {
    if (seat.email === email) {
      texts.push(seat.name ?? email);
      erase(draft, seat);
    } else if (seat.declined?.key === addressKey(email)) {
      texts.push(seat.declined.name);
      draft.updateSeat(seat.seat, { declined: null });
    } else if (newEmailOf(seat.mail) === email) draft.changeMail(seat.seat, { type: 'move-cancelled' });
  }
  return texts.map((text) => [draft.game.id, text]);
}

/** With no host, nobody can start a game, play its guests or abort it, so it must be able to end by itself. */
export function leaveWithoutHost(draft: GameDraft): void {
  const { status, deadline } = draft.game;
  if (status === 'waiting') draft.play({ kind: 'abort', seat: null, playedBy: 'host' });
  if (status !== 'active') return;
  draft.announce({ type: 'game.host-left' });
  // A guest who has not played may never get their link now, and the game must still end.
  for (const { seat, spared } of draft.game.seats) if (spared) draft.updateSeat(seat, { spared: false });
  if (!deadline) draft.setDeadline(HOSTLESS_DEADLINE);
}
