import {
  declareGameEvents,
  GameEditor,
  SHARED_EVENT_TYPES,
  GAME_EVENT_TYPES,
} from '../../src/games/index.js';
import { audienceOf, FanOut } from '../../src/notifications/index.js';
import { Database } from '../../src/platform/database/index.js';
import { done, Outbox } from '../../src/platform/index.js';
import { setChannel } from '../../src/players/index.js';
import { eventually } from '../support/eventually.js';
import { useMailbox } from '../support/mailbox.js';
import { drained } from '../support/outbox.js';
import { useReceivers } from '../support/receiver.js';
import { useService } from '../support/service.js';

describe('who is told', () => {
  const seats = [
    { kind: 'guest' },
    { kind: 'player', playerId: 'ben' },
    { kind: 'email', email: 'gran@example.org' },
    { kind: 'player', playerId: 'cy', accepted: false },
    { kind: 'bot' },
  ].map((seat, index) => ({ seat: index, playerId: null, email: null, accepted: true, ...seat }));
  // Ben shares Gran's address, but has a seat of his own.
  const listeners = ['gran', 'ben'].map((id) => ({ id, provedEmail: 'gran@example.org' }));
  const readersOf = audienceOf({ hostId: 'host', seats }, [
    ...listeners,
    { id: 'stranger', provedEmail: null },
  ]);
  const told = (event, overhears) =>
    readersOf(event)
      .filter((reader) => reader.overhears === overhears)
      .map(({ playerId, seat }) => `${playerId ?? 'address'}:${seat?.seat ?? '-'}`)
      .join(' ');

  test.each([
    [{ type: 'turn.awaiting', seat: 0 }, 'host:0', 'ben:1 address:2 gran:2'],
    [{ type: 'turn.awaiting', seat: 2 }, 'address:2 gran:2', 'ben:1 host:-'],
    [{ type: 'game.invited', seat: 3 }, 'cy:3', 'ben:1 address:2 host:- gran:2'],
    [{ type: 'seat.removed', seat: 3, playerId: 'dee' }, 'dee:-', 'ben:1 address:2 host:- gran:2'],
    [{ type: 'seat.joined', seat: 1 }, 'host:-', 'ben:1 address:2 gran:2'],
    [{ type: 'game.paused' }, 'ben:1 address:2 host:- gran:2', ''],
    [{ type: 'game.finished' }, 'ben:1 address:2 cy:3 host:- gran:2', ''],
  ])('%j is for %s', (event, meantFor, overheardBy) => {
    expect([told(event, false), told(event, true)]).toEqual([meantFor, overheardBy]);
  });
});

describe('in the service', () => {
  const mailbox = useMailbox();
  const newReceiver = useReceivers();
  const service = useService(() => ({ SMTP_URL: mailbox.url(), WEBHOOK_ALLOW_PRIVATE: 'true' }));

  test('a new channel needs only to add itself and to switch its players on, and hears a new kind of event', async () => {
    const paged = [];
    service.part(FanOut).add({
      name: 'pager',
      deliver(notices, enqueue) {
        for (const notice of notices) {
          const { game, playerId, event } = notice;
          enqueue(notice, {
            topic: 'pager',
            lane: playerId,
            gameId: game.id,
            payload: { playerId, type: event.type },
          });
        }
      },
    });
    const handle = async (jobs) => jobs.map((job) => (paged.push(job.payload), done(job)));
    service.part(Outbox).consume({ topic: 'pager', batch: 10, lanes: 1, leaseMs: 10_000, handle });

    const [host, ben] = [await service.newPlayer(), await service.newPlayer()];
    const jobsSoFar = () => service.sql('SELECT last_value, is_called FROM outbox_id_seq');
    const before = await jobsSoFar();
    await host.roll(await host.newGame());
    expect(await jobsSoFar()).toEqual(before);

    await setChannel(service.part(Database), ben.id, 'pager', true);
    const game = await host.newGame({ seats: [{ playerId: ben.id }, { name: 'Ann' }] });
    await ben.post(`/games/${game.id}/accept`).expect(200);
    declareGameEvents({ 'seat.waved': { to: 'table', description: 'The seat waved.' } });
    try {
      await service
        .part(GameEditor)
        .change(game.id, (draft) => draft.announce({ type: 'seat.waved', seat: 1 }));
      const types = ['game.invited', 'game.started', 'turn.awaiting', 'seat.waved'];
      await eventually(() => expect(paged).toEqual(types.map((type) => ({ playerId: ben.id, type }))));
    } finally {
      delete GAME_EVENT_TYPES['seat.waved'];
      expect(SHARED_EVENT_TYPES.pop()).toBe('seat.waved');
    }
  });

  test("a player's Slack hears of a game that invited their proved address, never with its link, and a stranger's does not", async () => {
    const email = 'gran@example.org';
    const stranger = await mailbox.confirmedPlayer(service, 'Mal', email);
    const gran = await service.newPlayer('Gran', { email });
    await gran
      .post('/players/confirm', { code: (await mailbox.waitFor(email, /Confirm/, 2)).token })
      .expect(200);
    const receiver = await newReceiver(() => 200);
    await gran.post('/webhooks', { url: receiver.url, format: 'slack' }).expect(201);
    const feedOf = async (player) => {
      const { body } = await player.post('/webhooks', {}).expect(201);
      return async () => (await player.read(`/webhooks/${body.id}/events`)).items;
    };
    const feeds = [await feedOf(gran), await feedOf(stranger)];

    const game = await (
      await service.newPlayer()
    ).newGame({ seats: [{ name: 'Gran', email }, { name: 'Ann' }] });
    const { token } = await mailbox.waitFor(email, /Invitation/);
    await service.as(token).post(`/games/${game.id}/accept`).expect(200);
    await eventually(() => expect(receiver.events[0].text).toContain('Waiting for Gran'));
    await drained(service);
    const [own, strangers] = [await feeds[0](), await feeds[1]()];
    expect([own.map(({ type }) => type), strangers]).toEqual([
      ['game.invited', 'game.started', 'turn.awaiting'],
      [],
    ]);
    expect(JSON.stringify([own, receiver.events])).not.toContain('lps_');
    expect(mailbox.to(email, /^\[/)).toHaveLength(2);
  });
});
