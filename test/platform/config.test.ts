import { Config } from '../../src/platform/config.js';

const MAIL = { SMTP_URL: 'smtp://mail.example', PUBLIC_URL: 'https://games.example' };

test('SMTP_URL with no PUBLIC_URL is refused', () => {
  expect(() => new Config({ SMTP_URL: MAIL.SMTP_URL })).toThrow(/^PUBLIC_URL must be set with SMTP_URL/);
});

test.each([
  ['an open server that sends mail', MAIL, true],
  ['a closed one', { ...MAIL, SIGNUP_KEY: 'key' }, false],
  ['one that sends no mail', {}, false],
  ['one whose owner says otherwise', { ...MAIL, INVITATIONS_NEED_ADDRESS: 'false' }, false],
])('whether invitations need an address, on %s', (_server, env, needed) => {
  expect(new Config(env).invitationsNeedAddress).toBe(needed);
});

test('the daily quotas have defaults, and RATE_LIMIT=0 lifts those alone', () => {
  expect(new Config({}).allowances).toEqual({ games: 2000, boards: 1000, botTurns: 200_000 });
  expect(new Config({ RATE_LIMIT: '0', QUOTA_GAMES_PER_DAY: '6' }).allowances).toEqual({ games: 6 });
});
