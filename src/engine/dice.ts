import { earnsBonus, type Rules } from './rules.js';

export const COMBINES = ['sum', 'max', 'min'] as const;
export const DICE_SOURCES = ['fair', 'scripted', 'manual'] as const;

export interface Dice {
  readonly count: number;
  readonly faces: number;
  /** One for each face; null when all are equal. */
  readonly weights: readonly number[] | null;
  readonly combine: (typeof COMBINES)[number];
  readonly source: (typeof DICE_SOURCES)[number];
  readonly script: readonly number[] | null;
}

export const DEFAULT_DICE: Dice = {
  count: 1,
  faces: 6,
  weights: null,
  combine: 'sum',
  source: 'fair',
  script: null,
};

const COMBINERS: Record<Dice['combine'], (soFar: number, face: number) => number> = {
  sum: (soFar, face) => soFar + face,
  max: (soFar, face) => Math.max(soFar, face),
  min: (soFar, face) => Math.min(soFar, face),
};

export function rollOf(dice: Dice, faces: readonly number[]): number {
  return faces.reduce(COMBINERS[dice.combine]);
}

export function isDoubles(faces: readonly number[]): boolean {
  return faces.length > 1 && faces.every((face) => face === faces[0]);
}

export function canShow(dice: Dice, face: number): boolean {
  return Number.isInteger(face) && face >= 1 && face <= dice.faces && dice.weights?.[face - 1] !== 0;
}

export function isLoaded({ weights }: Dice): boolean {
  return weights !== null && weights.some((weight) => weight !== weights[0]);
}

/** What players should be told about dice that are not plain and fair: empty when they are. */
export function diceCaveats(dice: Dice): ('loaded' | 'scripted' | 'manual')[] {
  return [...(isLoaded(dice) ? ['loaded' as const] : []), ...(dice.source === 'fair' ? [] : [dice.source])];
}

/** The chance of each face of one die; entry 0 is face 1. */
function faceChances({ faces, weights }: Dice): number[] {
  const shares = weights ?? new Array<number>(faces).fill(1);
  const total = shares.reduce((sum, weight) => sum + weight);
  return shares.map((weight) => weight / total);
}

/** All the throws that make one roll, and that either all earn a bonus or all do not. */
export interface ThrowOutcome {
  readonly roll: number;
  readonly bonus: boolean;
  readonly chance: number;
  /** One of those throws. */
  readonly example: readonly number[];
}

/** Every way that a throw can go, by rising roll. Faces of weight 0 never come up. */
export function throwOutcomes(dice: Dice, rules: Rules): ThrowOutcome[] {
  const combine = COMBINERS[dice.combine];
  const oneDie = faceChances(dice)
    .map((chance, index) => ({ roll: index + 1, alike: true, chance, example: [index + 1] }))
    .filter(({ chance }) => chance > 0);

  let throws = oneDie;
  for (let die = 1; die < dice.count; die++) {
    const merged = new Map<number, (typeof oneDie)[number]>();
    for (const soFar of throws) {
      for (const { roll: face, chance } of oneDie) {
        const roll = combine(soFar.roll, face);
        const alike = soFar.alike && face === soFar.example[0];
        const key = alike ? -face : roll;
        const known = merged.get(key);
        if (known) known.chance += soFar.chance * chance;
        else
          merged.set(key, { roll, alike, chance: soFar.chance * chance, example: [...soFar.example, face] });
      }
    }
    throws = [...merged.values()];
  }

  const outcomes = new Map<string, ThrowOutcome>();
  for (const { roll, chance, example } of throws) {
    const bonus = earnsBonus(rules, roll, isDoubles(example));
    const key = `${roll} ${bonus}`;
    outcomes.set(key, { roll, bonus, example, chance: chance + (outcomes.get(key)?.chance ?? 0) });
  }
  return [...outcomes.values()].sort((a, b) => a.roll - b.roll);
}
