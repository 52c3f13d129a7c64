import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';

interface Props {
  readonly title: string;
  /** Goes before the title in the browser's tab. */
  readonly flag?: string | null;
  readonly aside?: ComponentChildren;
  /** One small card in the middle. */
  readonly narrow?: boolean;
  readonly children: ComponentChildren;
}

export function Page({ title, flag, aside, narrow, children }: Props): VNode {
  useEffect(() => {
    document.title = [flag, title, 'Ladderpost'].filter(Boolean).join(' · ');
  }, [title, flag]);

  return (
    <div class={narrow ? 'card narrow' : 'page'}>
      <div class="heading">
        <h1>{title}</h1>
        {aside}
      </div>
      {children}
    </div>
  );
}
