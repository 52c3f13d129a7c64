import { canShow, type Dice } from './dice.js';

/** Gives a whole number from 0 to `total` − 1, each equally likely. */
export type Draw = (total: number) => number;

/** All that is left to chance in one turn. The engine has no randomness of its own. */
export interface Chance {
  readonly draw: Draw;
  /** The throws of real dice, for a game with manual dice. */
  readonly reported?: readonly (readonly number[])[] | undefined;
}

/** Which throw is wanted, counted from 0. */
interface Position {
  readonly inGame: number;
  readonly inTurn: number;
}

/** Gives the faces of one throw, or the reason why there are none. */
type DiceSource = (dice: Dice, chance: Chance, position: Position) => readonly number[] | string;

export const DICE_SOURCE: Record<Dice['source'], DiceSource> = {
  fair: (dice, { draw }) => eachDie(dice, () => fairFace(dice, draw)),

  scripted: (dice, _chance, { inGame }) => {
    const script = dice.script ?? [];
    return eachDie(dice, (die) => script[(inGame * dice.count + die) % script.length]);
  },

  manual: (dice, { reported = [] }, { inTurn }) => {
    const faces = reported.at(inTurn);
    if (!faces) {
      return inTurn === 0
        ? 'This game uses real dice: report what you threw in throws, such as [[4]].'
        : `Throw ${inTurn} earned another throw: throw again and report both.`;
    }
    if (faces.length !== dice.count)
      return `Throw ${inTurn + 1} lists ${faces.length} dice, but this game uses ${dice.count}.`;
    const wrong = faces.find((face) => !canShow(dice, face));
    return wrong === undefined
      ? faces
      : `Throw ${inTurn + 1} has a ${wrong}, which this game's dice cannot show.`;
  },
};

function eachDie(dice: Dice, faceOf: (die: number) => number): number[] {
  const faces: number[] = [];
  for (let die = 0; die < dice.count; die++) faces.push(faceOf(die));
  return faces;
}

function fairFace({ faces, weights }: Dice, draw: Draw): number {
  if (!weights) return draw(faces) + 1;
  let rest = draw(weights.reduce((sum, weight) => sum + weight));
  return weights.findIndex((weight) => (rest -= weight) < 0) + 1;
}
