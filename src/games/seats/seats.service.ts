import { Injectable } from '@nestjs/common';
import { Gate, tokenHash, type Caller, type PlayerCaller, type SeatCaller } from '../../access/index.js';
import { Config, Problem, requireUnchanged } from '../../platform/index.js';
import { ErasureListeners } from '../../players/index.js';
import { phrase } from '../../words/index.js';
import { requireActive } from '../model/conflicts.js';
import type { GameDraft } from '../model/game-draft.js';
import type { GameDto } from '../model/game.dto.js';
import { NOBODY, pendingSeatTokenOf, seatTokenOf, type Game, type Seat } from '../model/game.js';
import { localeOf } from '../model/locale.js';
import {
  isHost,
  playedSeats,
  requireHeldSeat,
  requireHost,
  requireHostsGuest,
  requirePlayedSeats,
} from '../model/rights.js';
import { newEmailOf } from '../model/seat-mail.js';
import { gameView, gameViewWithTokens, readableViews } from '../model/views.js';
import { GameEditor } from '../storage/game-editor.js';
import { requireNotBanned } from '../storage/host-standing.js';
import { requireFreeExternalId } from './external-ids.js';
import { readdress, renewLink, settleAddress } from './invitations.js';
import type { ResignDto, UpdateSeatDto } from './seat-input.dto.js';
import {
  accept,
  decline,
  erase,
  eraseCopy,
  join,
  remove,
  requireFreeCharacter,
  seatInRematch,
  setAutopilot,
} from './seating.js';

@Injectable()
export class SeatsService {
  constructor(
    private readonly editor: GameEditor,
    private readonly config: Config,
    private readonly erasures: ErasureListeners,
    gate: Gate,
  ) {
    gate.onPendingSeatToken = (caller) => this.settleAddress(caller);
  }

  async join(id: string, player: PlayerCaller): Promise<GameDto> {
    const game = await this.editor.changeAs(
      player,
      id,
      (draft) => join(draft, player),
      (transaction) => requireNotBanned(transaction, player.id),
    );
    return gameView(game, player);
  }

  accept(id: string, caller: Caller): Promise<GameDto> {
    return this.change(id, caller, (draft) => accept(draft, requireHeldSeat(draft.game, caller)));
  }

  async decline(id: string, caller: Caller): Promise<GameDto> {
    const game = await this.editor.changeAs(caller, id, (draft) =>
      decline(draft, requireHeldSeat(draft.game, caller)),
    );
    // A seat's token ends with the seat.
    return gameView(game, caller.kind === 'player' ? caller : null);
  }

  resign(id: string, caller: Caller, { seat: named, onBehalf }: ResignDto): Promise<GameDto> {
    return this.change(id, caller, (draft) => {
      const seats = requirePlayedSeats(draft.game, caller, named);
      requireActive(draft.game, phrase('resign-before-start'));
      if (named === undefined && seats.length > 1)
        throw Problem.invalid('/seat', phrase('resigning-seat-unnamed', { seats: seats.join(', ') }));
      const seat = named ?? seats[0];
      if (onBehalf) requireHostsGuest(draft.game, caller, seat);
      draft.play({ kind: 'resign', seat, playedBy: 'player' }, { onBehalf });
    });
  }

  async update(id: string, seatText: string, caller: Caller, changes: UpdateSeatDto): Promise<GameDto> {
    let wasOpen = false;
    const game = await this.editor.changeAs(caller, id, (draft) => {
      const seat = seatAt(draft.game, seatText);
      wasOpen = seat.kind === 'open';
      if (!isHost(draft.game, caller)) requirePlayedSeats(draft.game, caller, seat.seat);
      const views = readableViews(draft.game, caller, this.config.publicUrl);
      requireUnchanged(
        changes,
        views.map(({ seats }) => seats[seat.seat]),
      );
      updateSeat(draft, seat, caller, changes);
    });
    // An open seat that was given to a guest has a new token, which the host must hand on.
    return wasOpen
      ? gameViewWithTokens(game, caller, this.config.publicUrl, Number(seatText))
      : gameView(game, caller);
  }

  async renewLink(id: string, seatText: string, caller: Caller): Promise<GameDto> {
    const game = await this.editor.changeAs(caller, id, (draft) => {
      requireHost(draft.game, caller);
      renewLink(draft, seatAt(draft.game, seatText));
    });
    return gameViewWithTokens(game, caller, this.config.publicUrl, Number(seatText));
  }

  async erase(id: string, seatText: string, caller: Caller): Promise<void> {
    let erased = NOBODY;
    let game = await this.editor.changeAs(caller, id, (draft) => {
      const seat = seatAt(draft.game, seatText);
      const { game } = draft;
      const isAnothers = !playedSeats(game, caller).includes(seat.seat);
      if (isAnothers && game.status === 'waiting' && isHost(game, caller)) return remove(draft, seat);
      requirePlayedSeats(game, caller, seat.seat);
      erase(draft, seat, isHost(game, caller) && seat.kind === 'guest');
      erased = seat;
    });
    const gameIds = [game.id];
    for (let seat = Number(seatText); game.rematchId !== null; gameIds.push(game.id)) {
      seat = seatInRematch(game, seat);
      game = await this.editor.change(game.rematchId, (draft) => eraseCopy(draft, erased, seat));
    }
    const texts = [erased.name, erased.email].filter((text) => text !== null);
    await this.erasures.tell(gameIds.flatMap((gameId) => texts.map((text) => [gameId, text])));
  }

  private async settleAddress(caller: SeatCaller): Promise<void> {
    const game = await this.editor.changeAs(caller, caller.gameId, (draft) => {
      const seat = draft.game.seats[caller.seat];
      settleAddress(draft, seat, isCallers(pendingSeatTokenOf(draft.game, seat), caller) ? 'new' : 'old');
    });
    if (!isCallers(seatTokenOf(game, game.seats[caller.seat]), caller))
      throw new Problem('unauthenticated', phrase('address-link-void'));
  }

  private async change(id: string, caller: Caller, edit: (draft: GameDraft) => void): Promise<GameDto> {
    return gameView(await this.editor.changeAs(caller, id, edit), caller);
  }
}

function isCallers(token: string | null, caller: SeatCaller): boolean {
  return token !== null && tokenHash(token) === caller.tokenHash;
}

function seatAt({ seats }: Game, text: string): Seat {
  const seat = seats.find((candidate) => String(candidate.seat) === text);
  if (!seat) throw new Problem('not-found', phrase('no-such-seat'));
  return seat;
}

/** What is posted back unchanged asks for nothing. */
function updateSeat(draft: GameDraft, seat: Seat, caller: Caller, changes: UpdateSeatDto): void {
  const { autopilot, character, name, email, externalId } = changes;
  const { game } = draft;
  const hosts = isHost(game, caller);
  const knowsEmail = hosts && [seat.email, newEmailOf(seat.mail)].includes(email?.toLowerCase() ?? '');
  if ((name !== undefined && name !== seat.name) || (email !== undefined && !knowsEmail)) {
    requireHost(game, caller);
    readdress(draft, seat, { name, email });
    // Whoever is seated anew has the seat's language, or else the host's.
    if (!seat.accepted && caller.kind === 'player')
      draft.updateSeat(seat.seat, { language: seat.language ?? caller.language });
  }
  setLocale(draft, draft.game.seats[seat.seat], caller, changes);
  if (externalId !== undefined && !(hosts && externalId === seat.externalId)) {
    requireHost(game, caller);
    const { kind, name: occupant } = draft.game.seats[seat.seat];
    requireFreeExternalId(game.seats, occupant === null ? 'open' : kind, externalId, '/externalId');
    draft.updateSeat(seat.seat, { externalId });
  }
  if (character !== undefined && character !== seat.character) {
    if (!(hosts && seat.kind === 'bot')) requirePlayedSeats(draft.game, caller, seat.seat);
    requireFreeCharacter(game.seats, character, '/character');
    draft.updateSeat(seat.seat, { character });
  }
  if (autopilot !== undefined && autopilot !== seat.autopilot) {
    requirePlayedSeats(draft.game, caller, seat.seat);
    setAutopilot(draft, seat, autopilot);
  }
}

/** The host may mend these for someone who only ever replies by mail. */
function setLocale(
  draft: GameDraft,
  seat: Seat,
  caller: Caller,
  { language, timeZone }: UpdateSeatDto,
): void {
  const asks = timeZone !== undefined || (language !== undefined && language !== seat.language);
  if (!asks || seat.name === null) return;
  if (seat.playerId !== null || !isHost(draft.game, caller))
    requirePlayedSeats(draft.game, caller, seat.seat);
  const current = localeOf(seat);
  if (language && language !== current.language) draft.updateSeat(seat.seat, { language });
  if (timeZone && timeZone !== current.timeZone) draft.updateSeat(seat.seat, { timeZone });
}
