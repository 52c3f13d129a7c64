import { Injectable } from '@nestjs/common';
import type { Game } from '../../games/index.js';
import { Clock } from '../../platform/index.js';
import { entryOf, RacesService, StandingsService, statusOf, TasksService } from '../../races/index.js';
import type { RaceContext } from './letters/mail-context.js';

/** Reads how a race stands for one entrant, for a mail to them or a reply from them. */
@Injectable()
export class RaceReader {
  constructor(
    private readonly races: RacesService,
    private readonly tasks: TasksService,
    private readonly standings: StandingsService,
    private readonly clock: Clock,
  ) {}

  /** Null for a game that is no race's. */
  async contextOf(game: Game, submissionId?: string): Promise<RaceContext | null> {
    const entry = entryOf(game);
    const race = entry && (await this.races.find(entry.raceId));
    if (!race) return null;
    const [task, standings, submission] = await Promise.all([
      this.tasks.openTask(game, race),
      this.standings.of(race),
      submissionId === undefined ? undefined : this.tasks.findSubmission(submissionId),
    ]);
    const { name, gate, startsAt, endsAt, endedAt } = race;
    return {
      ...{ name, gate, startsAt, endsAt, endedAt, entry, task, submission },
      status: statusOf(race, this.clock.now()),
      place: standings.findIndex(({ entrantId }) => entrantId === entry.entrantId) + 1,
      entrants: standings.length,
    };
  }
}
