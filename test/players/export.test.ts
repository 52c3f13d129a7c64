import { TurnLog } from '../../src/games/storage/turn-log.js';
import { RemovalService } from '../../src/moderation/index.js';
import { useMailbox } from '../support/mailbox.js';
import { drained } from '../support/outbox.js';
import { eventually } from '../support/eventually.js';
import { useReceivers } from '../support/receiver.js';
import { useService } from '../support/service.js';

const mailbox = useMailbox();
const newReceiver = useReceivers();
const service = useService(() => ({ SMTP_URL: mailbox.url(), WEBHOOK_ALLOW_PRIVATE: 'true' }));

test("the export has all that is held about a player, and no secret or other person's address", async () => {
  const email = 'ada@example.org';
  const [ada, ben] = [await service.newPlayer('Ada "\u2764"', { email }), await service.newPlayer('Ben')];
  const { token: code } = await mailbox.waitFor(email);
  await ada.post('/players/confirm', { code }).expect(200);

  const receiver = await newReceiver();
  const hook = async (body) => (await ada.post('/webhooks', body).expect(201)).body;
  const signed = await hook({ url: `${receiver.url}?key=in-the-query`, events: ['game.started'] });
  await hook({ url: `${receiver.url}/services/in-the-path`, format: 'slack', events: ['game.finished'] });

  const seats = [{ playerId: ada.id }, { name: 'Gus', externalId: 'U7' }];
  const hosted = await ada.newGame({ seats, board: { name: 'Mine', size: 20, jumps: [] } });
  const turn = await ada.roll(hosted);
  await ada.post(`/games/${hosted.id}/messages`, { text: 'Good luck' }).expect(201);
  await service
    .as(hosted.seats[1].token)
    .post(`/games/${hosted.id}/messages`, { text: 'Not by Ada' })
    .expect(201);
  await ada.delete(`/boards/${hosted.boardId}`).expect(204);
  const inviting = await ada.newGame({ seats: [{ name: 'Gran', email: 'gran@example.org' }] });
  await ada.post(`/games/${inviting.id}/messages`, { text: 'From the host' }).expect(201);
  const declined = await ben.newGame({ seats: [{ playerId: ada.id }] });
  await ada.post(`/games/${declined.id}/decline`).expect(200);
  const invited = await ben.newGame({ name: 'By mail', seats: [{ name: 'Ada', email }] });
  await drained(service);
  await service.post(mailbox.to(email).at(-1).unsubscribePath).expect(200);
  await eventually(async () => expect(await service.sql('SELECT 1 FROM webhook_deliveries')).toHaveLength(1));

  const { body, text, headers } = await ada.get('/players/me/export').expect(200);
  expect(headers['content-disposition']).toMatch(/^attachment/);
  expect(body).toMatchObject({
    player: { id: ada.id, name: ada.name, email, unsubscribed: true },
    boards: [{ id: hosted.boardId, name: 'Mine', deletedAt: expect.any(String) }],
    declinedGameIds: [declined.id],
    games: [
      { id: invited.id, seats: [{ email, mailStatus: 'unsubscribed' }] },
      { id: inviting.id, messages: [{ seat: null, text: 'From the host' }] },
      {
        id: hosted.id,
        seats: [{}, { externalId: 'U7' }],
        turns: [{ hash: turn.hash }],
        messages: [{ text: 'Good luck' }],
      },
    ],
    webhooks: [
      { url: receiver.url, feed: [{ gameId: hosted.id }], deliveries: [{ type: 'game.started' }] },
      { url: new URL(receiver.url).origin, format: 'slack' },
    ],
  });

  const stored = await service.sql('SELECT server_seed, link_secret FROM games');
  const secrets = [ada.token, signed.secret, 'lps_', 'in-the-query', 'in-the-path', 'gran@example.org'];
  expect([...secrets, ...stored.flatMap(Object.values)].filter((secret) => text.includes(secret))).toEqual(
    [],
  );
});

test('the export of a new player is whole too', async () => {
  const { body } = await (await service.newPlayer()).get('/players/me/export').expect(200);
  expect(body).toMatchObject({
    player: { email: null, unsubscribed: false },
    boards: [],
    games: [],
    webhooks: [],
  });
});

describe('a game that is removed while its turns are read', () => {
  let spy;
  afterEach(() => spy.mockRestore());

  /** Has the operator's removal come just before the first page of that game's turns. */
  async function doomedGame(host) {
    const game = await host.newGame();
    await host.roll(game);
    const log = service.part(TurnLog);
    const between = log.between.bind(log);
    let removal;
    spy = jest.spyOn(log, 'between').mockImplementation(async (id, ...span) => {
      if (id === game.id) await (removal ??= service.part(RemovalService).removeGame(id));
      return between(id, ...span);
    });
    return game;
  }

  test('is left out of the export, whose other games are whole', async () => {
    const host = await service.newPlayer();
    const kept = await host.newGame();
    const { hash } = await host.roll(kept);
    await doomedGame(host);
    expect((await host.read('/players/me/export')).games).toMatchObject([{ id: kept.id, turns: [{ hash }] }]);
  });

  test.each(['record', 'turns.csv'])('breaks off its %s', async (file) => {
    const { id } = await doomedGame(await service.newPlayer());
    const isWhole = fetch(`${service.url()}/games/${id}/${file}`).then((answer) =>
      answer.text().then(() => answer.ok),
    );
    expect(await isWhole.catch(() => false)).toBe(false);
  });
});
