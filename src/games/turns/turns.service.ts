import { Injectable } from '@nestjs/common';
import type { Caller } from '../../access/index.js';
import {
  Clock,
  Problem,
  requestKey,
  requireSameRequest,
  type Answer,
  type RequestKey,
} from '../../platform/index.js';
import { phrase, plainWordsIn, type Words } from '../../words/index.js';
import { requireActive } from '../model/conflicts.js';
import { GameDraft } from '../model/game-draft.js';
import { HOST, lastTurnOf, type Game } from '../model/game.js';
import { heldSeat, isHost, requirePlayedSeats } from '../model/rights.js';
import { pastStateView, stateView } from '../model/views.js';
import { namedSeat } from '../seats/external-ids.js';
import { keepProvedAddress } from '../seats/invitations.js';
import { BotAllowances } from '../storage/bot-allowances.js';
import { GameEditor, untilWritten } from '../storage/game-editor.js';
import { found, GameReader, type Reading } from '../storage/game-reader.js';
import type { KeyedTurn } from '../storage/read-statement.js';
import { TurnLog } from '../storage/turn-log.js';
import { playOwedTurns } from './owed-turns.js';
import { seatToPlay } from './seat-to-play.js';
import {
  playedTurnView,
  turnView,
  type PlayedTurnDto,
  type PlayTurnDto,
  type TurnDto,
  type TurnPageDto,
  type TurnsQueryDto,
} from './turn.dto.js';
import type { TurnRequest } from './turn.guard.js';

/** A page of turns with long runs of bonus throws ends here. */
const THROWS_IN_LIST = 10_000;

@Injectable()
export class TurnsService {
  constructor(
    private readonly reader: GameReader,
    private readonly editor: GameEditor,
    private readonly log: TurnLog,
    private readonly allowances: BotAllowances,
    private readonly clock: Clock,
  ) {}

  play(
    { gameId, caller, idempotencyKey, reading }: TurnRequest,
    input: PlayTurnDto,
    words: Words,
  ): Promise<Answer<PlayedTurnDto>> {
    const key = requestKey(idempotencyKey, input);
    // A manager's seat may be shared by a team, whose taps at one moment are all meant for the same turn.
    const meant = reading.game?.manager
      ? { ...input, expectedTurn: input.expectedTurn ?? reading.game.state.nextTurn }
      : input;
    // The guard's reading serves the first attempt. After a lost one, the key may be there.
    return untilWritten(async (attempts) =>
      this.attempt(
        attempts === 0 ? reading : await this.reader.readAs(gameId, caller, key?.key),
        caller,
        meant,
        key,
        words,
      ),
    );
  }

  async list(id: string, { after, limit, language }: TurnsQueryDto): Promise<TurnPageDto> {
    const game = await this.reader.require(id);
    const last = Math.min(after + limit, lastTurnOf(game));
    const words = plainWordsIn(language);
    const items: TurnDto[] = [];
    let throws = 0;
    for await (const page of this.log.pages(game, after, last)) {
      for (const turn of page) {
        if (throws >= THROWS_IN_LIST) return { items, next: turn.number - 1 };
        items.push(turnView(game, turn, words));
        throws += turn.moves.length;
      }
    }
    return { items, next: last < lastTurnOf(game) ? last : null };
  }

  async get(id: string, numberText: string, words: Words): Promise<TurnDto> {
    const game = await this.reader.require(id);
    const number = /^[1-9]\d{0,6}$/.test(numberText) ? Number(numberText) : 0;
    const turn = (await this.log.between(game.id, number - 1, number)).at(0);
    if (!turn) throw new Problem('not-found', phrase('no-such-turn'));
    return turnView(game, turn, words);
  }

  /** The refusals come in the order that the API promises. */
  private async attempt(
    reading: Reading,
    caller: Caller,
    input: PlayTurnDto,
    key: RequestKey | undefined,
    words: Words,
  ): Promise<Answer<PlayedTurnDto> | null> {
    const game = found(reading);
    const named = namedSeat(game, caller, input);
    const playedSeats = requirePlayedSeats(game, caller, named);
    const ownSeat = heldSeat(game, caller)?.seat;

    const turnKey = key && { caller: isHost(game, caller) ? HOST : (ownSeat ?? HOST), ...key };
    const earlier = turnKey && reading.keyedTurns.find((turn) => turn.caller === turnKey.caller);
    if (earlier) {
      requireSameRequest(turnKey, earlier.request);
      return { body: await this.answerAgain(game, caller, earlier, words), replayed: true };
    }

    requireActive(game);
    const meant = named ?? ownSeat;
    const seat = seatToPlay(game, caller, meant === undefined ? playedSeats : [meant], input);
    const allowance = await this.allowances.ofGame(game);
    const draft = new GameDraft(game, this.clock.now(), allowance);
    keepProvedAddress(draft, caller);
    playOwedTurns(draft, seat, input);
    const change = await this.editor.commit(draft, { turnKey });
    if (!change) return null;
    return {
      body: playedTurnView(change.game, change.turns, stateView(change.game, caller), words),
      replayed: false,
    };
  }

  private async answerAgain(
    game: Game,
    caller: Caller,
    { number, followUps, dueAt }: KeyedTurn,
    words: Words,
  ): Promise<PlayedTurnDto> {
    const last = number + followUps;
    const turns = await this.log.between(game.id, number - 1, last);
    const state = last === lastTurnOf(game) ? game.state : await this.log.stateAfter(game, last);
    const view = { ...pastStateView(game, state, caller), dueAt: dueAt && new Date(dueAt).toISOString() };
    return playedTurnView(game, turns, view, words);
  }
}
