import { bodyOf } from '../support/client.js';

/** Ten cells with a snake from 6 to 2. The tasks are on its tail, on cell 4 and on the goal. */
export const BOARD = {
  size: 10,
  jumps: [{ from: 6, to: 2 }],
  labels: [
    { cell: 2, text: 'Capital of Peru?', answers: ['Lima'] },
    { cell: 4, text: 'Say hello' },
    { cell: 10, text: 'Half of one?', answers: ['0.5', 'half'] },
  ],
};

/** A race on `BOARD`, started unless `waiting`. Every entrant throws the faces of `script`. */
export async function newRace(host, { script = [2], board = BOARD, waiting = false, ...more } = {}) {
  const boardId = bodyOf(await host.post('/boards', board), 201).id;
  const dice = { source: 'scripted', script };
  const made = bodyOf(await host.post('/races', { name: 'Spring', boardId, dice, ...more }), 201);
  const path = `/races/${made.id}`;
  if (!waiting) bodyOf(await host.post(`${path}/start`), 200);
  const anyone = host.as(undefined);

  function entrantOf(joined) {
    const client = host.as(joined.token);
    const game = `/games/${joined.gameId}`;
    return {
      ...client,
      ...joined,
      game,
      roll: (body = {}) => client.post(`${game}/turns`, body),
      send: (body = {}) => client.post(`${game}/task`, body),
      me: () => client.read(`${path}/entrants/me`),
    };
  }

  return {
    ...made,
    path,
    moderator: host.as(made.moderatorToken),
    knock: (name, joinCode = made.joinCode) => anyone.post(`${path}/entrants`, { name, joinCode }),
    async join(name = 'Eve') {
      return entrantOf(bodyOf(await this.knock(name), 201));
    },
    add: async (entrant) => entrantOf(bodyOf(await host.post(`${path}/entrants`, entrant), 201)),
    standings: async () => (await anyone.read(`${path}/standings`)).items,
  };
}

/** A response in brief, such as `409 awaiting-review` or `201`. */
export const reason = ({ status, body }) => (status >= 400 ? `${status} ${body.reason}` : `${status}`);
