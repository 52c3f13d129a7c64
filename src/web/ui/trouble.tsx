import type { VNode } from 'preact';
import { Refused } from '../api/client.js';
import type { Fault, Problem } from '../api/types.js';
import { useReveal } from './use-reveal.js';

type WordsByCode = Partial<Record<Problem['code'], string>>;

/** For refusals whose own sentence is meant for a programmer. */
const PAGE_WORDS: WordsByCode = {
  unauthenticated: 'This link or sign-in no longer works. Reload the page to see what you can do.',
  'not-your-turn': 'It is not your turn.',
  'game-not-started': 'The game has not started yet.',
  'game-already-started': 'The game has already started.',
  'game-over': 'The game is already over.',
  'rate-limited': 'That was too much at once. Wait a minute, then try again.',
  unavailable: 'The server is busy. Try again in a moment.',
  internal: 'Something went wrong on the server. Try again in a moment.',
};

/** For `catch`: says what a refusal means for one control of the page. */
export function inOurWords(words: WordsByCode): (error: unknown) => never {
  return (error) => {
    const sentence = error instanceof Refused && words[error.problem.code];
    throw sentence ? new Error(sentence) : error;
  };
}

interface Props {
  readonly error: Error | null;
  /** Tells which faults are shown elsewhere, beside their fields. */
  readonly except?: (fault: Fault) => boolean;
}

/** Says what went wrong, if anything did. */
export function Trouble({ error, except }: Props): VNode | null {
  const notice = useReveal<HTMLDivElement>(error);
  const sentences = error ? sentencesOf(error, except) : [];
  if (sentences.length === 0) return null;
  return (
    <div ref={notice} class="notice bad" role="alert">
      {sentences.map((sentence) => (
        <p>{sentence}</p>
      ))}
    </div>
  );
}

function sentencesOf(error: Error, except?: Props['except']): string[] {
  if (!(error instanceof Refused)) return [error.message];
  const { code, detail, errors } = error.problem;
  if (code === 'quota-exceeded') return [`${detail} Try again later.`];
  if (!errors?.length) return [PAGE_WORDS[code] ?? detail];
  return errors.filter((fault) => !except?.(fault)).map(({ detail }) => detail);
}
