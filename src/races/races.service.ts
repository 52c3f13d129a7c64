import { Injectable } from '@nestjs/common';
import { newModeratorToken, type Caller, type PlayerCaller } from '../access/index.js';
import { BoardsService } from '../boards/index.js';
import { DEFAULT_BOARD_ID, type Board, type Label } from '../engine/index.js';
import { readTime, untilWritten } from '../games/index.js';
import {
  Clock,
  Config,
  newId,
  pageOf,
  Problem,
  requestKey,
  requireSameRequest,
  type Answer,
  requireUnchanged,
} from '../platform/index.js';
import { phrase } from '../words/index.js';
import { CodeGuesses, newJoinCode, readJoinCode } from './join-codes.js';
import { foundRace } from './race-games.js';
import { RaceSettler } from './race-settler.js';
import {
  hostsRaceView,
  raceView,
  type CreateRaceDto,
  type RaceDto,
  type RacePageDto,
  type RacesQueryDto,
  type UpdateRaceDto,
} from './race.dto.js';
import { hosted, type Visit } from './race.guard.js';
import { requireNotEnded, statusOf, type Race } from './race.js';
import { RacesRepository } from './races.repository.js';

type Times = Pick<Race, 'startsAt' | 'endsAt'>;

@Injectable()
export class RacesService {
  constructor(
    private readonly races: RacesRepository,
    private readonly settler: RaceSettler,
    private readonly guesses: CodeGuesses,
    private readonly boards: BoardsService,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async find(id: string): Promise<Race | null> {
    return (await this.races.find(id)) ?? null;
  }

  get({ race, role }: Visit): RaceDto {
    return role === 'host' ? hostsRaceView(race, this.config.publicUrl) : raceView(race);
  }

  create(host: PlayerCaller, input: CreateRaceDto, idempotencyKey?: string): Promise<Answer<RaceDto>> {
    const key = requestKey(idempotencyKey, input);
    return untilWritten<Answer<RaceDto>>(async () => {
      const earlier = key && (await this.races.madeWithKey(host.id, key.key));
      if (earlier) {
        requireSameRequest(key, earlier.request);
        return { body: await this.forHost(foundRace(await this.races.find(earlier.id))), replayed: true };
      }
      const race = await this.plan(host, input);
      return (await this.races.insert(race, key))
        ? { body: await this.forHost(race), replayed: false }
        : null;
    });
  }

  async list(caller: Caller | null, address: string, query: RacesQueryDto): Promise<RacePageDto> {
    if (query.joinCode !== undefined) {
      const code = readJoinCode(query.joinCode);
      const race = await this.races.withCode(code);
      this.guesses.count(address, code, race !== undefined);
      if (!race) throw new Problem('not-found', phrase('no-such-join-code'));
      return { items: [raceView(await this.settler.settled(race))], next: null };
    }
    if (!caller) throw new Problem('unauthenticated', phrase('token-missing'));
    if (caller.kind !== 'player') throw new Problem('forbidden', phrase('player-token-needed'));
    const { items, next } = pageOf(
      await this.races.hostedBy(caller.id, query.after, query.limit + 1),
      query.limit,
    );
    return { items: await Promise.all(items.map((race) => this.forHost(race))), next };
  }

  async update(visit: Visit, changes: UpdateRaceDto): Promise<RaceDto> {
    const board = await this.boards.ofGame(hosted(visit).boardId);
    return this.change(visit, (race, now) => {
      const view = hostsRaceView(race, this.config.publicUrl);
      requireUnchanged(changes, [view]);
      // A field that is sent back as it was read asks for nothing, so it is no fault after the start or the end.
      const { name, joinOpen, corrections, replace, ...times } = Object.fromEntries(
        Object.entries(changes).filter(
          ([field, value]) => JSON.stringify(value) !== JSON.stringify(view[field as keyof RaceDto]),
        ),
      ) as UpdateRaceDto;
      if (corrections || joinOpen || times.startsAt !== undefined || times.endsAt !== undefined)
        requireNotEnded(race, now);
      return {
        ...changedTimes(race, times, now),
        name: name ?? race.name,
        joinOpen: joinOpen ?? race.joinOpen,
        ...(corrections && { corrections: corrected(race, board, corrections) }),
        ...(replace?.includes('joinCode') && { joinCode: newJoinCode() }),
        ...(replace?.includes('moderatorToken') && { moderatorToken: newModeratorToken() }),
      };
    });
  }

  start(visit: Visit): Promise<RaceDto> {
    return this.change(visit, (race, now) => {
      requireNotEnded(race, now);
      return statusOf(race, now) === 'waiting' ? { startsAt: now } : {};
    });
  }

  async end(race: Race): Promise<RaceDto> {
    const now = this.clock.now();
    const ending = (race: Race): Partial<Race> =>
      statusOf(race, now) === 'finished' ? {} : { endedAt: now };
    return this.forHost(await this.races.change(race, ending));
  }

  hostedBy(hostId: string): Promise<Race[]> {
    return this.races.hostedBy(hostId);
  }

  /** For a ban: ends the player's races, and their moderators' token, which the player has seen. */
  async closeAllOf(hostId: string): Promise<void> {
    for (const race of await this.races.hostedBy(hostId)) {
      await this.end(race);
      await this.races.change(race, () => ({ joinCode: null, moderatorToken: null }));
    }
  }

  /** For an erasure: the player's races end, and only their places stay. */
  async eraseHost(hostId: string): Promise<void> {
    for (const race of await this.races.hostedBy(hostId)) {
      await this.end(race);
      await this.races.forgetHost(race.id);
    }
  }

  private async change(visit: Visit, edit: (race: Race, now: Date) => Partial<Race>): Promise<RaceDto> {
    return this.forHost(await this.races.change(hosted(visit), (race) => edit(race, this.clock.now())));
  }

  private async forHost(race: Race): Promise<RaceDto> {
    return hostsRaceView(await this.settler.settled(race), this.config.publicUrl);
  }

  private async plan(host: PlayerCaller, input: CreateRaceDto): Promise<Race> {
    const { name, boardId = DEFAULT_BOARD_ID, gate = 'none', passes = 0, ignoreAccents = false } = input;
    const board = await this.boards.forNewGame(boardId);
    if (!board)
      throw Problem.invalid('/boardId', phrase('game-board-unknown', { id: JSON.stringify(boardId) }));
    // Three wrong tries show an answer, so anyone else could read them all by racing alone.
    if (gate === 'answer' && !(await this.boards.isOwner(host.id, boardId)))
      throw new Problem('forbidden', phrase('answers-are-owners'));
    if (input.rules?.turnsPerRound) throw Problem.invalid('/rules/turnsPerRound', phrase('race-in-rounds'));
    const alone = Object.assign({}, input.rules, { turnsPerRound: null });
    const { rules, dice } = await this.boards.setUp(board, { rules: alone, dice: input.dice });

    const createdAt = this.clock.now();
    const race: Race = {
      id: newId(),
      hostId: host.id,
      name,
      joinCode: newJoinCode(),
      moderatorToken: newModeratorToken(),
      boardId: boardId.toLowerCase(),
      gate,
      rules,
      dice,
      passes,
      ignoreAccents,
      joinOpen: true,
      corrections: [],
      startsAt: null,
      endsAt: null,
      endedAt: null,
      settledAs: 'waiting',
      createdAt,
    };
    return { ...race, ...changedTimes(race, input, createdAt) };
  }
}

function changedTimes(race: Race, input: Pick<UpdateRaceDto, keyof Times>, now: Date): Partial<Times> {
  if (input.startsAt === undefined && input.endsAt === undefined) return {};
  const [startsAt, endsAt] = (['startsAt', 'endsAt'] as const).map((field) => {
    const text = input[field];
    return text === undefined ? race[field] : text === null ? null : readTime(text, 'UTC');
  });
  if (statusOf(race, now) === 'active' && Number(startsAt) !== Number(race.startsAt))
    throw new Problem('race-closed', phrase('race-already-started'));
  if (endsAt && (endsAt <= now || (startsAt && endsAt <= startsAt)))
    throw Problem.invalid('/endsAt', phrase('race-ends-too-soon'));
  return { startsAt, endsAt };
}

function corrected({ corrections }: Race, { labels }: Board, changes: readonly Label[]): Label[] {
  const byCell = new Map(corrections.map((label) => [label.cell, label]));
  changes.forEach(({ cell, text, answers, choices }, index) => {
    if (!labels.some((label) => label.cell === cell))
      throw Problem.invalid(`/corrections/${index}/cell`, phrase('no-task-on-cell', { cell }));
    byCell.set(cell, {
      ...byCell.get(cell),
      cell,
      text,
      ...(answers && { answers }),
      ...(choices && { choices }),
    });
  });
  return [...byCell.values()].sort((a, b) => a.cell - b.cell);
}
