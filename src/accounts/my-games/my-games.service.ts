import { Injectable, type StreamableFile } from '@nestjs/common';
import type { PlayerCaller } from '../../access/index.js';
import { GameQueries, GamesService, type Game, type GamePageDto } from '../../games/index.js';
import { download } from '../../platform/index.js';
import type { GameFiltersDto, MyGamesQueryDto } from './my-games.dto.js';
import { MyGamesRepository, type Search } from './my-games.repository.js';
import { resultsCsv } from './results.js';

const GAMES_AT_ONCE = 100;

/** The games that a player hosts, sits in or is invited to. */
@Injectable()
export class MyGamesService {
  constructor(
    private readonly myGames: MyGamesRepository,
    private readonly games: GamesService,
    private readonly queries: GameQueries,
  ) {}

  async list(me: PlayerCaller, query: MyGamesQueryDto): Promise<GamePageDto> {
    return this.games.pageOf(await this.myGames.ids(me, query), query.limit, me);
  }

  results(me: PlayerCaller, filters: GameFiltersDto): StreamableFile {
    const text = resultsCsv(this.all(me, { ...filters, over: true }), me);
    return download(text, 'text/csv', 'attachment; filename="ladderpost-results.csv"');
  }

  /** Newest first. Only a page of them is held at a time. */
  async *all(me: PlayerCaller, filters: Omit<Search, 'limit' | 'after'> = {}): AsyncGenerator<Game> {
    let ids: string[] = [];
    do {
      ids = await this.myGames.ids(me, { ...filters, limit: GAMES_AT_ONCE, after: ids.at(-1) });
      yield* await this.queries.findAll(ids);
    } while (ids.length > GAMES_AT_ONCE);
  }
}
