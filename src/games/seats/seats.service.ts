import { Injectable } from '@nestjs/common';
import type { Caller, PlayerCaller } from '../../access/index.js';
import { Config, Problem } from '../../platform/index.js';
import { requireActive, requireWaiting } from '../model/conflicts.js';
import type { GameDraft } from '../model/game-draft.js';
import type { GameDto } from '../model/game.dto.js';
import type { Game, Seat } from '../model/game.js';
import { isHost, requireHeldSeat, requireHost, requirePlayedSeats } from '../model/rights.js';
import { gameView, gameViewWithTokens } from '../model/views.js';
import { GameEditor } from '../storage/game-editor.js';
import type { ResignDto, UpdateSeatDto } from './seat-input.dto.js';
import { erase, invite, join, renewLink, setAutopilot, vacate } from './seating.js';

@Injectable()
export class SeatsService {
  constructor(
    private readonly editor: GameEditor,
    private readonly config: Config,
  ) {}

  join(id: string, player: PlayerCaller): Promise<GameDto> {
    return this.change(id, player, (draft) => join(draft, player));
  }

  accept(id: string, caller: Caller): Promise<GameDto> {
    return this.change(id, caller, (draft) => {
      const { seat, accepted } = requireHeldSeat(draft.game, caller);
      requireWaiting(draft.game);
      if (!accepted) draft.updateSeat(seat, { accepted: true });
    });
  }

  async decline(id: string, caller: Caller): Promise<GameDto> {
    const game = await this.editor.change(id, (draft) => {
      const seat = requireHeldSeat(draft.game, caller);
      requireWaiting(draft.game);
      vacate(draft, seat);
    });
    // A seat's token ends with the seat.
    return gameView(game, caller.kind === 'player' ? caller : null);
  }

  resign(id: string, caller: Caller, { seat: named }: ResignDto): Promise<GameDto> {
    return this.change(id, caller, (draft) => {
      const seats = requirePlayedSeats(draft.game, caller, named);
      requireActive(draft.game, ' To give up a seat before the start, decline it.');
      if (named === undefined && seats.length > 1)
        throw Problem.invalid(
          '/seat',
          `This token plays seats ${seats.join(', ')}: name the seat that resigns.`,
        );
      draft.play({ kind: 'resign', seat: named ?? seats[0], playedBy: 'player' });
    });
  }

  update(
    id: string,
    seatText: string,
    caller: Caller,
    { autopilot, name, email }: UpdateSeatDto,
  ): Promise<GameDto> {
    return this.change(id, caller, (draft) => {
      const { game } = draft;
      const seat = seatAt(game, seatText);
      const hosts = isHost(game, caller);
      if (!hosts) requirePlayedSeats(game, caller, seat.seat);

      // What is posted back unchanged asks for nothing.
      if (
        (name !== undefined && name !== seat.name) ||
        (email !== undefined && !(hosts && email.toLowerCase() === seat.email))
      ) {
        requireHost(game, caller);
        invite(draft, seat, { name, email });
      }
      if (autopilot !== undefined && autopilot !== seat.autopilot) {
        requirePlayedSeats(game, caller, seat.seat);
        setAutopilot(draft, seat, autopilot);
      }
    });
  }

  async renewLink(id: string, seatText: string, caller: Caller): Promise<GameDto> {
    const game = await this.editor.change(id, (draft) => {
      requireHost(draft.game, caller);
      renewLink(draft, seatAt(draft.game, seatText));
    });
    return gameViewWithTokens(game, caller, this.config.publicUrl, Number(seatText));
  }

  async erase(id: string, seatText: string, caller: Caller): Promise<void> {
    await this.editor.change(id, (draft) => {
      const seat = seatAt(draft.game, seatText);
      requirePlayedSeats(draft.game, caller, seat.seat);
      erase(draft, seat);
    });
  }

  private async change(id: string, caller: Caller, edit: (draft: GameDraft) => void): Promise<GameDto> {
    return gameView(await this.editor.change(id, edit), caller);
  }
}

function seatAt({ seats }: Game, text: string): Seat {
  const seat = seats.find((candidate) => String(candidate.seat) === text);
  if (!seat) throw Problem.notFound('seat');
  return seat;
}
