import { Outbox } from '../../src/platform/outbox/outbox.js';
import { newRace, reason } from '../races/support.js';
import { eventually } from '../support/eventually.js';
import { drained } from '../support/outbox.js';
import { useReceivers } from '../support/receiver.js';
import { useService } from '../support/service.js';

const service = useService({ WEBHOOK_ALLOW_PRIVATE: 'true' });
const newReceiver = useReceivers();

async function listen(host, settings) {
  const receiver = await newReceiver(() => 200);
  const { body } = await host.post('/webhooks', { url: receiver.url, ...settings }).expect(201);
  return {
    ...receiver,
    ...body,
    events: receiver.events,
    texts: () => receiver.events.map((post) => post.text ?? post.content),
  };
}

test("a bot plays by externalId from a race's events, whose start and end come once, and other webhooks hear nothing", async () => {
  const host = await service.newPlayer();
  const race = await newRace(host, { gate: 'approval', script: [5], waiting: true });
  const [bot, other] = [await listen(host, { raceId: race.id }), await listen(host, {})];
  const ann = await race.add({ name: 'Ann', externalId: 'u1' });
  await Promise.all(['Ben', 'Cy'].map((name) => race.join(name)));
  await host.post(`${race.path}/start`).expect(200);

  const { data } = await bot.waitFor('game.started');
  expect(data).toMatchObject({ raceId: race.id, entrantId: ann.id, externalId: 'u1' });
  expect((await host.read(`${race.path}/entrants?externalId=u1`)).items).toMatchObject([
    { gameId: data.gameId },
  ]);
  const act = (what, body = {}) =>
    host.post(`/games/${data.gameId}/${what}`, { externalId: 'u1', ...body }).expect(201);
  await act('turns');
  await act('turns');
  await act('task', { text: 'A secret', turn: (await bot.waitFor('task.opened')).data.task.turn });
  const { task } = (await bot.waitFor('task.submitted')).data;
  expect(task).toMatchObject({ cell: 10, status: 'pending' });
  await host.post(`${race.path}/submissions/${task.submissionId}/review`, { approved: true }).expect(200);
  await host.post(`${race.path}/end`).expect(200);
  await drained(service);

  const { items } = await host.read(`/webhooks/${bot.id}/events`);
  expect(items.map(({ type }) => type).join(' ')).toBe(
    'game.started game.started game.started race.started turn.played turn.played task.opened task.submitted task.reviewed entrant.finished race.ended',
  );
  expect(items.at(-1).data).toEqual({ raceId: race.id });
  expect(JSON.stringify(items)).not.toMatch(/A secret|won/);
  expect([bot.events.length, other.events.length]).toEqual([items.length, 0]);
});

test('only its host gives a race a webhook, by its raceId alone', async () => {
  const [host, stranger] = [await service.newPlayer(), await service.newPlayer()];
  const race = await newRace(host);
  const [{ gameId }, raceId, url] = [await race.join(), race.id, (await newReceiver()).url];
  for (const [player, body, expected] of [
    [stranger, { raceId }, '422 webhook-race-not-yours'],
    [host, { gameId }, '422 webhook-game-in-race'],
    [host, { gameId, raceId }, '422 webhook-game-or-race'],
    [host, { raceId, events: ['game.finished'] }, '422 webhook-race-events-untold'],
    [host, { events: ['race.ended'] }, '422 webhook-events-untold'],
    [host, { url }, '201'],
    [host, { url, raceId }, '201'],
    [host, { url, raceId }, '422 webhook-duplicate'],
  ]) {
    const response = await player.post('/webhooks', body);
    expect(
      reason({ ...response, status: response.status, body: response.body.errors?.[0] ?? response.body }),
    ).toBe(expected);
  }
});

test('Discord is told a quiz as it goes, with no answer, wrong or right', async () => {
  const host = await service.newPlayer();
  const race = await newRace(host, { gate: 'answer', script: [5] });
  const channel = await listen(host, { raceId: race.id, format: 'discord' });
  const [ann] = [await race.join('Ann'), await race.join('@everyone')];
  await ann.roll().expect(201);
  await ann.roll().expect(201);
  await ann.send({ answer: 'a third' }).expect(201);
  service.clock.advance(4);
  await ann.send({ answer: 'half' }).expect(201);
  await host.post(`${race.path}/end`).expect(200);
  await drained(service);

  const frame = ['Spring', `Watch: ${service.url()}/screen/${race.id}`];
  const lines = channel.texts().flatMap((text) => text.split('\n'));
  expect(lines.filter((line) => !frame.includes(line))).toEqual([
    'Ann joined the race.',
    '@\u200beveryone joined the race.',
    'Ann rolled 5 and moved to 5.',
    'Ann rolled 5, moved to 10 and reached the goal.',
    'The task for Ann on cell 10: “Half of one?”',
    'Ann did the task on cell 10.',
    'Ann finished in 1st place!',
    'The race is over.',
    '1st: Ann, finished',
    '2nd: @\u200beveryone, on cell 0',
  ]);
});

test('Slack gets all that a busy class did during its pause as one message, with the finishes first', async () => {
  const host = await service.newPlayer();
  const race = await newRace(host, { script: [2, 2, 1, 5] });
  const channel = await listen(host, { raceId: race.id, format: 'slack' });
  const first = await race.join('First');
  await drained(service);
  // Slack's second is drawn out, so that all that follows falls within it on any machine.
  await service.sql("UPDATE webhooks SET held_until = held_until + interval '10 minutes'");

  const pupils = await Promise.all(Array.from({ length: 28 }, (_, n) => race.join(`${'<'.repeat(30)}${n}`)));
  for (let count = 0; count < 4; count++) await first.roll().expect(201);
  for (let count = 0; count < 2; count++) await Promise.all(pupils.map((pupil) => pupil.roll().expect(201)));
  await host.post(`${race.path}/end`).expect(200);
  await eventually(async () =>
    expect(await service.sql("SELECT 1 FROM outbox WHERE topic = 'game-events'")).toEqual([]),
  );
  service.clock.advance(602);
  service.part(Outbox).wake();
  await eventually(async () =>
    expect(await service.sql('SELECT 1 FROM webhook_events WHERE pending')).toEqual([]),
  );

  const [, text, ...more] = channel.texts();
  expect(more).toEqual([]);
  expect(text.length).toBeLessThanOrEqual(2000);
  expect(text).toMatch(
    /^Spring\nFirst finished in 1st place![^]*and 137 other updates.\nThe race is over.\n1st: First[^]*10th: .*\nWatch/,
  );
});
