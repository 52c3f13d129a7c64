import type { VNode } from 'preact';
import { Refused } from '../api/client.js';

const ADVICE: Partial<Record<string, string>> = {
  'rate-limited': 'Wait a minute, then try again.',
  'quota-exceeded': 'Try again later.',
  unavailable: 'Try again in a moment.',
  internal: 'Try again in a moment.',
};

/** Says what went wrong, if anything did. */
export function Trouble({ error }: { error: Error | null }): VNode | null {
  if (!error) return null;
  const problem = error instanceof Refused ? error.problem : null;
  const sentences = problem?.errors?.length
    ? problem.errors.map(({ line, detail }) => (line ? `Line ${line}: ${detail}` : detail))
    : [`${error.message} ${ADVICE[problem?.code ?? ''] ?? ''}`];
  return (
    <div class="notice bad" role="alert">
      {sentences.map((sentence) => (
        <p>{sentence}</p>
      ))}
    </div>
  );
}
