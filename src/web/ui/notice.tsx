import type { VNode } from 'preact';

interface Props {
  readonly text: string;
  readonly look?: string;
  /** For one that appears with its text: a screen reader may pass over a status that was not there before. */
  readonly alert?: boolean;
}

/** News that a screen reader tells too. */
export function Notice({ text, look = 'notice', alert }: Props): VNode {
  return (
    <p class={look} role={alert ? 'alert' : 'status'}>
      {text}
    </p>
  );
}
