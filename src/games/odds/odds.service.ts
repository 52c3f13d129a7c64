import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { WinChances } from '../../analysis/index.js';
import type { GameState } from '../../engine/index.js';
import { WorkerPool } from '../../platform/index.js';
import { requireTurn } from '../history/history.service.js';
import { lastTurnOf, type Game } from '../model/game.js';
import { GameReader } from '../storage/game-reader.js';
import { TurnLog } from '../storage/turn-log.js';
import { emptyDigest, pointsOf, withTurns, type Digest } from './digest.js';
import type { OddsDto, OddsHistoryDto } from './odds.dto.js';
import { weighStates } from './odds.task.js';

/** Each cache's size, in words of 8 bytes, roughly. */
const CACHE_SIZE = 2_000_000;

function damagedAt({ nextTurn }: GameState): string {
  return `There are no chances from turn ${nextTurn} on: it is missing or damaged, as the game's audit shows.`;
}

/** Stored turns never change, so nothing that is kept here goes stale. */
@Injectable()
export class OddsService {
  /** Each game's digest up to the latest turn asked for, so that the next request reads only new turns. */
  private readonly digests = new LRUCache<string, Digest>({
    maxSize: CACHE_SIZE,
    sizeCalculation: ({ samples, seats }) =>
      seats.length * (20 * samples.length + seats[0].faceCounts.length),
  });

  /** All who watch a game ask at the same moment, and share one piece of work. */
  private readonly chances = new LRUCache<string, WinChances, () => Promise<WinChances>>({
    maxSize: CACHE_SIZE,
    sizeCalculation: ({ byState }) =>
      byState.reduce((size, chances) => size + 10 + (chances?.length ?? 0), 100),
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: work }) => work(),
  });

  constructor(
    private readonly reader: GameReader,
    private readonly log: TurnLog,
    private readonly workers: WorkerPool,
  ) {}

  async at(id: string, askedTurn: number | undefined): Promise<OddsDto> {
    const game = await this.reader.require(id);
    const turn = requireTurn(game, askedTurn ?? lastTurnOf(game));
    const { state, seats } = await this.digestTo(game, turn);
    if (state.nextTurn <= turn) return { turn, winChanceBySeat: null, seats, notes: [damagedAt(state)] };
    const { byState, notes } = await this.weigh(game, `at ${turn}`, [state]);
    return { turn, winChanceBySeat: byState[0], seats, notes };
  }

  async history(id: string): Promise<OddsHistoryDto> {
    const game = await this.reader.require(id);
    const digest = await this.digestTo(game, lastTurnOf(game));
    const states = pointsOf(digest);
    const { byState, notes } = await this.weigh(game, `before ${digest.state.nextTurn}`, states);
    const points = states.map(({ nextTurn }, index) => ({
      turn: nextTurn - 1,
      winChanceBySeat: byState[index],
    }));
    const damage = digest.state.nextTurn < game.state.nextTurn ? [damagedAt(digest.state)] : [];
    return { step: digest.step, points, notes: [...notes, ...damage] };
  }

  private async digestTo(game: Game, turn: number): Promise<Digest> {
    const known = this.digests.get(game.id);
    const isUsable = known !== undefined && known.state.nextTurn - 1 <= turn;
    let digest = isUsable ? known : emptyDigest(game, game.seats.length);
    for await (const turns of this.log.pages(game, digest.state.nextTurn - 1, turn))
      digest = withTurns(game, digest, turns);
    if (isUsable || !known) this.digests.set(game.id, digest);
    return digest;
  }

  private weigh(game: Game, which: string, states: readonly GameState[]): Promise<WinChances> {
    const { id, board, rules, dice } = game;
    return this.chances.forceFetch(`${id} ${which}`, {
      context: () => this.workers.run(weighStates, { setup: { board, rules, dice }, states }),
    });
  }
}
