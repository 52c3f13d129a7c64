import { readFileSync } from 'node:fs';
import { completeRules, engineVersionFor } from '../../src/engine/index.js';
import { readRecord, setupHash, toRecordSetup, turnHash, verifyRecord } from '../../src/record/index.js';

const frozen = JSON.parse(readFileSync('test/fixtures/1.0.0/records/cards-finished.json', 'utf8'));
const withSetup = (changes, rules = {}) =>
  JSON.stringify({
    ...frozen,
    setup: { ...frozen.setup, ...changes, rules: { ...frozen.setup.rules, ...rules } },
  });

test("a game in rotation has version 1, and the very setup and hashes of 1.0, with today's rules", () => {
  const rules = completeRules(frozen.setup.rules);
  const setup = { ...frozen.setup, rules, engine: engineVersionFor(rules) };
  expect(rules.turnsPerRound).toBeNull();
  expect(JSON.stringify(toRecordSetup(setup))).toBe(JSON.stringify(frozen.setup));
  expect(turnHash(setupHash(setup), frozen.turns[0])).toBe(frozen.turns[0].hash);
});

test('a game of rounds has version 2, and its pace is hashed', () => {
  const hashes = [2, 3].map((turnsPerRound) => {
    const { setup } = readRecord(withSetup({ engine: 2 }, { turnsPerRound }));
    expect(engineVersionFor(setup.rules)).toBe(2);
    return setupHash(setup);
  });
  expect(hashes[0]).not.toBe(hashes[1]);
});

test.each([
  ['version 1 with a pace, which its hash would not cover', withSetup({}, { turnsPerRound: 3 })],
  ['version 1 with a null pace', withSetup({}, { turnsPerRound: null })],
  ['version 2 with no pace', withSetup({ engine: 2 })],
  ['version 2 with a null pace', withSetup({ engine: 2 }, { turnsPerRound: null })],
])('a record of %s is unreadable', (_name, json) => {
  expect(() => readRecord(json)).toThrow('at setup.rules.turnsPerRound');
});

test('an unknown version is refused by name, whatever else is new in it', () => {
  const later = { format: 'ladderpost-record/2', setup: { engine: 3, teams: [] } };
  expect(() => readRecord(JSON.stringify(later))).toThrow('engine version 3');
  expect(() => setupHash({ ...frozen.setup, engine: 3 })).toThrow('engine version 3');
});

test('a time that a tool has rewritten is named as the cause of a wrong hash', () => {
  const record = readRecord(JSON.stringify(frozen).replace(/(\.\d{3})Z/g, '$1+00:00'));
  expect(verifyRecord(record).finding).toMatchObject({
    code: 'wrong-hash',
    detail: expect.stringContaining('playedAt has been rewritten'),
  });
});
