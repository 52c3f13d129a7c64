import type { ComponentChildren, VNode } from 'preact';

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
}

export function Card({ title, children }: Props): VNode {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** What most people do not need, one tap away. */
export function Fold({ title, card, open, children }: Props & { card?: boolean; open?: boolean }): VNode {
  return (
    <details class={card ? 'card' : undefined} open={open}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
