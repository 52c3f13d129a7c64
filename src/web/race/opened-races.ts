import { recall, remember } from '../browser/storage.js';

/** An entrant's or a moderator's link that was opened on this device. */
export interface OpenedRace {
  readonly raceId: string;
  readonly raceName: string | null;
  /** With its token. */
  readonly path: string;
  /** The entrant's, or null for a moderator. */
  readonly name: string | null;
}

const MOST_KEPT = 20;

/** The latest first. */
export function openedRaces(): OpenedRace[] {
  return recall<OpenedRace[]>('races') ?? [];
}

export function keepRace(race: OpenedRace): void {
  forgetRace(race.path);
  remember('races', [race, ...openedRaces()].slice(0, MOST_KEPT));
}

export function forgetRace(path: string): void {
  remember(
    'races',
    openedRaces().filter((race) => race.path !== path),
  );
}
