import { readFileSync } from 'node:fs';
import { eventually } from '../support/eventually.js';
import { useReceivers } from '../support/receiver.js';
import { databaseFrom } from '../support/restore.js';
import { useService } from '../support/service.js';

const read = (name) => readFileSync(`test/fixtures/1.0.0/${name}`, 'utf8');
const { players, games, listener, webhook } = JSON.parse(read('keys.json'));

/** A job as 1.0 left it for a receiver that was down, with its next attempt a day off. */
function waitingDelivery(messageId, type, age) {
  const event = { type, seat: 0, state: { status: 'active', currentSeat: 0, nextTurn: 1 } };
  return `INSERT INTO public.outbox (topic, lane, game_id, payload, attempts, created_at, run_at)
    VALUES ('webhook-deliveries', '${webhook.id}/0', '${games['plain-in-play'].id}',
      '${JSON.stringify({ webhookId: webhook.id, messageId, event })}', 10, now() - interval '${age}', now() + interval '1 day');`;
}

const newReceiver = useReceivers();
let database, receiver;
const service = useService(async () => {
  receiver = await newReceiver();
  database = await databaseFrom(`${read('database.sql')}
    UPDATE public.webhooks SET url = '${receiver.url}';
    ${waitingDelivery('msg_second', 'turn.reminder', '1 hour')}
    ${waitingDelivery('msg_first', 'turn.awaiting', '3 days')}`);
  return { ...database.env, WEBHOOK_ALLOW_PRIVATE: 'true' };
});
afterAll(() => database.drop());

test('a game from 1.0.0 has its start and end from its turns, and plays in rotation', async () => {
  for (const [name, { id }] of Object.entries(games)) {
    const { turns, serverSeed } = JSON.parse(read(`records/${name}.json`));
    const game = await service.read(`/games/${id}`);
    expect(game).toMatchObject({ round: null, timeZone: 'UTC', rules: { turnsPerRound: null } });
    if (turns.length > 0) expect(game.startedAt).toBe(turns[0].kind === 'abort' ? null : turns[0].playedAt);
    if (serverSeed) expect(game.endedAt).toBe(turns.at(-1).playedAt);
    if (game.status === 'waiting') expect(game).toMatchObject({ startedAt: null, endedAt: null });
  }
  const unlisted = `SELECT id FROM games WHERE status = 'active' AND awaited_seats IS DISTINCT FROM ARRAY[current_seat]`;
  expect(await service.sql(unlisted)).toEqual([]);
});

test('deliveries that were waiting are posted at once, oldest first, and begin the feed', async () => {
  const data = { sequence: 0, seat: 0, state: { round: null, awaitedSeats: [0] } };
  const old = ['msg_first', 'msg_second'].map((id) => ({ id, data }));
  await receiver.waitFor('turn.reminder');
  expect(receiver.events).toMatchObject(old);

  const owner = service.as(listener.token);
  await owner.post(`/games/${(await owner.newGame()).id}/abort`).expect(200);
  await receiver.waitFor('game.finished');
  const { items } = await owner.read(`/webhooks/${webhook.id}/events`);
  expect(items).toMatchObject([...old, { type: 'game.finished' }]);
});

test('the host is told of an invitation that is still unanswered three days later', async () => {
  const host = service.as(players[0].token);
  const { body: feed } = await host.post('/webhooks', { events: ['seat.unanswered'] }).expect(201);
  service.clock.advance(3 * 86_400);
  await eventually(async () =>
    expect((await host.read(`/webhooks/${feed.id}/events`)).items).toMatchObject([
      { data: { gameId: games['table-waiting'].id, seat: 1 } },
    ]),
  );
});
