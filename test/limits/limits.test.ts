import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';
import { EDGES, HEAVY, senderFor } from './edges.js';

const service = useService();
let send;
beforeAll(async () => (send = await senderFor(service.url())));

test.each(EDGES)('%s: %d is allowed, and no further', async (_name, edge, step, request, refusal) => {
  expect(await send(request(edge))).toMatch(/^20[01]$/);
  expect(await send(request(edge + step))).toMatch(new RegExp(`^4\\d\\d ${refusal}$`));
});

test.each(HEAVY)('%s is answered', async (_name, request, expected) => {
  expect(await send(request)).toBe(expected);
});

/** The sizes of a list's pages. */
async function pagesOf(client, path) {
  const sizes = [];
  for (let after = ''; after !== null;) {
    const { items, next } = await client.read(`${path}?limit=1000${after && `&after=${after}`}`);
    sizes.push(items.length);
    after = next;
  }
  return sizes;
}

test('a page of large boards or games ends early, and the next goes on from there', async () => {
  const player = await service.newPlayer();
  const board = { size: 4, dice: { source: 'scripted', script: Array(1000).fill(1) } };
  for (let made = 0; made < 105; made++) await player.newGame({ board });
  expect([await pagesOf(player, '/players/me/games'), await pagesOf(player, '/boards')]).toEqual([
    [100, 5],
    [100, 7],
  ]);
});

test('a page of turns ends at 10,000 throws', async () => {
  const player = await service.newPlayer();
  const seats = Array(16).fill({ name: 'Robo', bot: true });
  const game = await player.newGame({
    seats,
    board: { size: 800 },
    script: [1],
    rules: { bonusRolls: [1], bonusLimit: 100 },
  });
  await eventually(async () => expect((await service.read(`/games/${game.id}`)).status).toBe('finished'));
  expect(await pagesOf(service, `/games/${game.id}/turns`)).toEqual([100, 13]);
});
