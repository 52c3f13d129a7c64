import { Injectable } from '@nestjs/common';
import { after, Config, DAY, Housekeeping, Log, OperatorError } from '../platform/index.js';
import { listed } from '../words/index.js';
import { RemovalRepository } from './removal.repository.js';

const MOST_GAMES_NAMED = 3;

/** Removes what the operator names and, with `RETENTION_DAYS`, games that ended long enough ago. */
@Injectable()
export class RemovalService {
  constructor(
    private readonly removals: RemovalRepository,
    private readonly log: Log,
    { retentionDays }: Config,
    housekeeping: Housekeeping,
  ) {
    if (retentionDays !== undefined)
      housekeeping.add((now) => this.removeEndedBy(after(now, -retentionDays * DAY)));
  }

  async removeGame(id: string): Promise<void> {
    if (!(await this.removals.removeGame(id))) throw new OperatorError(`There is no game with the id ${id}.`);
  }

  async removeBoard(id: string): Promise<void> {
    const gameIds = await this.removals.removeBoardUnlessUsed(id, MOST_GAMES_NAMED + 1);
    if (!gameIds) throw new OperatorError(`There is no board with the id ${id}.`);
    if (gameIds.length === 0) return;
    const named = gameIds.map((gameId, index) => (index < MOST_GAMES_NAMED ? gameId : 'more'));
    throw new OperatorError(
      `The board was not removed, because games use it. Remove those first: ${listed(named)}.`,
    );
  }

  /** Gives whether more may be left. */
  private async removeEndedBy(time: Date): Promise<boolean> {
    const games = await this.removals.removeGamesEndedBy(time);
    if (games > 0) this.log.info('Removed games that are past RETENTION_DAYS', { games });
    return games > 0;
  }
}
