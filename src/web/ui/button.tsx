import type { VNode } from 'preact';
import { pathTo } from '../browser/addresses.js';

interface Props {
  readonly label: string;
  /** For screen readers, where the label leans on what stands beside it. */
  readonly spoken?: string;
  /** Its classes, such as `small` or `plain`. */
  readonly look?: string;
}

interface ButtonProps extends Props {
  /** A double tap counts once, for a button whose place another takes. */
  readonly once?: boolean;
  readonly onPress: () => unknown;
}

/** For what the page does by itself. `ActionButton` is for what it asks of the server. */
export function Button({ label, spoken, look, once, onPress }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={look}
      aria-label={spoken}
      onClick={once ? onFirstTap(onPress) : (): unknown => onPress()}
    >
      {label}
    </button>
  );
}

export function LinkButton({ label, spoken, look = '', path }: Props & { path: string }): VNode {
  return (
    <a class={`button ${look}`} aria-label={spoken} href={pathTo(path)}>
      {label}
    </a>
  );
}

/** The second half of a double tap lands on whatever the first half has put there, which nobody meant to press. */
export function onFirstTap(act: () => unknown): (event: MouseEvent) => void {
  return ({ detail: taps }) => {
    if (taps <= 1) act();
  };
}
