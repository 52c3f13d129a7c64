import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { hash } from 'node:crypto';
import { PLAYED_BYS, TURN_KINDS } from '../../src/engine/index.js';
import { toRecordTurn, turnHash } from '../../src/record/index.js';

const number = fc.oneof(fc.integer(), fc.double({ noNaN: true, noDefaultInfinity: true }));
const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'binary-ascii' }));
const move = fc.record({
  dice: fc.array(number),
  roll: number,
  fromCell: number,
  landedCell: number,
  toCell: number,
  card: fc.option(number),
});
const turn = fc.record({
  number,
  seat: fc.option(number),
  kind: fc.constantFrom(...TURN_KINDS),
  playedBy: fc.constantFrom(...PLAYED_BYS),
  clientSeed: fc.option(text),
  playedAt: text,
  fromCell: number,
  moves: fc.array(move),
});

test('a turn is hashed in the RFC 8785 form of just the fields that the record holds', () => {
  const previous = '0f'.repeat(32);
  fc.assert(
    fc.property(turn, (sample) => {
      expect(turnHash(previous, sample)).toBe(hash('sha256', previous + canonicalize(toRecordTurn(sample))));
    }),
    { seed: 8785, numRuns: 300 },
  );
});
