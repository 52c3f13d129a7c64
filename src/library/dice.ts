/** Dice of the caller's own making. */
export interface Roller {
  /** Gives the face of one die. */
  roll(): number;
}

/** Shows these faces in order, one for each die that is thrown, and starts over when they run out. */
export function fixedDice(faces: readonly number[]): Roller {
  if (!(faces.length > 0))
    throw new RangeError('fixedDice needs a list of at least one face, such as [4, 2].');
  let thrown = 0;
  return { roll: () => faces[thrown++ % faces.length] };
}
