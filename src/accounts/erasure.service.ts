import { Injectable } from '@nestjs/common';
import { erase, GameEditor, untilWritten, type GameDraft } from '../games/index.js';
import { PlayersService } from '../players/index.js';
import { ErasureRepository } from './erasure.repository.js';

const HOSTLESS_DEADLINE = { seconds: 3 * 24 * 60 * 60, onMiss: 'skip', restDays: [] } as const;

/** Removes people. No name or address is hashed, so their games still pass audit. One that is cut short can be run again. */
@Injectable()
export class ErasureService {
  constructor(
    private readonly erasures: ErasureRepository,
    private readonly players: PlayersService,
    private readonly editor: GameEditor,
  ) {}

  async erasePlayer(playerId: string): Promise<void> {
    const { id, email, emailConfirmedAt } = await this.players.require(playerId);
    // Anyone can type an address, so only a confirmed one speaks for the seats that were invited by it.
    if (email && emailConfirmedAt) await this.eraseSeatsOf(email);

    await untilWritten(async () => {
      for (const gameId of await this.erasures.unsettledGameIds(id)) {
        await this.editor.change(gameId, (draft) => {
          if (draft.game.hostId === id) leaveWithoutHost(draft);
          for (const seat of draft.game.seats) if (seat.playerId === id) erase(draft, seat);
        });
      }
      return (await this.erasures.deletePlayer(id)) || null;
    });
  }

  /** Erases every seat that was invited by an address, and takes the address from any player who has it. */
  async eraseAddress(address: string): Promise<{ games: number; players: number }> {
    const email = address.toLowerCase();
    return { games: await this.eraseSeatsOf(email), players: await this.erasures.removeAddress(email) };
  }

  private async eraseSeatsOf(email: string): Promise<number> {
    let games = 0;
    // A rematch that is made meanwhile copies the address, so this goes on until no game has it.
    await untilWritten(async () => {
      const gameIds = await this.erasures.gameIdsInviting(email);
      for (const gameId of gameIds) {
        await this.editor.change(gameId, (draft) => {
          for (const seat of draft.game.seats) {
            if (seat.email === email) erase(draft, seat);
            else if (seat.pendingEmail === email) draft.updateSeat(seat.seat, { pendingEmail: null });
          }
        });
      }
      games += gameIds.length;
      return gameIds.length === 0 || null;
    });
    await this.erasures.forgetAddressKey(email);
    return games;
  }
}

/** With no host, nobody can start a game, play its guests or abort it, so it must be able to end by itself. */
export function leaveWithoutHost(draft: GameDraft): void {
  const { status, deadline } = draft.game;
  if (status === 'waiting') draft.play({ kind: 'abort', seat: null, playedBy: 'host' });
  if (status === 'active' && !deadline) draft.setDeadline(HOSTLESS_DEADLINE);
}
