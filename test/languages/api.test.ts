import { Outbox } from '../../src/platform/outbox/outbox.js';
import { LANGUAGE_NAMES } from '../../src/words/index.js';
import { newRace } from '../races/support.js';
import { outcome } from '../support/client.js';
import { readEvents } from '../support/event-reader.js';
import { eventually } from '../support/eventually.js';
import { useReceivers } from '../support/receiver.js';
import { useService } from '../support/service.js';

const service = useService({ WEBHOOK_ALLOW_PRIVATE: 'true' });
const newReceiver = useReceivers();

const HINDI = /^[^a-z]*\p{Script=Devanagari}[^a-z]*$/u;
const localesOf = ({ seats }) => seats.map(({ language, timeZone }) => [language, timeZone]);

describe('a player', () => {
  test.each([
    [undefined, 'en'],
    ['es-MX', 'es'],
    ['HI_in', 'hi'],
    ['ar-Arab-EG', 'ar'],
  ])('who asks for %s has %s', async (language, kept) => {
    const player = await service.newPlayer('Ada', { language });
    expect(await player.read('/players/me')).toMatchObject({ language: kept, timeZone: null });
  });

  test.each(['xh', 'español', '', 'constructor', 7])(
    'who asks for %j is told what there is',
    async (language) => {
      const { body } = await service.post('/players', { name: 'Ada', language }).expect(422);
      expect(body.errors[0].pointer).toBe('/language');
      for (const code of Object.keys(LANGUAGE_NAMES)) expect(body.detail).toContain(`"${code}"`);
    },
  );

  test('changes both, which nobody else sees', async () => {
    const ada = await service.newPlayer();
    await ada.patch('/players/me', { timeZone: 'Mars/Olympus' }).expect(422);
    const { body } = await ada.patch('/players/me', { language: 'id', timeZone: 'Asia/Jakarta' }).expect(200);
    expect(body).toMatchObject({ language: 'id', timeZone: 'Asia/Jakarta' });
    expect(Object.keys(await service.read(`/players/${ada.id}`))).toEqual(['id', 'name', 'stats']);
  });
});

describe('a seat', () => {
  test("has the host's language unless one is named, and a player's follows that player", async () => {
    const host = await service.newPlayer('Ada', { language: 'es' });
    const ben = await service.newPlayer('Ben', { language: 'id', timeZone: 'Asia/Jakarta' });
    const game = await host.newGame({
      seats: [
        { name: 'Ann' },
        { name: 'Nani', email: 'nani@example.org', language: 'hi-IN', timeZone: 'Asia/Kolkata' },
        { playerId: ben.id, language: 'ar' },
        { open: true },
      ],
    });
    const path = `/games/${game.id}`;
    const none = [undefined, undefined];
    expect(localesOf(await host.read(path))).toEqual([['es', null], ['hi', undefined], none, none]);
    expect(localesOf(await ben.read(path))).toEqual([none, none, ['id', 'Asia/Jakarta'], none]);
    expect(localesOf(await service.read(path))).toEqual([none, none, none, none]);

    await ben.patch('/players/me', { language: 'en' }).expect(200);
    expect((await ben.read(path)).seats[2].language).toBe('en');
    const filled = await host.patch(`${path}/seats/3`, { name: 'Cy', email: 'cy@example.org' }).expect(200);
    expect(filled.body.seats[3].language).toBe('es');
    const mended = await host.patch(`${path}/seats/1`, { email: 'naani@example.org' }).expect(200);
    expect(mended.body.seats[1].language).toBe('hi');
  });

  test("is changed by its holder, and by the host unless it is a player's", async () => {
    const [host, ben] = [await service.newPlayer(), await service.newPlayer('Ben')];
    const game = await host.newGame({
      seats: [{ name: 'Ann' }, { name: 'Gran', email: 'gran@example.org' }, { playerId: ben.id }],
    });
    const ann = service.as(game.seats[0].token);
    const change = (client, seat) =>
      client.patch(`/games/${game.id}/seats/${seat}`, { language: 'ar', timeZone: 'Africa/Cairo' });
    const tries = [
      [ann, 1],
      [ben, 0],
      [host, 2],
      [ann, 0],
      [host, 1],
      [ben, 2],
    ];
    const outcomes = [];
    for (const [client, seat] of tries) outcomes.push(outcome(await change(client, seat)));
    expect(outcomes).toEqual([...Array(3).fill('403 forbidden'), ...Array(3).fill('200')]);
    expect(localesOf(await ann.read(`/games/${game.id}`))[0]).toEqual(['ar', 'Africa/Cairo']);
    expect((await ben.read('/players/me')).language).toBe('en');
  });

  test('keeps both in a rematch, and loses both when it is erased', async () => {
    const host = await service.newPlayer();
    const seats = [{ name: 'Ann', language: 'hi', timeZone: 'Asia/Kolkata' }, { name: 'Ben' }];
    const game = await host.newGame({ seats });
    await host.post(`/games/${game.id}/resign`, { seat: 1 }).expect(200);
    const { body } = await host.post(`/games/${game.id}/rematch`).expect(201);
    expect(localesOf(body)).toEqual([
      ['en', null],
      ['hi', 'Asia/Kolkata'],
    ]);

    await host.delete(`/games/${game.id}/seats/0`).expect(204);
    expect(
      await service.sql(`SELECT language, time_zone FROM seats WHERE game_id = '${game.id}' AND seat = 0`),
    ).toEqual([{ language: null, time_zone: null }]);
  });
});

test("an entrant has the host's language, and changes it but not their name", async () => {
  const race = await newRace(await service.newPlayer('Bu Sari', { language: 'id' }));
  const [eve, omar] = [await race.join(), await race.add({ name: 'Omar', language: 'ar-EG' })];
  expect([eve, omar]).toMatchObject([{ language: 'id', timeZone: null }, { language: 'ar' }]);

  const path = `${race.path}/entrants`;
  await eve.patch(`${path}/me`, { language: 'es', timeZone: 'America/Lima' }).expect(200);
  await eve.patch(`${path}/me`, { name: 'Mallory' }).expect(403);
  await eve.patch(`${path}/${omar.id}`, { language: 'es' }).expect(403);
  expect(await eve.me()).toMatchObject({ name: 'Eve', language: 'es', timeZone: 'America/Lima' });
});

describe('?language=', () => {
  test("gives a turn's text wherever a turn is read, and Accept-Language changes nothing", async () => {
    const host = await service.newPlayer('Ada', { language: 'es' });
    const game = await host.newGame({ seats: [{ name: 'आशा' }, { name: 'रवि' }] });
    const path = `/games/${game.id}`;
    const streams = [];
    for (const query of ['?language=hi', ''])
      streams.push(await readEvents(`${service.url()}${path}/events${query}`));

    const { text } = (await host.post(`${path}/turns?language=hi-IN`).expect(201)).body;
    expect(text).toMatch(HINDI);
    expect((await service.read(`${path}/turns?language=hi`)).items[0].text).toBe(text);
    expect((await service.read(`${path}/turns/1?language=hi`)).text).toBe(text);
    const plain = (await host.get(`${path}/turns/1`).set('Accept-Language', 'hi')).body.text;
    expect(plain).toMatch(/^आशा rolled/);
    await eventually(() =>
      expect(streams.map((stream) => stream.of('turn')[0]?.text)).toEqual([text, plain]),
    );
    for (const stream of streams) stream.close();
    expect((await service.read(`${path}/turns/1?language=ar`)).text).not.toMatch(/\p{Bidi_Control}|[a-z]/u);
  });

  test('that we lack plays nothing', async () => {
    const host = await service.newPlayer();
    const game = await host.newGame();
    await host.post(`/games/${game.id}/turns?language=xh`).expect(422);
    await host.post(`/games/${game.id}/turns?language=es&dryRun=true`).expect(422);
    expect((await service.read(`/games/${game.id}`)).nextTurn).toBe(1);
  });

  test("gives a board's faults, with the same reasons and values", async () => {
    const host = await service.newPlayer();
    const board = {
      size: 30,
      jumps: [
        { from: 5, to: 5 },
        { from: 9, to: 40 },
      ],
    };
    const english = (await host.post('/boards', board).expect(422)).body;
    const hindi = (await host.post('/boards?language=hi', board).expect(422)).body;
    expect(hindi.errors).toEqual(
      english.errors.map((fault) => ({ ...fault, detail: expect.stringMatching(/\p{Script=Devanagari}/u) })),
    );
    const file = await host
      .post('/boards/import?dryRun=true&language=hi')
      .type('text')
      .send('size=30\n5 -> 5\n');
    expect(file.body.detail).toMatch(/\p{Script=Devanagari}/u);
  });
});

test("a chat is written to in its owner's language unless it has its own, and a program in English", async () => {
  const host = await service.newPlayer('Ada', { language: 'hi' });
  const receivers = [];
  for (const webhook of [{ format: 'slack' }, { format: 'discord', language: 'es-MX' }, {}]) {
    receivers.push(await newReceiver(() => 200));
    await host.post('/webhooks', { url: receivers.at(-1).url, ...webhook }).expect(201);
  }
  const game = await host.newGame();
  await host.roll(game);
  const told = async (language) =>
    (await service.read(`/games/${game.id}/turns/1?language=${language}`)).text;
  const [hindi, spanish, english] = [await told('hi'), await told('es'), await told('en')];
  expect(new Set([hindi, spanish, english]).size).toBe(3);
  await eventually(() => {
    service.clock.advance(0.5);
    service.part(Outbox).wake();
    const heard = receivers.map(({ events }) =>
      events
        .map(({ text, content, data }) => text ?? content ?? data.turn?.text)
        .join()
        .replaceAll('\\', ''),
    );
    expect(heard).toEqual([hindi, spanish, english].map((text) => expect.stringContaining(text)));
  });
});
