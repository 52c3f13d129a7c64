import { selectPublicIds } from '../../src/games/storage/game-index.js';
import { useService } from '../support/service.js';

const service = useService();

beforeAll(async () => {
  const host = await service.newPlayer();
  await host.post('/games', { seats: [{ name: 'Ada' }, { open: true }] }).expect(201);
  await service.sql(
    `INSERT INTO games SELECT copy.* FROM games, generate_series(1, 3000) n,
       json_populate_record(games, json_build_object(
         'id', md5(n::text),
         'visibility', CASE WHEN n % 10 = 0 THEN 'public' ELSE 'unlisted' END,
         'status', CASE WHEN n % 100 < 2 THEN 'waiting' ELSE 'finished' END)) copy`,
  );
  await service.sql('ANALYZE games');
});

test.each([
  [{}, 'games_public_idx'],
  [{ status: 'waiting' }, 'games_public_status_idx'],
  [{ status: 'aborted', after: '80000000-0000-7000-8000-000000000000' }, 'games_public_status_idx'],
])('the public games for %j are found in %s, without reading the others', async (query, index) => {
  const { text, values } = selectPublicIds({ limit: 10, ...query });
  const plan = JSON.stringify(await service.sql(`EXPLAIN ${text}`, ...values));
  expect(plan).toContain(index);
  expect(plan).not.toContain('Filter');
});
