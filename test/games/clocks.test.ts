import { TurnInbox } from '../../src/games/index.js';
import { Calendar } from '../../src/games/model/calendar.js';
import { dueAfterOutages } from '../../src/games/model/turn-clock.js';
import { outcome } from '../support/client.js';
import { readEvents } from '../support/event-reader.js';
import { useEventLog } from '../support/events.js';
import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';

const HOUR = 3600;
const DAY = 24 * HOUR;
const WEEKEND = ['saturday', 'sunday'];

describe('the calendar', () => {
  test.each([
    ['no rest day in the way', 'UTC', WEEKEND, '2027-01-05T10:00Z', 24, '2027-01-06T10:00Z'],
    ['over a weekend', 'UTC', WEEKEND, '2027-01-08T18:00Z', 24, '2027-01-11T18:00Z'],
    ['from within one', 'UTC', WEEKEND, '2027-01-09T18:00Z', 1, '2027-01-11T01:00Z'],
    ["by the zone's days", 'Pacific/Auckland', WEEKEND, '2027-01-08T10:00Z', 2, '2027-01-10T12:00Z'],
    ['a rest day of 23 hours', 'Europe/London', WEEKEND, '2027-03-26T18:00Z', 24, '2027-03-29T17:00Z'],
    ['a rest day of 25 hours', 'Europe/London', WEEKEND, '2027-10-29T17:00Z', 24, '2027-11-01T18:00Z'],
    ['a running day of 23 hours', 'Europe/London', ['monday'], '2027-03-28T00:00Z', 24, '2027-03-30T00:00Z'],
    [
      'a rest day with two midnights',
      'Atlantic/Azores',
      ['sunday'],
      '2027-10-30T23:30Z',
      1,
      '2027-11-01T01:30Z',
    ],
    [
      'the same, from the day before',
      'Atlantic/Azores',
      ['sunday'],
      '2027-10-30T12:00Z',
      13,
      '2027-11-01T02:00Z',
    ],
    [
      'a rest day with no last hour',
      'America/Nuuk',
      ['saturday'],
      '2027-03-27T01:30Z',
      1,
      '2027-03-28T01:30Z',
    ],
    ['a day with no midnight', 'America/Santiago', ['sunday'], '2027-09-05T03:00Z', 2, '2027-09-06T04:00Z'],
  ])('%s', (_name, zone, restDays, start, hours, end) => {
    const calendar = new Calendar(zone, restDays);
    expect(calendar.after(new Date(start), hours * HOUR * 1000)).toEqual(new Date(end));
    expect(calendar.between(new Date(start), new Date(end))).toBe(hours * HOUR * 1000);
  });
});

describe('an outage', () => {
  const at = (hours) => new Date(Date.parse('2027-01-08T00:00Z') + hours * HOUR * 1000);
  test.each([
    ['gives the time that it took', 11, [[10, 12]], [], 14],
    ['gives no more than a full deadline', 11, [[10, 50]], [], 74],
    ['protects a deadline just after it', 13, [[10, 12]], [], 14],
    ['leaves a later one alone', 15, [[10, 12]], [], 15],
    ['leaves an earlier one alone', 9, [[10, 12]], [], 9],
    [
      'counts again if it comes back',
      11,
      [
        [10, 12],
        [13, 18],
      ],
      [],
      23,
    ],
    ['gives time that rest days do not use up', 23, [[22, 25]], WEEKEND, 75],
  ])('%s', (_name, due, outages, restDays, expected) => {
    const game = { timeZone: 'UTC', deadline: { seconds: DAY, restDays } };
    const spans = outages.map(([from, to]) => ({ from: at(from), to: at(to) }));
    expect(dueAfterOutages(game, at(due), spans)).toEqual(at(expected));
  });
});

describe('in the service', () => {
  const service = useService();
  const events = useEventLog(service);
  let host;
  beforeAll(async () => {
    host = await service.newPlayer();
    await service.sql("UPDATE players SET channels = '{mail}'");
  });

  const inSeconds = (seconds) => new Date(service.clock.now().getTime() + seconds * 1000).toISOString();
  const hoursLeft = ({ dueAt }) =>
    Math.round((Date.parse(dueAt) - service.clock.now().getTime()) / HOUR / 1000);
  async function table(deadline = { seconds: DAY }) {
    const game = await host.newGame({ deadline });
    const [ann, ben] = game.seats.map(({ token }) => service.as(token));
    const path = `/games/${game.id}/pause`;
    return { game, ann, ben, path, pause: (who, days) => who.post(path, { until: inSeconds(days * DAY) }) };
  }

  test.each([
    [{ timeZone: 'Mars/Olympus' }, '/timeZone'],
    [{ timeZone: '+01:00' }, '/timeZone'],
    [{ deadline: { seconds: 1, restDays: ['caturday'] } }, '/deadline/restDays'],
    [
      {
        deadline: {
          seconds: 1,
          restDays: ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', ...WEEKEND],
        },
      },
      '/deadline/restDays',
    ],
  ])('%j is refused', async (input, pointer) => {
    const { body } = await host.post('/games', { seats: [{ name: 'Ann' }], ...input }).expect(422);
    expect(body.errors).toMatchObject([{ pointer }]);
  });

  test('rest days stop the clock, outlast a PATCH that leaves them out, and never bring dueAt forward', async () => {
    const deadline = { seconds: 5 * DAY + HOUR, restDays: WEEKEND };
    const game = await host.newGame({ deadline, timeZone: 'Asia/Tokyo' });
    expect(game).toMatchObject({ timeZone: 'Asia/Tokyo', deadline });
    expect(hoursLeft(game)).toBeGreaterThanOrEqual(7 * 24 + 1);

    const patch = async (deadline) => (await host.patch(`/games/${game.id}`, { deadline }).expect(200)).body;
    expect(await patch({ seconds: HOUR })).toMatchObject({
      dueAt: game.dueAt,
      deadline: { restDays: WEEKEND },
    });
    await patch({ seconds: HOUR, restDays: [] });
    await patch({ seconds: HOUR });
    expect(await service.read(`/games/${game.id}`)).toMatchObject({
      dueAt: game.dueAt,
      deadline: { restDays: [] },
    });
    await host.post(`/games/${game.id}/abort`);
    await events.expect(game, 'game.finished', [{ endReason: 'host' }]);
    expect(events.of(game, 'game.deadline-changed')).toHaveLength(2);
  });

  test('a pause keeps the time that was left, holds back the reminder, and ends by itself', async () => {
    const { game, ann, pause } = await table();
    service.clock.advance(4 * HOUR);
    const { body } = await pause(ann, 3).expect(200);
    expect([body.status, body.pausedBy, hoursLeft(body)]).toEqual(['active', 0, 72 + 20]);

    service.clock.advance(3 * DAY);
    await events.expect(game, 'game.resumed', [{ state: { nextTurn: 1, dueAt: body.dueAt } }]);
    expect(events.of(game, 'game.paused')).toMatchObject([{ seat: 0 }]);
    expect(events.of(game, 'turn.reminder')).toEqual([]);
    expect((await service.read(`/games/${game.id}`)).pausedUntil).toBeNull();
    service.clock.advance(15 * HOUR);
    await events.expect(game, 'turn.reminder', [{ seat: 0 }]);
  });

  test('a paused game can be played, and the next deadline waits for the pause', async () => {
    const { game, ann, pause } = await table();
    await pause(host, 10).expect(200);
    expect(hoursLeft((await ann.roll(game)).state)).toBe(11 * 24);
  });

  test('the host or whoever paused can end it, which gives a full deadline once', async () => {
    const { ann, ben, path, pause } = await table();
    service.clock.advance(23 * HOUR);
    await pause(ann, 5).expect(200);
    expect([
      outcome(await ben.delete(path)),
      outcome(await pause(ben, 1)),
      outcome(await pause(ben, 6)),
    ]).toEqual(Array(3).fill('403 forbidden'));
    const { body } = await ann.delete(path).expect(200);
    expect([body.pausedUntil, hoursLeft(body)]).toEqual([null, 24]);
    service.clock.advance(2 * HOUR);
    expect((await ann.delete(path)).body.dueAt).toBe(body.dueAt);
    await pause(ben, 1).expect(200);
    expect((await host.delete(path)).body.pausedUntil).toBeNull();
  });

  test('the host has 60 days at a time, and a holder 14 in all', async () => {
    const { ann, ben, pause } = await table(null);
    expect([
      outcome(await pause(host, 61)),
      outcome(await pause(ann, 15)),
      outcome(await pause(ann, -1)),
    ]).toEqual(Array(3).fill('422 invalid-request'));
    await pause(ann, 10).expect(200);
    service.clock.advance(10 * DAY);
    expect((await pause(ann, 5)).body.detail).toMatch(/14 days in all, and you have [34] days left/);
    await pause(ben, 14).expect(200);
    await pause(host, 60).expect(200);
    expect(outcome(await pause(await service.newPlayer(), 1))).toBe('403 forbidden');
  });

  test('pausing and resuming cannot hold a game up for ever', async () => {
    const { ann, path, pause } = await table({ seconds: 10 * DAY });
    const outcomes = [];
    for (let stall = 0; stall < 3; stall++) {
      service.clock.advance(9 * DAY);
      outcomes.push(outcome(await pause(ann, 0.5)));
      await ann.delete(path);
    }
    expect(outcomes).toEqual(['200', '200', '422 invalid-request']);
  });

  test('in a rematch that another asked for, no deadline runs against the host until they have played', async () => {
    const old = await host.newGame({
      seats: [{ name: 'Gus' }, { playerId: host.id }],
      deadline: { seconds: HOUR, onMiss: 'forfeit' },
    });
    await host.post(`/games/${old.id}/abort`);
    const { body: game } = await service.as(old.seats[0].token).post(`/games/${old.id}/rematch`).expect(201);
    expect(game).toMatchObject({ status: 'active', currentSeat: 0, dueAt: null });
    await events.expect(old, 'game.rematch-requested', [{ seat: 0 }]);

    service.clock.advance(4 * DAY);
    await events.expect(game, 'turn.reminder', [{ seat: 0 }]);
    expect(hoursLeft((await host.roll(game)).state)).toBe(1);
    await host.roll(game, { seat: 1 });
    service.clock.advance(HOUR);
    await eventually(async () => expect((await service.read(`/games/${game.id}`)).winnerSeat).toBe(1));
    await events.expect(game, 'seat.forfeited', [{ seat: 0 }]);
  });

  const now = (game) => service.read(`/games/${game.id}`);
  const reaches = (game, state) => eventually(async () => expect(await now(game)).toMatchObject(state));

  test('in a rematch, no deadline runs against a guest until they have played', async () => {
    const old = await host.newGame({ deadline: { seconds: HOUR, onMiss: 'forfeit' } });
    await host.post(`/games/${old.id}/abort`);
    const { body: game } = await host.post(`/games/${old.id}/rematch`).expect(201);
    expect(game.dueAt).toBeNull();
    expect((await host.roll(game)).state.dueAt).toBeNull();
    expect(hoursLeft((await host.roll(game)).state)).toBe(1);
  });

  test('a deadline that would put out every seat of a round waits until one of them plays', async () => {
    const game = await host.newGame({
      seats: [{ name: 'Ann' }, { name: 'Ben' }, { name: 'Cy' }],
      rules: { turnsPerRound: 1 },
      deadline: { seconds: DAY, onMiss: 'forfeit' },
    });
    const stream = await readEvents(`${service.url()}/games/${game.id}/events`);
    service.clock.advance(3 * DAY);
    await reaches(game, { status: 'active', nextTurn: 1, dueAt: null });
    await eventually(() => expect(stream.of('game').at(-1).dueAt).toBeNull());
    stream.close();

    expect(hoursLeft((await host.roll(game, { seat: 1 })).state)).toBe(24);
    await events.expect(
      game,
      'turn.awaiting',
      [0, 1, 2, 0, 2].map((seat) => ({ seat })),
    );
    service.clock.advance(DAY);
    await reaches(game, { status: 'finished', winnerSeat: 1 });
  });

  test('a deadline waits for the inbox, for a full deadline at most, and holds up no other game', async () => {
    let finishReading;
    service.part(TurnInbox).readWith(() => new Promise((resolve) => (finishReading = resolve)));
    const withHost = (seconds) =>
      host.newGame({
        seats: [{ playerId: host.id }, { name: 'Ben' }],
        deadline: { seconds, onMiss: 'forfeit' },
      });
    const [answered, silent, longOverdue] = [await withHost(DAY), await withHost(DAY), await withHost(HOUR)];
    const ofGuests = await host.newGame({ deadline: { seconds: DAY, onMiss: 'forfeit' } });
    service.clock.advance(DAY);
    for (const game of [ofGuests, longOverdue]) await reaches(game, { status: 'finished' });
    expect((await now(silent)).status).toBe('active');

    await host.roll(answered);
    service.part(TurnInbox).readWith(async () => {});
    finishReading();
    service.clock.advance(10);
    await reaches(silent, { status: 'finished' });
    expect(await now(answered)).toMatchObject({ status: 'active', currentSeat: 1 });
  });

  test('a deadline that falls while the service is away is put off by that time, once, by any instance', async () => {
    const forfeit = (seconds) => host.newGame({ deadline: { seconds, onMiss: 'forfeit' } });
    const [short, long, later] = [await forfeit(HOUR), await forfeit(8 * HOUR), await forfeit(3 * DAY)];
    service.clock.advance(5 * HOUR - 1);
    await reaches(short, { status: 'finished' });
    const brief = await forfeit(2 * HOUR);
    await service.restart(() => service.clock.advance(4 * HOUR));
    await service.secondInstance();

    await eventually(async () =>
      expect([hoursLeft(await now(brief)), hoursLeft(await now(long))]).toEqual([2, 4]),
    );
    expect((await now(later)).dueAt).toBe(later.dueAt);
    service.clock.advance(2 * HOUR + 60);
    await reaches(brief, { status: 'finished' });
    await host.roll(long);
  });

  test('so is one that falls while the database cannot be reached', async () => {
    // One instance is left, since the hours pass at once here, and a second could miss them between two polls.
    await service.restart();
    const game = await host.newGame({ deadline: { seconds: HOUR, onMiss: 'forfeit' } });
    const failures = () => service.logLines.filter((line) => line.includes('scheduler')).length;
    const before = failures();
    await service.sql('ALTER TABLE games RENAME TO games_away');
    await eventually(() => expect(failures()).toBeGreaterThan(before));
    service.clock.advance(5 * HOUR);
    await service.sql('ALTER TABLE games_away RENAME TO games');
    await eventually(async () => expect(hoursLeft(await now(game))).toBe(1));
    await host.roll(game);
  });
});
