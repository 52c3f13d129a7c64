import { createHmac } from 'node:crypto';
import { decideTurn, initialState } from '../../src/engine/index.js';
import { commitmentOf, fairDraws, nextMix, setupHash, turnHash } from '../../src/record/index.js';
import { jumps, setupOf } from '../support/engine.js';

const SEED = '5f76f18885c8ddc5f6dc43936c89f78647f07dbe82a2afb9c4ecd4afff1b331a';
const ROLL = { kind: 'roll', seat: 0, playedBy: 'player' };

describe("the format's test vector", () => {
  const commitment = commitmentOf(SEED);

  test('commitment', () => {
    expect(commitment).toBe('e8851b9a02fa47ed02a833f14ba8b31133e0788522ee0a5a9ffba9830113ba7c');
  });

  test('dice', () => {
    let mix = commitment;
    const thrown = [1, 1, 1, 2, 1, 3, 1, 1].map((throws, index) => {
      mix = nextMix(mix, index % 2 === 0 ? `seed-${index + 1}` : null);
      const draw = fairDraws(SEED, mix);
      return Array.from({ length: throws }, () => draw(6) + 1);
    });
    expect(thrown).toEqual([[5], [4], [3], [6, 5], [4], [6, 6, 6], [4], [5]]);
  });

  test('hash of the first turn', () => {
    const setup = setupOf({
      size: 20,
      jumps: jumps({ 4: 12, 17: 7 }),
      rules: { overshoot: 'bounce', bonusRolls: [6] },
    });
    const zero = setupHash({
      ...setup,
      gameId: '0193f8a0-0000-7000-8000-000000000001',
      engine: 1,
      seatCount: 2,
      commitment,
    });
    const turn = decideTurn(setup, initialState(setup.rules, 2), ROLL, {
      draw: fairDraws(SEED, nextMix(commitment, 'seed-1')),
    });
    expect(turnHash(zero, { ...turn, clientSeed: 'seed-1', playedAt: '2026-01-01T12:00:00.000Z' })).toBe(
      'f81e2a26706a558afd58243d5e8301ebcb960638b9f72f5088cefcd524d62d60',
    );
  });
});

test('a draw past the last whole multiple of the total is discarded', () => {
  const total = 2 ** 47 + 1;
  const raw = Array.from({ length: 20 }, (_, k) =>
    createHmac('sha256', Buffer.from(SEED, 'hex')).update(`mix:${k}`).digest().readUIntBE(0, 6),
  );
  const kept = raw.filter((value) => value < total);
  const draw = fairDraws(SEED, 'mix');
  expect(kept.length).toBeLessThan(raw.length);
  expect(kept.map(() => draw(total))).toEqual(kept);
});

describe('chi-squared over 30,000 throws', () => {
  function chiSquared(dice, shares) {
    const setup = setupOf({ dice, rules: { overshoot: 'win' } });
    const state = initialState(setup.rules, 1);
    const counts = shares.map(() => 0);
    for (let thrown = 0, mix = commitmentOf(SEED); thrown < 30_000; thrown++) {
      mix = nextMix(mix, null);
      counts[decideTurn(setup, state, ROLL, { draw: fairDraws(SEED, mix) }).moves[0].roll - 1]++;
    }
    const expected = shares.map((share) => (30_000 * share) / shares.reduce((sum, each) => sum + each));
    return counts.reduce(
      (sum, count, face) =>
        sum + (count === expected[face] ? 0 : (count - expected[face]) ** 2 / expected[face]),
      0,
    );
  }

  // The bounds are the 99.9th percentiles for 5, 4 and 10 degrees of freedom.
  test.each([
    ['a fair die', {}, [1, 1, 1, 1, 1, 1], 20.52],
    ['a loaded die', { weights: [1, 0, 2, 3, 5, 989] }, [1, 0, 2, 3, 5, 989], 18.47],
    ['two fair dice', { count: 2 }, [0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], 29.59],
  ])('%s passes', (_name, dice, shares, bound) => {
    expect(chiSquared(dice, shares)).toBeLessThan(bound);
  });

  test('a slightly loaded die does not pass for a fair one', () => {
    expect(chiSquared({ weights: [10, 10, 10, 10, 10, 11] }, [1, 1, 1, 1, 1, 1])).toBeGreaterThan(20.52);
  });
});
