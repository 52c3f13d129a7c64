import { Refused } from '../api/client.js';

/** The service's sentences name fields, queries and commands. The page has controls in their place. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/ Add \?\S+ to the URL\./, ''],
  [/ Set (chains|overshoot|source) to "[^.]*\./, ''],
  [/; set edges to "[^.]*/, ''],
  [/so edges was set to "open"/, 'so that is now allowed on this board'],
  [/was overridden by \?size=(\d+)/, 'gave way to your $1'],
  [/ (Give|Say) [\w ]+ with \?size=\./, ''],
  [/ The file came as one line: .*/, ''],
  [/ Send it as the body of the request\./, ''],
  [/ and send that\./, ' and choose that.'],
  [/Send (only|one)/, 'Keep $1'],
  [/has skipTurns/, 'costs turns'],
  [/The winningCell is/, 'The game is set to finish on cell'],
  [
    /entryRolls bring a piece onto the board, so they need startCell 0/,
    'A roll to start is needed, but pieces start on cell 1',
  ],
  [/, or null\./, '.'],
  [/, or a lower bonusLimit/, ''],
  [/, other dice or another seed/, ' or other dice'],
  [/([Aa])sk for fewer, or for/, '$1sk for'],
];

export function inPageWords(sentence: string): string {
  return REWORDINGS.reduce((text, [theirs, ours]) => text.replace(theirs, ours), sentence);
}

/** For `catch`: the same refusal, in the page's words. */
export function reword(error: unknown): never {
  if (!(error instanceof Refused)) throw error;
  const { problem } = error;
  const errors = problem.errors?.map((fault) => ({ ...fault, detail: inPageWords(fault.detail) }));
  throw new Refused({ ...problem, detail: inPageWords(problem.detail), errors });
}
