import { Injectable } from '@nestjs/common';
import { BoardsService } from '../../boards/index.js';
import {
  erase,
  GameQueries,
  localeOf,
  mailStatusOf,
  NOBODY,
  seatTokenOf,
  type Game,
} from '../../games/index.js';
import {
  Clock,
  Config,
  isId,
  newId,
  Problem,
  requestKey,
  requireSameRequest,
  type Answer,
  type RequestKey,
  requireUnchanged,
} from '../../platform/index.js';
import { PlayersService } from '../../players/index.js';
import { phrase } from '../../words/index.js';
import { byPlace, entryIn, entryOf, type Entry } from '../entry.js';
import { CodeGuesses, readJoinCode } from '../join-codes.js';
import { foundRace, RaceGames } from '../race-games.js';
import { hosted, refusal, type Visit } from '../race.guard.js';
import { MOST_ENTRANTS, requireNotEnded } from '../race.js';
import { progressView } from '../results/results.dto.js';
import { StandingsService } from '../results/standings.service.js';
import { TasksService } from '../tasks/tasks.service.js';
import type {
  EntrantDto,
  EntrantListDto,
  EntrantsQueryDto,
  JoinRaceDto,
  UpdateEntrantDto,
} from './entrant.dto.js';
import { EntrantsRepository, type Entrant, type Field } from './entrants.repository.js';

/** The token rides in the fragment, which a browser sends to no server and no proxy. */
export function entrantUrlOf(publicUrl: string, game: Game): string {
  return `${publicUrl}/race/${entryIn(game).raceId}/${game.id}#${seatTokenOf(game, game.seats[0])}`;
}

@Injectable()
export class EntrantsService {
  constructor(
    private readonly entrants: EntrantsRepository,
    private readonly players: PlayersService,
    private readonly games: RaceGames,
    private readonly queries: GameQueries,
    private readonly standings: StandingsService,
    private readonly tasks: TasksService,
    private readonly guesses: CodeGuesses,
    private readonly boards: BoardsService,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** A key is looked up only after a failure, so a repeat gets its answer even if the race has closed since. */
  async join(visit: Visit, input: JoinRaceDto, idempotencyKey?: string): Promise<Answer<EntrantDto>> {
    if (input.joinCode === undefined && visit.role !== 'host')
      throw refusal(visit, phrase('join-code-needed'));
    if ((input.email ?? input.externalId) !== undefined) hosted(visit);
    const key = requestKey(idempotencyKey, input);
    try {
      return { body: await this.view(visit, await this.enter(visit, input, key)), replayed: false };
    } catch (error) {
      const earlier = key && (await this.entrants.joinedWithKey(visit.race.id, key.key));
      // Past the limit on guesses, a repeat must not tell a right code from a wrong one.
      if (!earlier || (error instanceof Problem && error.code === 'rate-limited')) throw error;
      requireSameRequest(key, earlier.request);
      return { body: await this.view(visit, await this.queries.require(earlier.gameId)), replayed: true };
    }
  }

  async list(visit: Visit, { externalId }: EntrantsQueryDto): Promise<EntrantListDto> {
    const race = hosted(visit);
    const field = await this.standings.ranked(race);
    const gameIds =
      externalId === undefined
        ? field.map(({ gameId }) => gameId)
        : [(await this.entrants.gameIdNamed(race, externalId)) ?? []].flat();
    const games = await this.queries.findAll(gameIds);
    return { items: await Promise.all(games.map((game) => this.view(visit, game, field))) };
  }

  async get(visit: Visit, entrantId: string): Promise<EntrantDto> {
    return this.view(visit, await this.gameOf(visit, entrantId));
  }

  async update(visit: Visit, entrantId: string, changes: UpdateEntrantDto): Promise<EntrantDto> {
    const entrant = await this.get(visit, entrantId);
    if (changes.name !== undefined && changes.name !== entrant.name) hosted(visit);
    requireUnchanged(changes, [entrant]);
    const game = await this.games.change(entrant.gameId, visit.caller, (draft) => {
      if (draft.game.seats[0].name === null) throw noSuchEntrant();
      draft.updateSeat(0, { ...changes });
      return undefined;
    });
    return this.view(visit, game);
  }

  async remove(visit: Visit, entrantId: string): Promise<void> {
    const game = await this.gameOf(visit, entrantId);
    if (visit.role !== 'host' && !entryIn(game).canLeave) throw refusal(visit, phrase('only-host-removes'));
    await this.games.change(game.id, visit.caller, (draft) => void erase(draft, draft.game.seats[0]));
  }

  private async enter(visit: Visit, input: JoinRaceDto, key: RequestKey | undefined): Promise<Game> {
    const { race } = visit;
    const code = input.joinCode === undefined ? undefined : readJoinCode(input.joinCode);
    if (code !== undefined) this.guesses.count(visit.address, code, code === race.joinCode);
    const check = ({ race: locked, entrants, externalIdTaken }: Field): void => {
      const current = foundRace(locked);
      if (code !== undefined && code !== current.joinCode)
        throw new Problem('forbidden', phrase('wrong-join-code'));
      requireNotEnded(current, this.clock.now());
      if (!current.joinOpen && visit.role !== 'host')
        throw new Problem('race-closed', phrase('joining-closed'));
      if (entrants >= MOST_ENTRANTS)
        throw new Problem('race-closed', phrase('race-full', { most: MOST_ENTRANTS }));
      if (externalIdTaken) throw Problem.invalid('/externalId', phrase('entrant-id-taken'));
    };
    // Most refusals can be given before a game is made. The check that counts is the one under the lock.
    check({ race, entrants: 0, externalIdTaken: false });

    const { id: raceId, hostId, boardId, rules, dice } = race;
    const board = await this.boards.ofGame(boardId);
    const host = hostId === null ? undefined : (await this.players.seatable([hostId])).get(hostId);
    const hostListens = host?.listens ?? false;
    const details = {
      name: null,
      visibility: 'unlisted',
      timeZone: host?.timeZone ?? 'UTC',
      deadline: null,
    } as const;
    const { name, externalId = null, language = host?.language ?? null, timeZone = null } = input;
    const email = input.email?.toLowerCase() ?? null;
    const entry: Entry = {
      raceId,
      entrantId: newId(),
      status: race.settledAs,
      gated: race.gate !== 'none',
      canLeave: code !== undefined,
      cell: rules.startCell,
      arrivedAt: this.clock.now().getTime(),
      task: null,
      tasksDone: 0,
      passesLeft: race.passes,
      finishedAt: null,
    };
    return this.games.create(
      { ...details, hostId, hostListens, boardId, board, rules, dice, metadata: { raceId } },
      [
        {
          ...NOBODY,
          kind: email ? 'email' : 'guest',
          name,
          email,
          externalId,
          language,
          timeZone,
          accepted: true,
          listens: !!email,
        },
      ],
      entry,
      (transaction, game) => this.entrants.add(transaction, game, key, check),
    );
  }

  /** The host may name any entrant. An entrant may name only themselves, by their id or as `me`. */
  private async gameOf(visit: Visit, entrantId: string): Promise<Game> {
    const { race, caller } = visit;
    if (caller?.kind === 'seat') {
      const game = await this.queries.requireAs(caller, caller.gameId);
      const entry = entryOf(game);
      if (entry?.raceId === race.id && ['me', entry.entrantId].includes(entrantId.toLowerCase())) return game;
    }
    hosted(visit);
    const gameId = isId(entrantId) && (await this.entrants.gameIdOf(race.id, entrantId));
    if (!gameId) throw noSuchEntrant();
    return this.queries.require(gameId);
  }

  private async view({ race, role }: Visit, game: Game, field?: readonly Entrant[]): Promise<EntrantDto> {
    const entry = entryIn(game);
    const [seat] = game.seats;
    const others = (field ?? (await this.standings.recent(race))).filter(({ gameId }) => gameId !== game.id);
    const ahead = others.filter((other) => byPlace(other.entry, entry) < 0);
    const { email, externalId } = seat;
    return {
      id: entry.entrantId,
      raceId: race.id,
      gameId: game.id,
      ...progressView(seat.name, entry, ahead.length + 1),
      raceStatus: race.settledAs,
      entrants: others.length + 1,
      nextTurn: game.state.nextTurn,
      passesLeft: entry.passesLeft,
      canLeave: entry.canLeave,
      task: await this.tasks.openTask(game, race),
      ...localeOf(seat),
      token: `${seatTokenOf(game, seat)}`,
      playUrl: entrantUrlOf(this.config.publicUrl, game),
      ...(role === 'host' && email !== null && { email, mailStatus: mailStatusOf(seat.mail) }),
      ...(role === 'host' && externalId !== null && { externalId }),
    };
  }
}

function noSuchEntrant(): Problem {
  return new Problem('not-found', phrase('no-such-entrant'));
}
