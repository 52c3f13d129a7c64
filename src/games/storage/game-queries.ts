import { Injectable } from '@nestjs/common';
import type { Caller } from '../../access/index.js';
import type { Game, StoredTurn } from '../model/game.js';
import { found, GameReader } from './game-reader.js';
import { TurnLog } from './turn-log.js';

/** All that other modules may read of games. They change one through `GameEditor`. */
@Injectable()
export class GameQueries {
  constructor(
    private readonly reader: GameReader,
    private readonly log: TurnLog,
  ) {}

  async find(id: string): Promise<Game | null> {
    return (await this.reader.read(id)).game;
  }

  require(id: string): Promise<Game> {
    return this.reader.require(id);
  }

  /** The game as it stands while the caller's token does, so that the seat it names is still the caller's. */
  async requireAs(caller: Caller, id: string): Promise<Game> {
    return found(await this.reader.readAs(id, caller));
  }

  /** Leaves out a game that is missing or cannot be read. */
  findAll(ids: readonly string[]): Promise<Game[]> {
    return this.reader.findAll(ids);
  }

  /** Turns `after` + 1 to `last`. */
  turns(id: string, after: number, last: number): Promise<StoredTurn[]> {
    return this.log.between(id, after, last);
  }

  /** The same, a page at a time, for a span of any length. */
  turnPages(game: Game, after: number, last?: number): AsyncIterable<StoredTurn[]> {
    return this.log.pages(game, after, last);
  }

  /** Awaits work on a game, and gives false if it failed because the game is damaged or gone. A batch then goes on. */
  async unlessUnreadable(id: string, work: Promise<unknown>): Promise<boolean> {
    try {
      await work;
      return true;
    } catch (error) {
      if (await this.reader.findReadable(id)) throw error;
      return false;
    }
  }
}
