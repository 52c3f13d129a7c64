import { FanOut } from '../../src/notifications/index.js';
import { eventually } from './eventually.js';

/** Adds a channel that only notes what it is told. Events are stored only for a game in which someone listens. */
export function useEventLog(service) {
  const told = new Map();
  const deliver = (notices) => {
    for (const { game, commit } of notices)
      told.set(commit.id, { gameId: game.id, events: commit.payload.events });
  };
  beforeAll(() => {
    for (const name of ['mail', 'webhooks'])
      service.part(FanOut).add({ name, reachesAddresses: true, wantsOverheard: true, deliver });
  });
  const of = (game, type = undefined) =>
    [...told.values()]
      .filter(({ gameId }) => gameId === game.id)
      .flatMap(({ events }) => events)
      .filter((event) => !type || event.type === type);
  return {
    of,
    /** Waits until the game's events of this type are these. */
    expect: (game, type, events) => eventually(() => expect(of(game, type)).toMatchObject(events)),
  };
}
