import { about, answer, api, refusedAs } from '../api/client.js';
import type { Game } from '../api/types.js';
import { forgetSeat, keepSeat } from '../browser/opened-seats.js';
import { setServerClock } from '../browser/server-clock.js';
import { currentSession, signOutIfUnknown } from '../browser/session.js';
import { seenFromThisScreen } from '../ui/this-screen.js';
import type { Visit } from './table.js';

/**
 * Whoever has a game's page open. They play with the link's token, else as the signed-in player, and with
 * neither they watch. A link that the server refuses is dropped.
 */
export class Visitor {
  linkIsDead = false;
  private readonly session = currentSession();
  private seatKept = false;

  constructor(
    readonly gameId: string,
    private linkToken: string | null,
  ) {}

  async read(): Promise<Visit> {
    const linked = await this.readByLink();
    if (linked && linked.hostId !== this.session?.id)
      return { game: linked, token: this.linkToken, byLink: true, hostToken: null };

    const token = this.session?.token ?? null;
    const game = await this.readWith(token).catch(signOutIfUnknown);
    const hostToken = game.hostId === this.session?.id ? token : null;
    // A host's link to their own seat adds nothing to their sign-in. Any other link says who is playing here.
    if (linked && !this.holdsAsPlayer(game, linked.yourSeats[0]))
      return {
        game: { ...game, yourSeats: linked.yourSeats },
        token: this.linkToken,
        byLink: true,
        hostToken,
      };
    return { game: seenFromThisScreen(game), token, byLink: false, hostToken };
  }

  private holdsAsPlayer({ seats }: Game, seat: number): boolean {
    return seats[seat].playerId === this.session?.id;
  }

  private async readByLink(): Promise<Game | null> {
    if (!this.linkToken) return null;
    const seat = { gameId: this.gameId, token: this.linkToken };
    const game = await this.readWith(seat.token).catch(nullIfRefused);
    if (game?.yourSeats.length) {
      // A player's own seat is in their list already, and must not stay playable here once they sign out.
      if (!this.seatKept && !this.holdsAsPlayer(game, game.yourSeats[0])) keepSeat(seat);
      this.seatKept = true;
      return game;
    }
    if (!game) forgetSeat(seat);
    this.linkToken = null;
    this.linkIsDead = true;
    return null;
  }

  private async readWith(token: string | null): Promise<Game> {
    const sentAt = Date.now();
    const request = api.GET('/games/{id}', { ...about(this.gameId, token), cache: 'no-store' });
    const game = await answer(request);
    setServerClock((await request).response, sentAt);
    return game;
  }
}

function nullIfRefused(error: unknown): null {
  if (refusedAs(error, 'unauthenticated')) return null;
  throw error;
}
