import 'reflect-metadata';
import * as fields from '../../src/platform/requests/fields.js';
import { readDto } from '../../src/platform/requests/read-dto.js';

class Empty {}

const ID = '0193f8a0-0000-7000-8000-000000000001';
const KINDS = [
  ['int', (more) => fields.IntField('', { ...more, min: 1, max: 3 }), [1, 3], [0, 4, 1.5, '1']],
  ['number', (more) => fields.NumberField('', { ...more, min: 1 }), [1, 1.5], [0.5, '1', Infinity]],
  ['flag', (more) => fields.FlagField('', more), [true, false], [0, 'true']],
  ['choice', (more) => fields.ChoiceField('', ['a', 'b'], more), ['a'], ['A', '', 1]],
  ['text', (more) => fields.TextField('', { ...more, min: 1, max: 2 }), ['\n', '🐍🐍'], ['', 'abc', 1]],
  ['name', (more) => fields.NameField('', { ...more, max: 2 }), ['a', '李 '], [' ', 'a\n', 'abc', 1]],
  ['email', (more) => fields.EmailField('', more), ['ada@example.org'], ['ada', '"a,b"@example.org', {}]],
  ['id', (more) => fields.IdField('', more), [ID], [ID.slice(1), 1]],
  ['nested', (more) => fields.NestedField('', Empty, more), [{}], [[], 'a', 1]],
];

/** Reads a value into a class that inherits its one field, and gives `ok` or the code of its fault. */
function verdict(decorator, field) {
  class Base {}
  decorator(Base.prototype, 'field');
  try {
    readDto(class extends Base {}, field === undefined ? {} : { field });
    return 'ok';
  } catch ({ particulars }) {
    return particulars.errors.map(({ code }) => code).join();
  }
}

test.each([
  ['\u200b', 'invalid-value'],
  ['\u3164', 'invalid-value'],
  ['\u2800', 'invalid-value'],
  [' \u200d\ufe0f\u115f\u00ad\u{e0020}', 'invalid-value'],
  ['👩\u200d👩\u200d👧', 'ok'],
  ['علی\u200cرضا', 'ok'],
  ['⠁⠀⠃', 'ok'],
])('the name %j is %s', (name, expected) => {
  expect(verdict(fields.NameField('', { max: 40 }), name)).toBe(expected);
});

test.each(['\u202e', '\u202d', '\u2067', '\u200f', '\u061c'])('an address may not hold %j', (mark) => {
  const addresses = ['zoë@example.org', `zoë${mark}@example.org`, `zoë@exam${mark}ple.org`];
  expect(addresses.map((address) => verdict(fields.EmailField(''), address))).toEqual([
    'ok',
    'invalid-value',
    'invalid-value',
  ]);
});

describe.each(KINDS)('a field of %s', (_name, kind, good, bad) => {
  const list = kind({ list: { min: 1, max: 2 } });

  it.each(good.map((value) => [value]))('takes %j, alone or in a list of the right length', (value) => {
    expect([verdict(kind({}), value), verdict(list, [value, value])]).toEqual(['ok', 'ok']);
    for (const wrong of [value, [], [value, null], [value, value, value]])
      expect(verdict(list, wrong)).toBe('invalid-value');
    expect(verdict(kind({}), [value])).toBe('invalid-value');
  });

  it.each(bad.map((value) => [value]))('refuses %j', (value) => {
    expect([verdict(kind({ optional: true }), value), verdict(list, [value])]).toEqual([
      'invalid-value',
      'invalid-value',
    ]);
  });

  it.each([undefined, null])('may be %j only if it says so', (value) => {
    const verdicts = [{}, { optional: true }, { nullable: true }].map((more) => verdict(kind(more), value));
    expect(verdicts).toEqual(['missing-field', 'ok', 'ok']);
  });
});
