import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { databaseFrom } from '../support/restore.js';
import { useService } from '../support/service.js';

const read = (name) => readFileSync(`test/fixtures/1.1.0/${name}`, 'utf8');
const { games } = JSON.parse(read('keys.json'));
const stored = (token) => `'\\x${hash('sha256', token)}'`;

/** For each kind of pending token: its `replaces` and `keeps_others`, and whether the two older tokens outlast its use. */
const CASES = [
  ['sign-in', false, null, [401, 401]],
  ['renewal', true, false, [401, 401]],
  ['renewal-of-one', true, true, [401, 200]],
];

const playerWith = ([name, replaces, keepsOthers], index) => {
  const id = `'00000000-0000-7000-8000-00000000000${index}'`;
  return `INSERT INTO public.players (id, name, created_at) VALUES (${id}, '${name}', now());
    INSERT INTO public.tokens (hash, player_id, pending, replaces, keeps_others) VALUES
      (${stored(`${name}-laptop`)}, ${id}, false, NULL, NULL), (${stored(`${name}-phone`)}, ${id}, false, NULL, NULL),
      (${stored(name)}, ${id}, true, ${replaces ? stored(`${name}-laptop`) : 'NULL'}, ${keepsOthers});`;
};

const {
  id: gameId,
  tokens: [seatToken],
} = games['plain-in-play'];
let database;
const service = useService(async () => {
  database = await databaseFrom(`${read('database.sql')} ${CASES.map(playerWith).join('\n')}
    UPDATE public.tokens SET pending = true WHERE hash = ${stored(seatToken)};`);
  return database.env;
});
afterAll(() => database.drop());

test.each(CASES)(
  'an unused token that 1.1.0 gave for a %s ends what it would have',
  async (name, _r, _k, after) => {
    const status = async (token) => (await service.as(token).get('/players/me')).status;
    const older = async () => [await status(`${name}-laptop`), await status(`${name}-phone`)];
    expect(await older()).toEqual([200, 200]);
    expect(await status(name)).toBe(200);
    expect(await older()).toEqual(after);
  },
);

test("a seat's pending token is contested, and the others are active", async () => {
  const states = 'SELECT state::text FROM tokens WHERE game_id = $1::uuid ORDER BY seat';
  expect(await service.sql(states, gameId)).toEqual([{ state: 'contested' }, { state: 'active' }]);
});
