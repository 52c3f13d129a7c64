import { randomUUID } from 'node:crypto';
import { newRace } from '../races/support.js';

const BOARD = {
  size: 20,
  jumps: [
    { from: 4, to: 12 },
    { from: 17, to: 7, skipTurns: 1 },
  ],
  specials: [
    { cell: 3, card: true },
    { cell: 6, move: -2 },
  ],
  deck: [{ text: 'Go', move: 1 }],
  rules: { bonusRolls: [6], capture: true, overshoot: 'bounce' },
};

/**
 * What requests can name, by the kind of their path. Each makes its things for `host`, and gives their
 * `ids`, any more `tokens`, and `known` values for fields and parameters by name.
 */
const THINGS = {
  async boards({ host }) {
    const { id } = (await host.post('/boards', BOARD).expect(201)).body;
    return { ids: [id, 'standard'], known: { boardId: [id, 'standard'] } };
  },

  async games({ host, path }) {
    const [me, ann, bot] = [{ playerId: host.id }, { name: 'Ann' }, { name: 'Robo', bot: true }];
    const over = await host.newGame({ board: BOARD, seats: [ann, bot], visibility: 'public' });
    await host.roll(over);
    await host.patch(`/games/${over.id}/seats/0`, { autopilot: true });
    const active = await host.newGame({ seats: [me, ann], deadline: { seconds: 3600 } });
    // An invitation's picture costs more than all the rest, so only routes that show or change an address get one.
    const invited = /seats|\}$|\/me\b/.test(path)
      ? { name: 'Gran', email: `${randomUUID()}@example.org` }
      : { playerId: (await host.newPlayer('Gran')).id };
    const waiting = await host.newGame({ seats: [me, ann, { open: true }, invited] });
    const message = (await host.post(`/games/${active.id}/messages`, { text: 'Hi' }).expect(201)).body;
    return {
      ids: [over.id, active.id, waiting.id],
      tokens: [active.seats[1].token, waiting.seats[1].token],
      known: { boardId: [over.boardId, 'standard'], gameId: [active.id], messageId: [message.id] },
    };
  },

  async races({ host, path }) {
    const ended = await newRace(host);
    await host.post(`${ended.path}/end`).expect(200);
    const race = await newRace(host, { gate: 'approval', passes: 1 });
    const entrant = await race.join();
    await entrant.roll().expect(201);
    const sent = path.endsWith('/task') ? null : (await entrant.send({ text: 'Lima' }).expect(201)).body;
    return {
      ids: sent ? [ended.id, race.id] : [entrant.gameId],
      tokens: [entrant.token, race.moderatorToken],
      known: { entrantId: [entrant.id], submissionId: sent ? [sent.id] : [], joinCode: [race.joinCode] },
    };
  },

  async players(parts) {
    const showsGames = /^\/players\/(me|me\/export|\{id\})$/.test(parts.path);
    return { ...(showsGames && (await THINGS.games(parts))), ids: [parts.host.id] };
  },

  async webhooks({ host, url }) {
    const { id } = (await host.post('/webhooks', { url: `${url}?first`, events: ['game.finished'] })).body;
    await host.post(`/webhooks/${id}/test`).expect(200);
    const game = await host.newGame();
    await host.post(`/games/${game.id}/abort`).expect(200);
    return { ids: [id], known: { gameId: [game.id] } };
  },
};

export const kindOf = (path) => (path.endsWith('/task') ? 'races' : path.split('/')[1]);

/** New things of the kind that `path` is about. `url` is a receiver's, and the only one that is ever sent. */
export async function newWorld(service, url, path) {
  const kind = kindOf(path);
  const host = await service.newPlayer(
    'Ada',
    kind === 'players' ? { email: `${randomUUID()}@example.org` } : {},
  );
  const guest = await service.newPlayer();
  const { ids = [], tokens = [], known = {} } = (await THINGS[kind]?.({ host, guest, url, path })) ?? {};
  return {
    tokens: [host.token, guest.token, ...tokens],
    known: {
      id: ids,
      seat: [0, 1, 2, 3],
      number: [1, 2],
      wait: [0],
      'Idempotency-Key': ['a', 'b'],
      'Last-Event-ID': ['1', '999'],
      url: [url],
      playerId: [host.id, guest.id],
      size: [4, 12, 30],
      targetMeanTurns: [1, 8],
      until: [new Date(Date.now() + 86_400_000).toISOString()],
      endedSince: ['2026-01-01', '2026-01-01T08:00:00+02:00'],
      ...known,
    },
  };
}
