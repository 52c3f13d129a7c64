import supertest from 'supertest';

/** Calls the API at `url()`. Each method gives a supertest request, to be awaited or checked with `.expect`. */
export function clientOf(url, token = undefined) {
  const request = (method, path, body = undefined) => {
    const pending = supertest(url())[method](path);
    if (token) pending.set('Authorization', `Bearer ${token}`);
    return body === undefined ? pending : pending.send(body);
  };

  const client = {
    token,
    get: (path) => request('get', path),
    post: (path, body = undefined) => request('post', path, body),
    patch: (path, body = undefined) => request('patch', path, body),
    delete: (path) => request('delete', path),
    /** The same server, with another token. */
    as: (other) => clientOf(url, other),

    /** The body of a GET that must succeed. */
    read: async (path) => bodyOf(await client.get(path), 200),

    /** A new player: a client with their token, `id` and `name`. */
    async newPlayer(name = 'Ada', more = {}) {
      const player = bodyOf(await client.post('/players', { name, ...more }), 201);
      return { ...client.as(player.token), ...player };
    },

    /** A new game of two guests unless `seats` says otherwise. `board` is stored first; `script` gives scripted dice. */
    async newGame({ board = undefined, script = undefined, ...game } = {}) {
      const boardId = board && bodyOf(await client.post('/boards', board), 201).id;
      const dice = script ? { source: 'scripted', script, ...game.dice } : game.dice;
      return bodyOf(
        await client.post('/games', { seats: [{ name: 'Ann' }, { name: 'Ben' }], boardId, ...game, dice }),
        201,
      );
    },

    /** A turn that must be played. */
    roll: async (game, body = {}) => bodyOf(await client.post(`/games/${game.id}/turns`, body), 201),

    /** Rolls until the game is over, and gives every turn. */
    async playOut(game) {
      const turns = [];
      for (let state = game; state.status === 'active';) {
        const turn = await client.roll(game);
        turns.push(turn, ...turn.followUps);
        state = turn.state;
      }
      return turns;
    },
  };
  return client;
}

export function bodyOf(response, status) {
  if (response.status !== status)
    throw new Error(`Expected ${status}, got ${response.status}: ${response.text}`);
  return response.body;
}

/** A response in brief, such as `409 stale-turn` or `201`. */
export const outcome = ({ status, body }) => (status >= 400 ? `${status} ${body.code}` : `${status}`);
