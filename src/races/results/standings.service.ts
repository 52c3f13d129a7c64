import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { EntrantsRepository, type Entrant } from '../entrants/entrants.repository.js';
import { byPlace } from '../entry.js';
import type { Race } from '../race.js';
import { progressView, type StandingDto, type StandingsDto } from './results.dto.js';

/** A reading costs in proportion to its entrants, and is reused for as long: a second for the largest race. */
const REUSE_MS_FOR_EACH = 2;

@Injectable()
export class StandingsService {
  private readonly readings = new LRUCache<string, Entrant[], Race>({
    max: 100,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: race, options }) => {
      const entrants = await this.entrants.of(race.id);
      options.ttl = 1 + entrants.length * REUSE_MS_FOR_EACH;
      return entrants;
    },
  });

  constructor(private readonly entrants: EntrantsRepository) {}

  /** Best first. */
  async ranked({ id }: Race): Promise<Entrant[]> {
    return (await this.entrants.of(id)).sort((a, b) => byPlace(a.entry, b.entry));
  }

  /** In no order, and shared by all the entrants who ask for their place. No reading outlasts the start or the end. */
  recent(race: Race): Promise<Entrant[]> {
    return this.readings.forceFetch(`${race.id} ${race.settledAs}`, { context: race });
  }

  async of(race: Race): Promise<StandingDto[]> {
    return (await this.ranked(race)).map(({ name, entry }, index) => ({
      entrantId: entry.entrantId,
      ...progressView(name, entry, index + 1),
    }));
  }

  async view(race: Race): Promise<StandingsDto> {
    return { status: race.settledAs, items: await this.of(race) };
  }
}
