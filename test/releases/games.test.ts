import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withTypesInPlace } from '../../scripts/comparable-spec.js';
import { readRecord, verifyRecord } from '../../src/record/index.js';
import { useReceivers, verifySignature } from '../support/receiver.js';
import { databaseFrom } from '../support/restore.js';
import { useService } from '../support/service.js';

const INBOUND_SECRET = '0123456789abcdef0123456789abcdef';
const newReceiver = useReceivers();

/** A webhook that takes every type of event also lists the types that later releases add. */
const withLaterEvents = (answer) =>
  JSON.parse(JSON.stringify(answer), (key, value) =>
    key === 'events' && value.includes('seat.removed') ? expect.arrayContaining(value) : value,
  );

describe.each(readdirSync('test/fixtures'))('what release %s stored', (release) => {
  const read = (name) => readFileSync(join('test/fixtures', release, name), 'utf8');
  const { players, games, keyedGame, keyedTurn, listener, webhook, family, race, frozenAt } = JSON.parse(
    read('keys.json'),
  );
  const recordOf = (name) => readRecord(read(`records/${name}.json`));

  let database;
  const service = useService(async () => {
    database = await databaseFrom(`SET ladderpost.moved = on;\n${read('database.sql')}`);
    // Pauses and feeds lapse, so a release that has them is opened at the time that it was frozen.
    if (frozenAt) service.clock.ahead = Date.parse(frozenAt) - Date.now();
    return {
      ...database.env,
      WEBHOOK_ALLOW_PRIVATE: 'true',
      MAIL_REPLY_TO: 'games@example.org',
      INBOUND_SECRET,
    };
  });
  afterAll(() => database.drop());

  test("uses every rule, effect and seat kind of that release's spec", async () => {
    const { schemas } = withTypesInPlace(JSON.parse(read('openapi.json'))).components;
    const records = Object.keys(games).map(recordOf);
    const setups = records.map(({ setup }) => setup);
    const turns = records.flatMap((record) => record.turns);
    const used = (items, field) => new Set(items.map((item) => JSON.stringify(item[field])));

    for (const [schema, items, fields] of [
      ['Rules', setups.map(({ rules }) => rules)],
      ['Dice', setups.map(({ dice }) => dice)],
      ['RecordBoard', setups.map(({ board }) => board)],
      ['RecordTurn', turns],
      ['Seat', await service.sql('SELECT kind::text FROM seats'), ['kind']],
    ]) {
      for (const field of fields ?? Object.keys(schemas[schema].properties)) {
        const choices = schemas[schema].properties[field].enum;
        const values = used(items, field);
        if (choices)
          expect({ field, values }).toEqual({
            field,
            values: new Set(choices.map((choice) => JSON.stringify(choice))),
          });
        else expect({ field, varies: values.size > 1 }).toEqual({ field, varies: true });
      }
    }

    const effects = await service.sql(
      `SELECT DISTINCT effect->>'type' AS type FROM moves, json_array_elements(effects) effect`,
    );
    const effectSchemas = Object.keys(schemas).filter((name) => /.Effect$/.test(name));
    expect(effects.map(({ type }) => type).sort()).toEqual(
      effectSchemas.flatMap((name) => schemas[name].properties.type.enum).sort(),
    );
  });

  test('its players are known by their tokens', async () => {
    for (const { id, name, token } of players)
      expect(await service.as(token).read('/players/me')).toMatchObject({ id, name });
  });

  if (family) {
    test('its devices, mailed links, talk, pause and feed read as they did, and a reply to its mail plays', async () => {
      for (const { path, token, answer } of family.reads)
        expect({ path, answer: await service.as(token).read(path) }).toMatchObject({
          path,
          answer: withLaterEvents(answer),
        });

      const reply = `From: nan@example.org\r\nTo: ${family.replyTo}\r\n\r\nRoll\r\n`;
      await service.as(INBOUND_SECRET).post('/mail/inbound', reply).expect(202, { outcome: 'rolled' });
    });
  }

  if (race) {
    test('its race reads as it did, and goes on', async () => {
      for (const { path, token, answer } of race.reads)
        expect({ path, answer: await service.as(token).read(path) }).toMatchObject({ path, answer });
      for (const { path, token, body } of race.next)
        expect((await service.as(token).post(path, body)).ok).toBe(true);
    });
  }

  test('its idempotency keys still get their answers', async () => {
    const repeat = async ({ path, token, body, key }) => {
      const request = service.as(token).post(path, body).set('Idempotency-Key', key);
      return (await request.expect(201).expect('Idempotent-Replayed', 'true')).body;
    };
    expect(await repeat(keyedTurn)).toMatchObject(keyedTurn.answer);
    const { id, seats } = keyedGame.answer;
    expect(await repeat(keyedGame)).toMatchObject({ id, seats: [{ token: seats[0].token }, {}] });
  });

  test('its webhook signs with the same secret', async () => {
    const { secret, ...shown } = webhook;
    const owner = service.as(listener.token);
    expect(await owner.read(`/webhooks/${webhook.id}`)).toMatchObject(shown);

    const receiver = await newReceiver();
    await service.sql('UPDATE webhooks SET url = $1 WHERE id = $2::uuid', receiver.url, webhook.id);
    await owner.post(`/webhooks/${webhook.id}/test`);
    const ping = await receiver.waitFor('ping');
    expect(() => verifySignature(secret, ping)).not.toThrow();
  });

  test.each(Object.entries(games))(
    'the game %s verifies, opens and plays to its end',
    async (name, { id, tokens }) => {
      const frozen = recordOf(name);
      const path = `/games/${id}`;
      expect(verifyRecord(frozen).outcome).toBe(frozen.serverSeed ? 'valid' : 'incomplete');

      for (const { seat, status } of (await service.read(path)).seats) {
        const action = { open: 'join', invited: 'accept' }[status];
        if (action) await service.as(tokens[seat]).post(`${path}/${action}`).expect(200);
      }
      for (let game = await service.read(path); game.status === 'active'; game = await service.read(path)) {
        const throws = game.dice.source === 'manual' ? [[5]] : undefined;
        const { status, body } = await service.as(tokens[game.currentSeat]).post(`${path}/turns`, { throws });
        // A deadline that passed long ago may take the turn first.
        expect([201, game.deadline && 'not-your-turn']).toContain(body.code ?? status);
      }

      const record = readRecord((await service.get(`${path}/record`)).text);
      expect(record.setup).toEqual(frozen.setup);
      expect(record.turns.slice(0, frozen.turns.length)).toEqual(frozen.turns);
      expect(record.turns.length > frozen.turns.length).toBe(frozen.serverSeed === null);
      expect(verifyRecord(record).outcome).toBe('valid');
      expect(await service.read(`${path}/audit`)).toMatchObject({ valid: true });
    },
  );
});
