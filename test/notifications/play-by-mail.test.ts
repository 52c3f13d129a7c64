import { readRecord, verifyRecord } from '../../src/record/index.js';
import { eventually } from '../support/eventually.js';
import { useMailbox } from '../support/mailbox.js';
import { drained } from '../support/outbox.js';
import { useReceivers, verifySignature } from '../support/receiver.js';
import { useService } from '../support/service.js';

const mailbox = useMailbox();
const newReceiver = useReceivers();
const service = useService(() => ({ SMTP_URL: mailbox.url(), WEBHOOK_ALLOW_PRIVATE: 'true' }));

const GRAN = 'gran@example.org';
const HOUR = 3600;

/** All that the person without an account knows is the link in a mail. */
function follow({ link, token }, action) {
  return service.as(token).post(`${link.pathname.replace('/play/', '/games/')}/${action}`);
}

test('a host with a webhook, a guest, a bot and a person with only mail play a whole game, through a missed deadline and a restart', async () => {
  const receiver = await newReceiver();
  const host = await service.newPlayer('Ada');
  const { body: webhook } = await host.post('/webhooks', { url: receiver.url }).expect(201);
  // No piece can finish before its fifth turn, so the miss and the restart always fall within the game.
  const game = await host.newGame({
    board: { size: 30, jumps: [{ from: 14, to: 9 }], rules: { overshoot: 'win' } },
    seats: [
      { playerId: host.id },
      { name: 'Ben' },
      { name: 'Robo', bot: true },
      { name: 'Gran', email: GRAN },
    ],
    deadline: { seconds: 24 * HOUR, onMiss: 'roll' },
  });
  const guest = service.as(game.seats[1].token);
  const read = () => service.read(`/games/${game.id}`);

  await follow(await mailbox.waitFor(GRAN, /Invitation/), 'accept').expect(200);

  let awaited = 0;
  let round = 0;
  for (let state = await read(); state.status === 'active'; state = await read()) {
    if (state.currentSeat < 2) {
      const { data } = await receiver.waitFor('turn.awaiting', ++awaited);
      await (data.seat === 0 ? host : guest).roll(game, { expectedTurn: data.state.nextTurn });
      continue;
    }
    const mail = await mailbox.waitFor(GRAN, /Your turn/, ++round);
    await drained(service);
    if (round === 2) {
      service.clock.advance(18 * HOUR);
      await mailbox.waitFor(GRAN, /Reminder/);
      await drained(service);
      await service.restart();
      service.clock.advance(7 * HOUR);
      await eventually(async () => expect((await read()).nextTurn).toBe(state.nextTurn + 1));
    } else {
      service.clock.advance(HOUR);
      await follow(mail, 'turns').expect(201);
    }
  }

  const result = await mailbox.waitFor(GRAN, /Result/);
  await drained(service);
  const { items: turns } = await service.read(`/games/${game.id}/turns?limit=1000`);
  const { winnerSeat } = await read();

  expect(turns.filter(({ playedBy }) => playedBy === 'deadline')).toMatchObject([{ number: 8, seat: 3 }]);
  expect(mailbox.to(GRAN, /Your turn/)[2].text).toContain(turns[7].text);
  expect(result.text).toContain(`${['Ada', 'Ben', 'Robo', 'You'][winnerSeat]} won!`);
  expect(mailbox.to(GRAN)).toHaveLength(round + 3);
  expect(new Set(mailbox.to(GRAN).map(({ references, link }) => `${references} ${link}`)).size).toBe(1);

  for (const event of receiver.events) verifySignature(webhook.secret, event);
  expect(receiver.ofType('turn.played').map(({ data }) => data.turn)).toEqual(turns);
  expect([receiver.events[0].type, receiver.events.at(-1).type]).toEqual(['game.started', 'game.finished']);

  const receipts = mailbox.to(GRAN, /Your turn|Result/).map(({ text }) => {
    const [, turn, hash] = /(\d+):([0-9a-f]{64})/.exec(text);
    return { turn: Number(turn), hash };
  });
  const record = readRecord((await service.get(`/games/${game.id}/record`)).text);
  expect(verifyRecord(record, receipts).outcome).toBe('valid');
});
