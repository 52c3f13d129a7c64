import { Injectable } from '@nestjs/common';
import { leaveWithoutHost } from '../accounts/index.js';
import {
  decline,
  GameEditor,
  GameQueries,
  isOver,
  nextLinkVersion,
  NOBODY,
  reseat,
  type GameDraft,
  type Seat,
} from '../games/index.js';
import { Clock, OperatorError } from '../platform/index.js';
import { RacesService } from '../races/index.js';
import { BanRepository } from './ban.repository.js';

/** Shuts a player out. Their name and their past games stay. A ban that is cut short can be run again. */
@Injectable()
export class BanService {
  constructor(
    private readonly bans: BanRepository,
    private readonly editor: GameEditor,
    private readonly games: GameQueries,
    private readonly races: RacesService,
    private readonly clock: Clock,
  ) {}

  /** Gives how many games they were taken out of. */
  async ban(id: string): Promise<number> {
    if (!(await this.bans.lockOut(id, this.clock.now())))
      throw new OperatorError(`There is no player with the id ${id}.`);

    await this.races.closeAllOf(id);
    const gameIds = await this.bans.unfinishedGameIds(id);
    for (const gameId of gameIds) {
      const change = this.editor.change(gameId, (draft) => {
        if (draft.game.hostId === id) withdrawHost(draft);
        const seat = draft.game.seats.find((candidate) => candidate.playerId === id);
        if (seat) withdrawHolder(draft, seat);
      });
      await this.games.unlessUnreadable(gameId, change);
    }
    return gameIds.length;
  }
}

/** Ends the invitations, and the guests' links, which the host has seen. The game goes on only if someone else plays in it. */
function withdrawHost(draft: GameDraft): void {
  const { status, seats, hostId } = draft.game;
  for (const seat of seats) {
    if (seat.kind === 'guest') endLink(draft, seat);
    else if (seat.mail.state === 'moving') draft.changeMail(seat.seat, { type: 'move-cancelled' });
    else if (status === 'waiting' && !seat.accepted && seat.kind !== 'open') reseat(draft, seat, NOBODY);
  }
  const hasOthers = seats.some(({ email, playerId }) => email !== null || (playerId ?? hostId) !== hostId);
  if (hasOthers) leaveWithoutHost(draft);
  else if (!isOver(draft.game)) draft.play({ kind: 'abort', seat: null, playedBy: 'host' });
}

/** The seat is given up, so that nobody waits for a turn that cannot come. */
function withdrawHolder(draft: GameDraft, seat: Seat): void {
  const { status, state } = draft.game;
  if (status === 'waiting') return decline(draft, seat);
  endLink(draft, seat);
  if (status === 'active' && state.pieces[seat.seat].status === 'playing')
    draft.play({ kind: 'resign', seat: seat.seat, playedBy: 'player' });
}

/** Deleting a seat's token is not enough, since the next change to the seat would derive the same one again. */
function endLink(draft: GameDraft, seat: Seat): void {
  draft.updateSeat(seat.seat, { linkVersion: nextLinkVersion(seat) });
}
