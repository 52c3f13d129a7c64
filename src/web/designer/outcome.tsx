import type { VNode } from 'preact';
import { useReveal } from '../ui/use-reveal.js';
import type { Draft } from './draft.js';

/** What an action has done to the board. */
export interface Outcome {
  /** The draft that it left. Once there is another, the outcome is no longer news. */
  readonly draft: Draft;
  /** Whole sentences. */
  readonly summary: readonly string[];
  readonly warnings?: readonly string[];
}

export function OutcomeNotice({ outcome, draft }: { outcome: Outcome | null; draft: Draft }): VNode | null {
  const notice = useReveal<HTMLDivElement>(outcome);
  if (outcome?.draft !== draft) return null;
  const { summary, warnings = [] } = outcome;
  return (
    <div ref={notice} class={warnings.length > 0 ? 'notice' : 'notice good'} role="alert">
      {[summary.join(' '), ...warnings].map((sentence) => (
        <p>{sentence}</p>
      ))}
    </div>
  );
}
