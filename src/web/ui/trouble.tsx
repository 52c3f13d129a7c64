import type { VNode } from 'preact';
import { Refused, sayFault } from '../api/client.js';
import type { Fault, Problem } from '../api/types.js';
import { t } from './say.js';
import { useReveal } from './use-reveal.js';

/** For `catch`: says what a refusal means for one control of the page. */
export function inOurWords(sentences: Partial<Record<Problem['code'], string>>): (error: unknown) => never {
  return (error) => {
    const sentence = error instanceof Refused && sentences[error.problem.code];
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
  const { code, errors } = error.problem;
  if (code === 'quota-exceeded') return [`${error.message} ${t('ui-try-later')}`];
  if (errors?.length) return errors.filter((fault) => !except?.(fault)).map(sayFault);
  return [error.message];
}
