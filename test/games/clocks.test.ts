import { Calendar } from '../../src/games/model/calendar.js';
import { outcome } from '../support/client.js';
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
    ['a day with no midnight', 'America/Santiago', ['sunday'], '2027-09-05T03:00Z', 2, '2027-09-06T04:00Z'],
  ])('%s', (_name, zone, restDays, start, hours, end) => {
    const calendar = new Calendar(zone, restDays);
    expect(calendar.after(new Date(start), hours * HOUR * 1000)).toEqual(new Date(end));
    expect(calendar.between(new Date(start), new Date(end))).toBe(hours * HOUR * 1000);
  });
});

describe('in the service', () => {
  const service = useService();
  const events = useEventLog(service);
  let host;
  beforeAll(async () => {
    host = await service.newPlayer();
    await service.sql('UPDATE players SET email_confirmed_at = now()');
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
});
