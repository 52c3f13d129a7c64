import { Injectable } from '@nestjs/common';
import type { PlayerCaller } from '../../access/index.js';
import { BoardsService } from '../../boards/index.js';
import { DEFAULT_BOARD_ID, type Dice } from '../../engine/index.js';
import { Clock, Config, Problem, requestKey, requireSameRequest, type Answer } from '../../platform/index.js';
import { PlayersService } from '../../players/index.js';
import { phrase } from '../../words/index.js';
import type { GameChange } from '../model/game-draft.js';
import type { GameDto } from '../model/game.dto.js';
import { NOBODY, rollsByItself, seatedPlayer, type Game, type Occupant } from '../model/game.js';
import { deadlineFor, requireServerCanRoll } from '../model/manual-dice.js';
import { newGame } from '../model/new-game.js';
import { gameViewWithTokens } from '../model/views.js';
import { untilWritten } from '../storage/game-editor.js';
import { requireFreeExternalId } from '../seats/external-ids.js';
import { requireFreeCharacter } from '../seats/seating.js';
import { BotAllowances } from '../storage/bot-allowances.js';
import { GameIndex } from '../storage/game-index.js';
import { GameReader } from '../storage/game-reader.js';
import { GameWriter } from '../storage/game-writer.js';
import { seatKindOf, type CreateGameDto, type SeatInputDto } from './game-input.dto.js';

/** Makes games from a host's request. */
@Injectable()
export class CreationService {
  constructor(
    private readonly boards: BoardsService,
    private readonly players: PlayersService,
    private readonly index: GameIndex,
    private readonly reader: GameReader,
    private readonly writer: GameWriter,
    private readonly allowances: BotAllowances,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  create(
    host: PlayerCaller,
    input: CreateGameDto,
    idempotencyKey: string | undefined,
  ): Promise<Answer<GameDto>> {
    const key = requestKey(idempotencyKey, input);
    const answer = (game: Game, replayed: boolean): Answer<GameDto> => ({
      body: gameViewWithTokens(game, host, this.config.publicUrl),
      replayed,
    });

    const repeated = async (): Promise<Answer<GameDto> | null> => {
      const earlier = key && (await this.index.madeWithKey(host.id, key.key));
      if (!earlier) return null;
      requireSameRequest(key, earlier.request);
      return answer(await this.reader.require(earlier.id), true);
    };

    // Nearly every key is new, so it is looked up only if the insert finds it taken, or before a refusal.
    return untilWritten(async () => {
      let change: GameChange;
      try {
        change = await this.plan(host, input);
      } catch (refusal) {
        const repeat = await repeated();
        if (repeat) return repeat;
        throw refusal;
      }
      return (await this.writer.insert(change, key)) ? answer(change.game, false) : repeated();
    });
  }

  private async plan(host: PlayerCaller, input: CreateGameDto): Promise<GameChange> {
    const { boardId = DEFAULT_BOARD_ID, name = null, visibility = 'unlisted', metadata = {} } = input;
    const board = await this.boards.forNewGame(boardId);
    if (!board)
      throw Problem.invalid('/boardId', phrase('game-board-unknown', { id: JSON.stringify(boardId) }));

    const { rules, dice } = await this.boards.setUp(board, input);
    const deadline = deadlineFor(dice, input.deadline);
    const occupants = await this.occupantsOf(input.seats, host, dice);
    const plan = {
      hostId: host.id,
      hostListens: host.listens,
      boardId: boardId.toLowerCase(),
      board,
      rules,
      dice,
      name,
      visibility,
      metadata,
      timeZone: input.timeZone ?? 'UTC',
      deadline,
    };
    const allowance = occupants.some(rollsByItself) ? await this.allowances.ofHost(host.id) : undefined;
    return newGame(plan, occupants, this.clock.now(), allowance);
  }

  private async occupantsOf(
    seats: readonly SeatInputDto[],
    host: PlayerCaller,
    dice: Dice,
  ): Promise<Occupant[]> {
    const ids = seats.map(({ playerId }) => playerId?.toLowerCase());
    const players = await this.players.seatable(ids.flatMap((id) => (id && id !== host.id ? [id] : [])));
    players.set(host.id, host);

    return seats.map((seat, index): Occupant => {
      const kind = seatKindOf(seat) ?? 'open';
      const { externalId = null, character } = seat;
      requireFreeCharacter(seats.slice(0, index), character, `/seats/${index}/character`);
      requireFreeExternalId(seats.slice(0, index), kind, externalId, `/seats/${index}/externalId`);
      if (kind === 'open') return { ...NOBODY, character };
      if (kind === 'bot') requireServerCanRoll(dice, `/seats/${index}/bot`, phrase('real-dice-with-bots'));
      if (kind !== 'player') {
        const email = seat.email?.toLowerCase() ?? null;
        return {
          ...NOBODY,
          kind,
          character,
          name: seat.name ?? null,
          email,
          externalId,
          ...(kind !== 'bot' && {
            language: seat.language ?? host.language,
            timeZone: seat.timeZone ?? null,
          }),
          accepted: email === null,
          listens: email !== null,
        };
      }

      const player = players.get(ids[index] ?? '');
      const pointer = `/seats/${index}/playerId`;
      if (!player) throw Problem.invalid(pointer, phrase('seat-player-unknown', { id: seat.playerId ?? '' }));
      if (ids.indexOf(player.id) < index) throw Problem.invalid(pointer, phrase('player-seated-twice'));
      return { ...seatedPlayer(player), character, externalId, accepted: player.id === host.id };
    });
  }
}
