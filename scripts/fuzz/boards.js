import {
  BONUS_ENDINGS,
  CHAINS,
  COMBINES,
  OVERSHOOTS,
  PLAY_UNTILS,
  validateBoard,
} from '../../dist/engine/index.js';

/** Jumps that share no cell and keep off the last one. */
export function randomJumps(random, size, most) {
  const cells = [...new Set(random.list(2, 2 * most, () => random.int(1, size - 1)))];
  if (cells.length < 2) return [{ from: 2, to: size - 1 }];
  return Array.from({ length: cells.length >> 1 }, (_, n) => ({ from: cells[2 * n], to: cells[2 * n + 1] }));
}

/** A valid board with any of the rules, dice, specials and cards. */
export function randomBoard(random) {
  for (;;) {
    const size = random.pick([8, 16, 30, 100]);
    const push = () =>
      random.oneIn(2) ? { move: random.pick([-5, -1, 3]) } : { skipTurns: random.int(1, 2) };
    const faces = random.pick([2, 4, 6]);
    const source = random.pick(['fair', 'fair', 'scripted', 'manual']);
    const board = validateBoard({
      name: random.pick([null, 'Jungle: 2 "ways", #1', 'Змеи и лестницы 🐍', '100']),
      size,
      edges: 'open',
      chains: random.pick(CHAINS),
      jumps: randomJumps(random, size, 6).map((jump) =>
        jump.to < jump.from && random.oneIn(4) ? { ...jump, skipTurns: 1 } : jump,
      ),
      specials: random.list(0, 2, () => ({
        cell: random.int(2, size - 1),
        ...(random.oneIn(2) ? push() : { card: true }),
      })),
      deck: random.list(0, 3, (n) => ({ text: `Card ${n}: it's {lucky} // or not\n`, ...push() })),
      rules: {
        startCell: random.int(0, 1),
        overshoot: random.pick(OVERSHOOTS),
        entryRolls: random.oneIn(5) ? [2] : [],
        bonusRolls: random.oneIn(2) ? [faces] : [],
        bonusOnDoubles: random.oneIn(3),
        onBonusLimit: random.pick(BONUS_ENDINGS),
        capture: random.oneIn(3),
        playUntil: random.pick(PLAY_UNTILS),
        turnsPerRound: random.pick([null, null, 1, 3, 20]),
      },
      dice: {
        count: random.int(1, 2),
        faces,
        weights: random.oneIn(4) ? random.list(faces, faces, () => random.int(0, 3)) : null,
        combine: random.pick(COMBINES),
        source,
        script: source === 'scripted' ? random.list(1, 20, () => random.int(1, faces)) : null,
      },
    });
    if (board.ok) return board.value;
  }
}
