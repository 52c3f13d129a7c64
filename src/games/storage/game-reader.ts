import { Injectable } from '@nestjs/common';
import type { Caller, TokenOwner } from '../../access/index.js';
import { BoardsService } from '../../boards/index.js';
import { BATCH_SIZE, Batcher, Database, isOutage, queryPrepared } from '../../platform/database/index.js';
import { isId, Log, Problem } from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import type { Game } from '../model/game.js';
import { tokenEnded } from '../model/rights.js';
import {
  gameOf,
  readGames,
  type Asked,
  type Found,
  type GameRows,
  type KeyedTurn,
} from './read-statement.js';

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
    private readonly log: Log,
  ) {}

  /** A turn's one read: the game, the token's owner and any earlier use of the key. */
  async read(id: string, { token, key }: Omit<Asked, 'id'> = {}): Promise<Reading> {
    const [rows, tokenOwner, keyedTurns] = await this.reads.add({
      id: isId(id) ? id : null,
      token,
      key,
    });
    const game = rows && (await this.gameIn(rows));
    return { game, tokenOwner, keyedTurns: keyedTurns ?? [] };
  }

  async require(id: string): Promise<Game> {
    return found(await this.read(id));
  }

  /**
   * Reads the game and checks, at the same moment, that the caller's token still stands. Ending a seat's
   * token raises the game's version, so a change that is made from this reading cannot outlive the right to it.
   */
  async readAs(id: string, { tokenHash }: Caller, key?: string): Promise<Reading> {
    const reading = await this.read(id, { token: tokenHash, key });
    if (tokenHash !== undefined && !reading.tokenOwner) throw tokenEnded();
    return reading;
  }

  /** Leaves out a game that is missing or cannot be read. A batch at a time, so that turns need not queue behind a long list. */
  async findAll(ids: readonly string[]): Promise<Game[]> {
    const games: (Game | null)[] = [];
    while (games.length < ids.length) {
      const batch = ids.slice(games.length, games.length + BATCH_SIZE);
      games.push(...(await Promise.all(batch.map((id) => this.findReadable(id)))));
    }
    return games.filter((game) => game !== null);
  }

  /** Null for a game that is missing or damaged. A failure of the database itself is still thrown. */
  async findReadable(id: string): Promise<Game | null> {
    const [rows] = await this.reads.add({ id });
    try {
      return rows && (await this.gameIn(rows));
    } catch (error) {
      if (isOutage(error)) throw error;
      // The whole id is the key to reading the game, so it stays out of the log.
      this.log.warn('A game cannot be read, and was passed over', { gameIdEnding: id.slice(-6) }, error);
      return null;
    }
  }

  private async gameIn(rows: GameRows): Promise<Game> {
    return gameOf(rows, await this.boards.ofGame(rows[0]));
  }
}

export function found({ game }: Reading): Game {
  if (!game) throw new Problem('not-found', phrase('no-such-game'));
  return game;
}
