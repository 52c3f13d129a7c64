import { Injectable } from '@nestjs/common';
import { BoardsService } from '../../boards/boards.service.js';
import type { TokenOwner } from '../../platform/access/token.repository.js';
import { BATCH_SIZE, Batcher } from '../../platform/database/batcher.js';
import { Database, queryPrepared } from '../../platform/database/database.js';
import { Problem } from '../../platform/http/problem.js';
import { isId } from '../../platform/ids.js';
import type { Game } from '../game.js';
import { gameOf, readGames, type Asked, type Found, type KeyedTurn } from './read-statement.js';

/** All that a turn needs to know, as of one moment. */
export interface Reading {
  readonly game: Game | null;
  readonly tokenOwner: TokenOwner | null;
  /** The turns that have this key: one at most for each caller. */
  readonly keyedTurns: readonly KeyedTurn[];
}

/** Reads games. Reads that are waiting at one moment go as one statement. */
@Injectable()
export class GameReader {
  private readonly reads = new Batcher((asked: Asked[]) =>
    queryPrepared<Found>(this.database, readGames(asked)),
  );

  constructor(
    private readonly database: Database,
    private readonly boards: BoardsService,
  ) {}

  /** A turn's one read: the game, the token's owner and any earlier use of the key. */
  async read(id: string, { token, key }: Omit<Asked, 'id'> = {}): Promise<Reading> {
    const [rows, tokenOwner, keyedTurns] = await this.reads.add({
      id: isId(id) ? id : null,
      token,
      key,
    });
    const game = rows && gameOf(rows, await this.boards.require(rows[0]));
    return { game, tokenOwner, keyedTurns: keyedTurns ?? [] };
  }

  async require(id: string): Promise<Game> {
    return found(await this.read(id));
  }

  /** A batch at a time, so that turns need not queue behind a long list. */
  async requireAll(ids: readonly string[]): Promise<Game[]> {
    const games: Game[] = [];
    while (games.length < ids.length) {
      const batch = ids.slice(games.length, games.length + BATCH_SIZE);
      games.push(...(await Promise.all(batch.map((id) => this.require(id)))));
    }
    return games;
  }
}

export function found({ game }: Reading): Game {
  if (!game) throw Problem.notFound('game');
  return game;
}
