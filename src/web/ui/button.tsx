import type { VNode } from 'preact';
import { pathTo } from '../browser/addresses.js';

interface Props {
  readonly label: string;
  /** For screen readers, where the label leans on what stands beside it. */
  readonly spoken?: string;
  /** Its classes, such as `small` or `plain`. */
  readonly look?: string;
}

/** For what the page does by itself. `ActionButton` is for what it asks of the server. */
export function Button({ label, spoken, look, onPress }: Props & { onPress: () => unknown }): VNode {
  return (
    <button type="button" class={look} aria-label={spoken} onClick={() => onPress()}>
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
