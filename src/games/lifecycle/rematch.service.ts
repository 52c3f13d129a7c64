import { Injectable } from '@nestjs/common';
import type { Caller } from '../../access/index.js';
import { Clock, Config, type Answer } from '../../platform/index.js';
import { PlayersService } from '../../players/index.js';
import { phrase } from '../../words/index.js';
import { conflict, requireUnmanaged } from '../model/conflicts.js';
import { GameDraft } from '../model/game-draft.js';
import type { GameDto } from '../model/game.dto.js';
import { isOver, NOBODY, type Game, type Occupant, type Seat } from '../model/game.js';
import { newGame } from '../model/new-game.js';
import { isHost, requireHeldSeat } from '../model/rights.js';
import { gameView, gameViewWithTokens } from '../model/views.js';
import { seatInRematch } from '../seats/seating.js';
import { BotAllowances } from '../storage/bot-allowances.js';
import { untilWritten } from '../storage/game-editor.js';
import { found, GameReader } from '../storage/game-reader.js';
import { GameWriter } from '../storage/game-writer.js';

@Injectable()
export class RematchService {
  constructor(
    private readonly reader: GameReader,
    private readonly writer: GameWriter,
    private readonly players: PlayersService,
    private readonly allowances: BotAllowances,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  rematch(id: string, caller: Caller): Promise<Answer<GameDto>> {
    return untilWritten(async () => {
      const old = found(await this.reader.readAs(id, caller));
      const asker = isHost(old, caller) ? null : requireHeldSeat(old, caller);
      requireUnmanaged(old);
      if (!isOver(old)) throw conflict(old, 'game-not-over', phrase('rematch-too-early'));
      if (old.rematchId)
        return { body: this.view(old, await this.reader.require(old.rematchId), caller), replayed: true };
      if (old.hostId === null) throw conflict(old, 'seat-unavailable', phrase('rematch-host-deleted'));

      const seatable = await this.players.seatable(old.seats.flatMap(({ playerId }) => playerId ?? []));
      const [first, ...others] = old.seats.map((seat) =>
        seat.playerId === null || seatable.has(seat.playerId) ? returning(old, seat, asker) : NOBODY,
      );
      const allowance = await this.allowances.ofHost(old.hostId);
      const draft = new GameDraft(old, this.clock.now());
      const rematch = newGame(old, [...others, first], draft.now, allowance);
      draft.update({ rematchId: rematch.game.id });
      draft.announce({ type: 'game.rematch-requested', seat: asker?.seat });
      const change = draft.finish();
      const written = change && (await this.writer.insertRematch(change, rematch));
      return written ? { body: this.view(old, rematch.game, caller), replayed: false } : null;
    });
  }

  /** A seat's token earns the token of its seat in the rematch, unless that one has since been replaced. */
  private view(old: Game, rematch: Game, caller: Caller): GameDto {
    if (caller.kind === 'player') return gameViewWithTokens(rematch, caller, this.config.publicUrl);
    const seat = seatInRematch(old, caller.seat);
    if (rematch.seats[seat].linkVersion > 0) return gameView(rematch, null);
    return gameViewWithTokens(rematch, { kind: 'seat', gameId: rematch.id, seat }, this.config.publicUrl);
  }
}

/** Whoever had to accept the first game is asked again. An erased seat is open, and so is that of an address that never answered. */
function returning(old: Game, seat: Seat, asker: Seat | null): Occupant {
  if (seat.name === null || (seat.kind === 'email' && !seat.accepted)) return NOBODY;
  const { kind, name, character, playerId, email, externalId, listens } = seat;
  const accepted = kind === 'guest' || kind === 'bot' || playerId === old.hostId;
  // A seat that is not asked may not know of the rematch, so it cannot lose on the deadline.
  const spared = seat !== asker && (kind === 'guest' || (playerId === old.hostId && asker !== null));
  const { language, timeZone, playerLanguage, playerTimeZone } = seat;
  const locale = { language, timeZone, playerLanguage, playerTimeZone };
  return {
    kind,
    name,
    character,
    playerId,
    email,
    externalId,
    listens,
    accepted,
    spared,
    autopilot: false,
    ...locale,
  };
}
