import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../ui/say.js';

interface Props {
  readonly title: string;
  /** The words on its main button, if not "Done". */
  readonly verb?: string;
  readonly onDone: () => void;
  /** Told when it has closed, whichever way. */
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A small form over the page, which is open for as long as it is rendered. */
export function EditDialog({ title, verb, onDone, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function submit(event: Event): void {
    event.preventDefault();
    onDone();
    dialog.current?.close();
  }

  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <h2 id={titleId}>{title}</h2>
        {children}
        <div class="row">
          <button type="button" onClick={() => dialog.current?.close()}>
            {t('designer-cancel')}
          </button>
          <button class="primary">{verb ?? t('designer-done')}</button>
        </div>
      </form>
    </dialog>
  );
}
