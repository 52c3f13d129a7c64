import { Outbox } from '../../src/platform/outbox/outbox.js';
import { outcome } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { useReceivers } from '../support/receiver.js';
import { useService } from '../support/service.js';

const service = useService({ WEBHOOK_ALLOW_PRIVATE: 'true' });
const newReceiver = useReceivers();
afterEach(() => service.sql('DELETE FROM webhooks'));

async function channel(format, answer = () => 200) {
  const urls = [];
  const receiver = await newReceiver(
    (event, response) => (urls.push(response.req.url), answer(event, response)),
  );
  const host = await service.newPlayer();
  const { body } = await host.post('/webhooks', { url: `${receiver.url}?thread_id=7`, format }).expect(201);
  /** The text of the first `count` posts. The clock runs fast meanwhile, since Slack takes one a second. */
  const texts = (count) =>
    eventually(() => {
      service.clock.advance(0.5);
      service.part(Outbox).wake();
      expect(receiver.events).toHaveLength(count);
      return receiver.events.map(({ text, content }) => text ?? content);
    });
  return { ...host, receiver, urls, texts, path: `/webhooks/${body.id}` };
}

/** Milliseconds from the first attempt to when the next may be made. */
const heldFor = (host) =>
  eventually(async () => {
    const [{ held_until }] = await service.sql('SELECT held_until FROM webhooks');
    const { items } = await host.read(`${host.path}/deliveries`);
    return held_until.getTime() - Date.parse(items.at(-1).attemptedAt);
  });

describe.each(['slack', 'discord'])('%s', (format) => {
  it("is told the start, each commit's throws, who is awaited and the result, with a link to watch", async () => {
    const host = await channel(format);
    const ben = await service.newPlayer('Ben');
    const seats = [{ name: 'Ann' }, { name: 'Robo', bot: true }, { playerId: ben.id }];
    const game = await host.newGame({ name: 'Friday', board: { size: 4 }, script: [1, 1, 4], seats });
    await ben.post(`/games/${game.id}/accept`).expect(200);
    const [first, last] = [await host.roll(game), await ben.roll(game)];

    const post = (...lines) => ['Friday', ...lines, `Watch: ${service.url()}/play/${game.id}`].join('\n');
    expect(await host.texts(3)).toEqual([
      post('A game of Snakes and Ladders begins: Ann, Robo and Ben.', 'Waiting for Ann.'),
      post(first.text, first.followUps[0].text, 'Waiting for Ben.'),
      post(last.text, 'The game is over: Ben won.'),
    ]);
  });

  it('is told why the first at the goal was beaten', async () => {
    const host = await channel(format);
    const game = await host.newGame({
      board: { size: 4 },
      rules: { turnsPerRound: 1 },
      dice: { source: 'manual' },
    });
    for (const seat of [1, 0]) await host.roll(game, { seat, throws: [[4]] });
    expect((await host.texts(3))[2]).toContain('Ben reached the goal before Ann, but both took 1 turn');
  });

  it('gets two hundred turns of bots with the longest names as one short message', async () => {
    const host = await channel(format);
    const seats = Array.from({ length: 16 }, () => ({ name: '<&*.'.repeat(10), bot: true }));
    await host.newGame({ name: '<'.repeat(100), board: { size: 13 }, script: [1], seats });
    const [text] = await host.texts(1);
    expect(text.length).toBeLessThanOrEqual(2000);
    expect(text).toMatch(/… \d+ more turns …[^]*The game is over[^]*\/play\/[\w-]{36}$/);
  });

  it('is tested with a message that people can read', async () => {
    const host = await channel(format);
    expect((await host.post(`${host.path}/test`).expect(200)).body.status).toBe(200);
    expect(await host.texts(1)).toEqual([expect.stringContaining('a test from Ladderpost')]);
  });

  it('needs a url, and only events that it can tell', async () => {
    const host = await service.newPlayer();
    const { url } = await newReceiver();
    for (const body of [{ format }, { format, url, events: ['seat.joined'] }])
      expect(outcome(await host.post('/webhooks', body))).toBe('422 invalid-request');
  });
});

const HOSTILE = [
  '<!channel> @everyone',
  '*a* _b_ `c` ||d||',
  '[x](https://example.org)',
  '<@U1> #general :bomb:',
];
const Z = '\u200b';

test.each([
  [
    'slack',
    { mrkdwn: false, unfurl_links: false },
    `1. &amp;\nA game of Snakes and Ladders begins: &lt;!channel&gt; @${Z}everyone, *a* _b_ \`c\` ||d||, [x](https:${Z}//example.${Z}org) and &lt;@${Z}U1&gt; #${Z}general :${Z}bomb:${Z}.`,
  ],
  [
    'discord',
    { allowed_mentions: { parse: [] }, flags: 4 },
    `1\\. &\nA game of Snakes and Ladders begins: \\<!channel\\> @${Z}everyone, \\*a\\* \\_b\\_ \\\`c\\\` \\|\\|d\\|\\|, \\[x\\](https:${Z}//example.${Z}org) and \\<@${Z}U1\\> \\#${Z}general :${Z}bomb:${Z}.`,
  ],
])('names stay text in %s', async (format, fields, expected) => {
  const host = await channel(format);
  await host.newGame({ name: '1. &', seats: HOSTILE.map((name) => ({ name })) });
  expect((await host.texts(1))[0].split('\nWaiting')[0]).toBe(expected);
  expect(host.receiver.events[0]).toMatchObject(fields);
  expect(host.urls).toEqual([format === 'discord' ? '/hook?thread_id=7&wait=true' : '/hook?thread_id=7']);
});

test.each([
  ['slack', 200, {}, 'ok', 1],
  ['slack', 429, { 'retry-after': '30' }, 'rate_limited', 30],
  ['discord', 200, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '20.5' }, '{}', 20.5],
  [
    'discord',
    429,
    {},
    '{"message": "You are being rate limited.", "retry_after": 64.57, "global": false}',
    64.57,
  ],
])('%s is left alone after a %i with %j %s', async (format, status, headers, body, seconds) => {
  const host = await channel(format, (_, response) => void response.writeHead(status, headers).end(body));
  await host.newGame();
  expect(await heldFor(host)).toBeGreaterThanOrEqual(seconds * 1000);
});

test.each([
  ['slack', 403],
  ['slack', 404],
  ['slack', 410],
  ['discord', 401],
  ['discord', 404],
])('%s is gone after a %i', async (format, status) => {
  const host = await channel(format, () => status);
  await host.newGame();
  await eventually(async () => expect((await host.read(host.path)).enabled).toBe(false));
  expect(host.receiver.events).toHaveLength(1);
});

test("a refusal is shown in Discord's own words, in a test and in the log", async () => {
  const message = 'Webhooks posted to forum channels must have a thread_name or thread_id';
  const host = await channel('discord', (_, response) => {
    response.writeHead(400).end(JSON.stringify({ message, code: 220001 }));
  });
  const attempt = { status: 400, error: null, reason: message };
  expect((await host.post(`${host.path}/test`).expect(200)).body).toMatchObject(attempt);
  expect((await host.read(`${host.path}/deliveries`)).items).toMatchObject([attempt]);
});
