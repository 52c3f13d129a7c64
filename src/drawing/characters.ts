/** A seat that picks none gets the one at its own number, in stored games too, so new ones go at the end. */
// prettier-ignore
export const CHARACTERS = [
  'fox', 'frog', 'panda', 'octopus', 'chick', 'whale', 'pig', 'crab', 'owl',
  'rabbit', 'monkey', 'elephant', 'alien', 'unicorn', 'lion', 'penguin', 'cat', 'robot',
] as const;
export type Character = (typeof CHARACTERS)[number];

/** Gives each seat what it picked or else a character that no seat has, which is its usual one if that is free. */
export function dealCharacters(picks: readonly (Character | undefined)[]): Character[] {
  const dealt = picks.map(
    (pick, seat) => pick ?? (picks.includes(CHARACTERS[seat]) ? undefined : CHARACTERS[seat]),
  );
  const free = CHARACTERS.filter((character) => !dealt.includes(character));
  let next = 0;
  return dealt.map((character) => character ?? free[next++]);
}
