import { Injectable, type StreamableFile } from '@nestjs/common';
import type { GameState } from '../../engine/index.js';
import { download, Problem } from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import type { GameStateDto } from '../model/game.dto.js';
import { asSeenBy, lastTurnOf, type Game, type StoredTurn } from '../model/game.js';
import { pastStateView } from '../model/views.js';
import { GameReader } from '../storage/game-reader.js';
import { TurnLog } from '../storage/turn-log.js';
import { audit } from './audit.js';
import { csvText, recordText } from './exports.js';
import type { AuditDto } from './history.dto.js';

@Injectable()
export class HistoryService {
  constructor(
    private readonly reader: GameReader,
    private readonly log: TurnLog,
  ) {}

  /** The state after a turn that a request names; the live one if it names none. */
  async stateAt(game: Game, turn: number | undefined): Promise<GameState> {
    if (turn === undefined) return game.state;
    return this.log.stateAfter(game, requireTurn(game, turn));
  }

  async replay(id: string, turn: number | undefined): Promise<GameStateDto> {
    const game = await this.reader.require(id);
    const state = await this.stateAt(game, turn ?? lastTurnOf(game));
    return pastStateView(game, state);
  }

  async audit(id: string): Promise<AuditDto> {
    const game = await this.reader.require(id);
    return audit(game, this.log.pages(game), await this.log.firstStray(game.id));
  }

  async record(id: string): Promise<StreamableFile> {
    const game = await this.reader.require(id);
    return download(
      recordText(asSeenBy(game, null), this.everyPage(game)),
      'application/json',
      `inline; filename="ladderpost-${game.id}.json"`,
    );
  }

  async csv(id: string): Promise<StreamableFile> {
    const game = await this.reader.require(id);
    return download(
      csvText(asSeenBy(game, null), this.everyPage(game)),
      'text/csv',
      `attachment; filename="ladderpost-${game.id}.csv"`,
    );
  }

  /** Breaks off the download if the game was removed meanwhile, so that a file with turns missing never looks whole. */
  private async *everyPage(game: Game): AsyncGenerator<StoredTurn[]> {
    yield* this.log.pages(game);
    await this.reader.require(game.id);
  }
}

/** Refuses a `?turn=` that the game has not reached. */
export function requireTurn(game: Game, turn: number): number {
  const last = lastTurnOf(game);
  if (turn <= last) return turn;
  throw Problem.invalid('/turn', phrase('turn-not-reached', { last }));
}
