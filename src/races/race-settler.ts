import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { GameQueries, isOver, type Alongside, type GameDraft } from '../games/index.js';
import { Clock, Log, Poller, SECOND } from '../platform/index.js';
import { EntrantsRepository } from './entrants/entrants.repository.js';
import { announce, entryIn, updateEntry } from './entry.js';
import { RaceGames } from './race-games.js';
import { statusOf, type Race, type RaceStatus } from './race.js';
import { RacesRepository } from './races.repository.js';
import { SubmissionsRepository } from './tasks/submissions.repository.js';

const GAMES_AT_ONCE = 50;

/**
 * Brings a race's start or end to each of its games. Each takes it by its guarded write, so a roll that races the
 * end lands before it or not at all. Nobody is shown a race as finished until that is done, so its places are final.
 * Any instance may do it, and doing it twice changes nothing.
 */
@Injectable()
export class RaceSettler implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly underWay = new Map<string, Promise<Race>>();
  private poller?: Poller;

  constructor(
    private readonly races: RacesRepository,
    private readonly entrants: EntrantsRepository,
    private readonly submissions: SubmissionsRepository,
    private readonly games: RaceGames,
    private readonly queries: GameQueries,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.poller = new Poller('races', 2 * SECOND, this.log, async () => {
      const failures: unknown[] = [];
      for (const race of await this.races.unsettled(this.clock.now()))
        await this.settled(race).catch((error: unknown) => failures.push(error));
      if (failures.length > 0) throw failures[0];
    });
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.poller?.stop();
  }

  /** Gives the race once its `settledAs` is its status. */
  async settled(race: Race): Promise<Race> {
    const status = statusOf(race, this.clock.now());
    if (status === race.settledAs) return race;
    const key = `${race.id} ${status}`;
    const work = this.underWay.get(key) ?? this.settle(race).finally(() => this.underWay.delete(key));
    this.underWay.set(key, work);
    return work;
  }

  private async settle(read: Race): Promise<Race> {
    // Under the lock, a join or a change of times has either committed, or will find the race over.
    const race = await this.races.change(read, (race) =>
      statusOf(race, this.clock.now()) === 'finished' ? { endedAt: race.endedAt ?? race.endsAt } : {},
    );
    // An end that has come only since then is left to the next settling, which records it first.
    const status = statusOf({ ...race, endsAt: null }, this.clock.now());
    const gameIds = (await this.entrants.of(race.id)).map(({ gameId }) => gameId).sort();
    for (let from = 0; from < gameIds.length; from += GAMES_AT_ONCE) {
      const some = gameIds.slice(from, from + GAMES_AT_ONCE);
      await Promise.all(
        some.map((id) => {
          const change = this.games.change(id, null, (draft) => this.tell(draft, status, id === gameIds[0]));
          return this.queries.unlessUnreadable(id, change);
        }),
      );
    }
    await this.races.markSettled(race.id, status);
    return { ...race, settledAs: status };
  }

  /** `first` marks one game's event, for whoever is to hear of the race only once. */
  private tell(draft: GameDraft, status: RaceStatus, first: boolean): Alongside | undefined {
    const { status: known, task } = entryIn(draft.game);
    if (known === status || known === 'finished' || status === 'waiting') return undefined;
    const ends = status === 'finished';
    if (ends && !isOver(draft.game)) draft.play({ kind: 'abort', seat: null, playedBy: 'host' });
    updateEntry(draft, { status, task: ends ? null : task });
    announce(draft, ends ? 'race.ended' : 'race.started', { first });
    return ends ? this.submissions.leaveUnreviewed(task) : undefined;
  }
}
