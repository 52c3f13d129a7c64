import 'reflect-metadata';
import { IsDefined, validateSync, ValidateNested } from 'class-validator';
import fc from 'fast-check';
import * as fields from '../../src/platform/requests/fields.js';
import { faultsOf, isSound } from '../../src/platform/requests/validation.js';

class Empty {}

const KINDS = {
  int: (options) => fields.IntField('', { ...options, min: 1, max: 3 }),
  number: (options) => fields.NumberField('', { ...options, min: 1 }),
  flag: (options) => fields.FlagField('', options),
  choice: (options) => fields.ChoiceField('', ['a', 'b'], options),
  text: (options) => fields.TextField('', { ...options, min: 1, max: 2 }),
  name: (options) => fields.NameField('', { ...options, max: 2 }),
  email: (options) => fields.EmailField('', options),
  id: (options) => fields.IdField('', options),
  nested: (options) => fields.NestedField('', Empty, options),
};
const OPTIONS = [
  {},
  { optional: true },
  { nullable: true },
  { list: { min: 1, max: 2 } },
  { list: true, optional: true },
];

const single = fc.constantFrom(
  ...[undefined, null, true, 0, 1, 1.5, 3, 4, '', ' ', 'a', '\n', 'abc', {}, []],
  ...['ada@example.org', '0193f8a0-0000-7000-8000-000000000001'],
);
const value = fc.oneof(single, fc.array(single, { maxLength: 3 }));

/** A class that inherits its one field. */
function classWith(decorator) {
  class Base {}
  decorator(Base.prototype, 'field');
  return class extends Base {};
}

test.each(Object.keys(KINDS))('the quick check of a %s field agrees with class-validator', (kind) => {
  for (const options of OPTIONS) {
    const Dto = classWith(KINDS[kind](options));
    const verdicts = new Set();
    for (const field of fc.sample(value, { seed: 1, numRuns: 1000 })) {
      const instance = Object.assign(new Dto(), { field });
      const sound = validateSync(instance).length === 0;
      expect({ field, options, sound: isSound(instance) }).toEqual({ field, options, sound });
      verdicts.add(sound);
    }
    expect(verdicts.size).toBe(2);
  }
});

test.each([IsDefined, ValidateNested])('a rule that it does not know is still enforced: %p', (rule) => {
  const instance = Object.assign(new (classWith(rule()))(), { field: null });
  expect(faultsOf(instance)).toMatchObject([{ property: 'field' }]);
});
