import { useEventLog } from '../support/events.js';
import { useService } from '../support/service.js';

const service = useService();
const events = useEventLog(service);

test('a removed player is told, though they were the only one who listened', async () => {
  const [host, ben] = [await service.newPlayer(), await service.newPlayer('Ben')];
  await ben.post('/webhooks', {}).expect(201);
  const game = await host.newGame({ seats: [{ name: 'Ann' }, { playerId: ben.id }] });
  await host.delete(`/games/${game.id}/seats/1`).expect(204);
  await events.expect(game, 'seat.removed', [{ seat: 1, playerId: ben.id }]);
});

test("a deleted player's externalId goes from the games that have ended too", async () => {
  const [host, ben] = [await service.newPlayer(), await service.newPlayer('Ben')];
  const game = await host.newGame({
    seats: [
      { name: 'Ann', externalId: 'U1' },
      { playerId: ben.id, externalId: 'U2' },
    ],
  });
  await host.post(`/games/${game.id}/abort`).expect(200);
  await ben.delete('/players/me').expect(204);
  expect((await host.read(`/games/${game.id}`)).seats.map(({ externalId }) => externalId)).toEqual([
    'U1',
    undefined,
  ]);
});
