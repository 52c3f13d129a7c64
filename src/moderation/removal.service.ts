import { Injectable } from '@nestjs/common';
import { after, Config, DAY, Housekeeping, Log, OperatorError } from '../platform/index.js';
import { RacesService } from '../races/index.js';
import { listed } from '../words/index.js';
import { RemovalRepository } from './removal.repository.js';

const MOST_GAMES_NAMED = 3;

/** Removes what the operator names and, with `RETENTION_DAYS`, games and races that ended long enough ago. */
@Injectable()
export class RemovalService {
  constructor(
    private readonly removals: RemovalRepository,
    private readonly races: RacesService,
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

  async removeRace(id: string): Promise<void> {
    const race = await this.races.find(id);
    if (!race) throw new OperatorError(`There is no race with the id ${id}.`);
    await this.races.end(race);
    await this.removals.removeRace(id);
  }

  async removeBoard(id: string): Promise<void> {
    const used = await this.removals.removeBoardUnlessUsed(id, MOST_GAMES_NAMED + 1);
    if (!used) throw new OperatorError(`There is no board with the id ${id}.`);
    if (used.ids.length === 0) return;
    const named = used.ids.map((user, index) => (index < MOST_GAMES_NAMED ? user : 'more'));
    throw new OperatorError(
      `The board was not removed, because ${used.by} use it. Remove those first: ${listed(named)}.`,
    );
  }

  /** Gives whether more may be left. */
  private async removeEndedBy(time: Date): Promise<boolean> {
    const games = await this.removals.removeGamesEndedBy(time);
    if (games > 0) this.log.info('Removed games that are past RETENTION_DAYS', { games });
    const raceId = await this.removals.raceEndedBy(time);
    if (raceId) {
      await this.removals.removeRace(raceId);
      this.log.info('Removed a race that is past RETENTION_DAYS');
    }
    return games > 0 || raceId !== undefined;
  }
}
