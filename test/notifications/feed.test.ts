import { Housekeeping } from '../../src/platform/housekeeping.js';
import { StreamSlots } from '../../src/platform/server/stream-slots.js';
import { FeedRepository } from '../../src/channels/webhooks/feed/feed.repository.js';
import { KEPT } from '../../src/channels/webhooks/webhook.js';
import { outcome } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { drained } from '../support/outbox.js';
import { useReceivers } from '../support/receiver.js';
import { useService } from '../support/service.js';

const service = useService({ WEBHOOK_ALLOW_PRIVATE: 'true' });
const newReceiver = useReceivers();

async function reader(name = 'Ada', webhook = {}) {
  const player = await service.newPlayer(name);
  const { body } = await player.post('/webhooks', webhook).expect(201);
  const path = `/webhooks/${body.id}/events`;
  const all = async () => (await drained(service), await player.read(`${path}?limit=1000`)).items;
  const types = async () => (await all()).map(({ type }) => type);
  return {
    ...player,
    webhook: body,
    path,
    all,
    types,
    page: (query = '') => player.read(`${path}?${query}`),
  };
}
const waiting = (count) => eventually(() => expect(service.part(StreamSlots).taken).toBe(count));

describe('a feed', () => {
  it('needs no url, and pages across games by `next`, `cursor` or an id', async () => {
    const ada = await reader();
    expect(ada.webhook).toMatchObject({ url: '', format: 'standard' });
    expect(outcome(await ada.post(`/webhooks/${ada.webhook.id}/test`))).toBe('422 invalid-request');
    const games = [await ada.newGame(), await ada.newGame()];
    const items = await ada.all();
    expect(items.map(({ data }) => [data.gameId, data.sequence])).toEqual(
      games.flatMap(({ id }) => [
        [id, 1],
        [id, 2],
      ]),
    );

    const first = await ada.page('limit=3');
    expect(await ada.page('after=&limit=3')).toEqual(first);
    const rest = await ada.page(`after=${first.next}`);
    expect([...first.items, ...rest.items]).toEqual(items);
    expect(await ada.page(`after=${items[2].id}`)).toEqual(rest);
    expect(await ada.page(`after=${rest.cursor}`)).toEqual({
      items: [],
      next: null,
      cursor: rest.cursor,
      missed: false,
    });

    for (const query of ['after=x', 'after=99', 'wait=61'])
      expect(outcome(await ada.get(`${ada.path}?${query}`))).toBe('422 invalid-request');
    await (await service.newPlayer()).get(ada.path).expect(404);
  });

  it('holds what is posted, under the same ids', async () => {
    const receiver = await newReceiver();
    const ada = await reader('Ada', { url: receiver.url });
    await ada.roll(await ada.newGame());
    const items = await ada.all();
    expect(items).toHaveLength(4);
    expect(items).toEqual(receiver.events.map(({ id, body }) => ({ id, ...JSON.parse(body) })));
  });

  it('skips no event whose job is done late, and keeps its game in order', async () => {
    const ada = await reader();
    const [slow, quick] = [await ada.newGame(), await ada.newGame()];
    await drained(service);
    // As if an instance had taken this commit and died.
    const event = { type: 'game.resumed', sequence: 2.5, state: {} };
    await service.sql(
      `INSERT INTO outbox (topic, owner, game_id, payload, created_at, run_at)
       VALUES ('game-events', $1, $2::uuid, $3::jsonb, $4::timestamptz, $4::timestamptz + interval '1 hour')`,
      ada.id,
      slow.id,
      JSON.stringify({ events: [event] }),
      service.clock.now().toISOString(),
    );
    await ada.roll(slow);
    await ada.roll(quick);
    const before = await ada.page('after=4&wait=25');
    expect(new Set(before.items.map(({ data }) => data.gameId))).toEqual(new Set([quick.id]));

    service.clock.advance(3600);
    await drained(service);
    expect((await ada.page(`after=${before.cursor}`)).items.map(({ data }) => data.sequence)).toEqual([
      2.5, 3, 4,
    ]);
  });

  it('gives a reader every event once while two instances add to it', async () => {
    const ada = await reader('Ada', { events: ['turn.played'] });
    const elsewhere = (await service.secondInstance()).as(ada.token);
    const playing = Promise.all(
      [ada, elsewhere, ada, elsewhere].map(async (client) =>
        client.playOut(await client.newGame({ board: { size: 10 }, script: [1] })),
      ),
    );
    const read = [];
    for (let cursor = '0'; read.length < 4 * 19;) {
      const page = await ada.page(`after=${cursor}&wait=25`);
      read.push(...page.items.map(({ data }) => data.turn));
      cursor = page.cursor;
    }
    for (const turns of await playing)
      expect(read.filter(({ gameId }) => gameId === turns[0].gameId).map(({ hash }) => hash)).toEqual(
        turns.map(({ hash }) => hash),
      );
  });

  it('holds up to 4 empty answers as streams, until an event comes or the reader goes', async () => {
    const ada = await reader();
    const leaving = new AbortController();
    const headers = { authorization: `Bearer ${ada.token}` };
    const left = fetch(`${service.url()}${ada.path}?wait=50`, { headers, signal: leaving.signal }).catch(
      () => 'left',
    );
    const held = Promise.all([1, 2, 3].map(() => ada.page('wait=50')));
    await waiting(4);
    expect(outcome(await ada.get(`${ada.path}?wait=50`))).toBe('429 rate-limited');
    leaving.abort();
    await Promise.all([left, waiting(3)]);

    expect(await ada.page('wait=1')).toMatchObject({ items: [], cursor: '0' });
    await ada.newGame();
    expect((await held).map(({ items }) => items[0].type)).toEqual(Array(3).fill('game.started'));
    await waiting(0);
  });

  it('answers a held request when the server stops', async () => {
    const held = (await reader()).page('wait=60');
    await waiting(1);
    await service.restart();
    expect(await held).toMatchObject({ items: [] });
  });

  it('is written when it is read, so that erasure reaches it', async () => {
    const [ada, zed] = [await reader(), await service.newPlayer('Zedekiah')];
    const game = await ada.newGame({ seats: [{ playerId: zed.id, externalId: 'U-ZED' }, { name: 'Ann' }] });
    await zed.post(`/games/${game.id}/accept`).expect(200);
    await zed.roll(game);
    expect(JSON.stringify(await ada.all())).toMatch(/Zedekiah.*U-ZED/);
    await zed.delete('/players/me').expect(204);
    expect(JSON.stringify(await ada.all())).not.toMatch(/Zedekiah|U-ZED/);
  });

  it('drops its oldest events past its size, and adds none twice', async () => {
    const ada = await reader();
    const game = await ada.newGame();
    const [, second] = await ada.all();
    await service.sql(
      'UPDATE webhooks SET last_position = $1 WHERE id = $2::uuid',
      KEPT.most,
      ada.webhook.id,
    );
    const event = { type: 'game.resumed', state: {} };
    const entry = {
      webhookId: ada.webhook.id,
      gameId: game.id,
      commitId: 0n,
      event,
      occurredAt: service.clock.now(),
    };
    await service.part(FeedRepository).append([{ ...entry, messageId: 'msg_new' }]);
    expect(await ada.page('after=0')).toMatchObject({ items: [second, { id: 'msg_new' }], missed: true });

    await service.part(FeedRepository).append([{ ...entry, messageId: 'msg_new' }]);
    expect(await ada.page(`after=${KEPT.most}`)).toMatchObject({ items: [{ id: 'msg_new' }] });
    expect(await ada.page(`after=${KEPT.most + 1}`)).toMatchObject({ items: [], missed: false });

    await service.sql(
      `INSERT INTO webhook_deliveries (webhook_id, id, message_id, type, attempt, attempted_at, duration_ms)
        SELECT $1::uuid, lpad(n::text, 32, '0')::uuid, 'msg', 'ping', 1, $2, n FROM generate_series(1, ${KEPT.most + 2}) n`,
      ada.webhook.id,
      service.clock.now(),
    );
    await service.part(Housekeeping).sweep();
    expect(
      await service.sql(
        'SELECT min(duration_ms) FROM webhook_deliveries WHERE webhook_id = $1::uuid',
        ada.webhook.id,
      ),
    ).toEqual([{ min: 3 }]);
  });
});

describe('an event', () => {
  it('reaches a player who has not accepted only as the invitation and the end', async () => {
    const [host, stranger] = [await reader(), await reader('Sam')];
    const seats = [{ name: 'Ann' }, { name: 'Ben' }, { playerId: stranger.id }];
    const [aborted, withdrawn] = [await host.newGame({ seats }), await host.newGame({ seats })];
    for (const seconds of [60, 120])
      await host.patch(`/games/${aborted.id}`, { deadline: { seconds } }).expect(200);
    await host.as(aborted.seats[0].token).post(`/games/${aborted.id}/resign`);
    await host.post(`/games/${aborted.id}/abort`).expect(200);
    await drained(service);
    await host.delete(`/games/${withdrawn.id}/seats/2`).expect(204);
    expect(await stranger.types()).toEqual(['game.invited', 'game.invited', 'game.finished', 'seat.removed']);
    expect(await host.types()).toContain('turn.played');
  });

  it("goes to the host or the table as its kind says, with `externalId` in the host's alone", async () => {
    const [host, ben, cy] = [await reader(), await reader('Ben'), await reader('Cy')];
    const game = await host.newGame({
      seats: [{ name: 'Ann', externalId: 'U1' }, { playerId: cy.id }],
      deadline: { seconds: 600 },
    });
    await drained(service);
    await cy.post(`/games/${game.id}/decline`).expect(200);
    await ben.post(`/games/${game.id}/join`).expect(200);
    await host.roll(game);
    await host
      .post(`/games/${game.id}/pause`, { until: new Date(service.clock.now().getTime() + 86_400_000) })
      .expect(200);
    await host.post(`/games/${game.id}/abort`).expect(200);
    const rematch = (await host.post(`/games/${game.id}/rematch`).expect(201)).body;

    const of = async (player) => (await player.all()).filter(({ data }) => data.gameId === game.id);
    const end = [
      { type: 'game.paused' },
      { type: 'turn.played' },
      { type: 'game.finished', data: { endReason: 'host' } },
      { type: 'game.rematch-requested', data: { rematchId: rematch.id } },
    ];
    expect(await of(host)).toMatchObject([
      { type: 'seat.declined', data: { seat: 1 } },
      { type: 'seat.joined', data: { seat: 1 } },
      { type: 'game.started', data: { externalIds: ['U1', null] } },
      { type: 'turn.awaiting', data: { externalId: 'U1' } },
      { type: 'turn.played', data: { externalId: 'U1' } },
      ...end,
    ]);
    expect(await of(ben)).toMatchObject([
      { type: 'game.started' },
      { type: 'turn.played' },
      { type: 'turn.awaiting' },
      ...end,
    ]);
    expect(JSON.stringify(await ben.all())).not.toContain('U1');
    expect(await cy.types()).toEqual(['game.invited']);
  });

  it('is kept for 7 days, and a reader who comes later is told', async () => {
    const ada = await reader('Ada', { events: ['game.finished'] });
    await ada.post(`/games/${(await ada.newGame()).id}/abort`).expect(200);
    const [{ id }] = await ada.all();
    await service.sql('UPDATE games SET wake_at = NULL');
    service.clock.advance(7 * 86400 - 60);
    expect((await ada.page()).items).toHaveLength(1);
    service.clock.advance(60);
    expect(await ada.page('after=0')).toEqual({ items: [], next: null, cursor: '1', missed: true });
    await service.part(Housekeeping).sweep();
    expect(await service.sql('SELECT 1 FROM webhook_events')).toEqual([]);
    expect([(await ada.page(`after=${id}`)).missed, (await ada.page('after=1')).missed]).toEqual([
      true,
      false,
    ]);
  });
});
