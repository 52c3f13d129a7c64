import { explained, type Explained } from '../words/index.js';
import { canShow, type Dice } from './dice.js';

/** Gives a whole number from 0 to `total` − 1, each equally likely. */
export type Draw = (total: number) => number;

/** All that is left to chance in one turn. The engine has no randomness of its own. */
export interface Chance {
  readonly draw: Draw;
  /** Gives the face of each fair die, in place of a draw. */
  readonly face?: (() => number) | undefined;
  /** The throws of real dice, for a game with manual dice. */
  readonly reported?: readonly (readonly number[])[] | undefined;
}

/** Which throw is wanted, counted from 0. */
interface Position {
  readonly inGame: number;
  readonly inTurn: number;
}

/** Gives the faces of one throw, or the reason why there are none. */
type DiceSource = (dice: Dice, chance: Chance, position: Position) => readonly number[] | Explained;

export const DICE_SOURCE: Record<Dice['source'], DiceSource> = {
  fair: (dice, chance) =>
    eachDie(dice, () => (chance.face ? checkedFace(dice, chance.face()) : fairFace(dice, chance))),

  scripted: (dice, _chance, { inGame }) => {
    const script = dice.script ?? [];
    return eachDie(dice, (die) => script[(inGame * dice.count + die) % script.length]);
  },

  manual: (dice, { reported = [] }, { inTurn }) => {
    const faces = reported.at(inTurn);
    if (!faces)
      return inTurn === 0
        ? explained('throws-missing')
        : explained('throw-earned-another', { throw: inTurn });
    if (faces.length !== dice.count)
      return explained('throw-miscounted', { throw: inTurn + 1, listed: faces.length, count: dice.count });
    const face = faces.find((face) => !canShow(dice, face));
    return face === undefined ? faces : explained('throw-impossible', { throw: inTurn + 1, face });
  },
};

function eachDie(dice: Dice, faceOf: (die: number) => number): number[] {
  const faces: number[] = [];
  for (let die = 0; die < dice.count; die++) faces.push(faceOf(die));
  return faces;
}

/** A draw out of range is a fault of the calling program and not of a player, so it throws. */
export function checkedDraw({ draw }: Chance, total: number): number {
  const drawn = draw(total);
  if (Number.isInteger(drawn) && drawn >= 0 && drawn < total) return drawn;
  throw new RangeError(`draw(${total}) must give a whole number from 0 to ${total - 1}, but gave ${drawn}.`);
}

function checkedFace(dice: Dice, face: number): number {
  if (canShow(dice, face)) return face;
  const shown = typeof face === 'string' ? `the text "${String(face)}"` : face;
  throw new RangeError(
    `A die gave ${shown}, which this game's dice cannot show: their faces are 1 to ${dice.faces}${dice.weights ? ', but for those of weight 0' : ''}.`,
  );
}

function fairFace({ faces, weights }: Dice, chance: Chance): number {
  if (!weights) return checkedDraw(chance, faces) + 1;
  let rest = checkedDraw(
    chance,
    weights.reduce((sum, weight) => sum + weight),
  );
  return weights.findIndex((weight) => (rest -= weight) < 0) + 1;
}
