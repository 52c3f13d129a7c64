import type { ComponentChildren, VNode } from 'preact';

interface Props {
  readonly verb: string;
  readonly onSubmit: () => void;
  readonly children: ComponentChildren;
}

/** Fields and their button on one line, for what needs no answer from the server. */
export function JoinedForm({ verb, onSubmit, children }: Props): VNode {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }

  return (
    <form class="joined" onSubmit={submit}>
      {children}
      <button>{verb}</button>
    </form>
  );
}
