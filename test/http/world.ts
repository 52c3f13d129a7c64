import { randomUUID } from 'node:crypto';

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
 * What requests can name, by the first part of their path. Each makes its things for `host`, and gives their
 * `ids`, any more `tokens`, and `known` values for fields and parameters by name.
 */
const THINGS = {
  async boards({ host }) {
    const { id } = (await host.post('/boards', BOARD).expect(201)).body;
    return { ids: [id, 'standard'], known: { boardId: [id, 'standard'] } };
  },

  async games({ host }) {
    const [me, ann, bot] = [{ playerId: host.id }, { name: 'Ann' }, { name: 'Robo', bot: true }];
    const over = await host.newGame({ board: BOARD, seats: [ann, bot], visibility: 'public' });
    await host.roll(over);
    await host.patch(`/games/${over.id}/seats/0`, { autopilot: true });
    const active = await host.newGame({ seats: [me, ann], deadline: { seconds: 3600 } });
    const waiting = await host.newGame({
      seats: [me, ann, { open: true }, { name: 'Gran', email: `${randomUUID()}@example.org` }],
    });
    const message = (await host.post(`/games/${active.id}/messages`, { text: 'Hi' }).expect(201)).body;
    return {
      ids: [over.id, active.id, waiting.id],
      tokens: [active.seats[1].token, waiting.seats[1].token],
      known: { boardId: [over.boardId, 'standard'], gameId: [active.id], messageId: [message.id] },
    };
  },

  async players(parts) {
    return { ...(await THINGS.games(parts)), ids: [parts.host.id] };
  },

  async webhooks(parts) {
    const { host, url } = parts;
    const { id } = (await host.post('/webhooks', { url: `${url}?first`, events: ['game.finished'] })).body;
    await host.post(`/webhooks/${id}/test`).expect(200);
    return { ...(await THINGS.games(parts)), ids: [id] };
  },
};

/** New things of the kind that `path` is about. `url` is a receiver's, and the only one that is ever sent. */
export async function newWorld(service, url, path) {
  const host = await service.newPlayer('Ada', { email: `${randomUUID()}@example.org` });
  const guest = await service.newPlayer();
  const {
    ids = [],
    tokens = [],
    known = {},
  } = (await THINGS[path.split('/')[1]]?.({ host, guest, url })) ?? {};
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
