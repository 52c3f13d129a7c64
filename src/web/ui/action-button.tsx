import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { onFirstTap } from './button.js';
import { t } from './say.js';
import { Trouble } from './trouble.js';
import { useAction } from './use-action.js';

interface Props {
  readonly label: string;
  /** For screen readers, where the label leans on what stands beside it. */
  readonly spokenLabel?: string;
  /** Its classes, such as `primary large` or `plain danger`. */
  readonly look?: string;
  /** Asked first, for what cannot be undone. */
  readonly question?: string;
  readonly onPress: () => Promise<unknown>;
}

/** A button that asks the server for something, and says why when that fails. */
export function ActionButton({ label, spokenLabel, look, question, onPress }: Props): VNode {
  const { busy, error, run } = useAction();
  const dialog = useRef<HTMLDialogElement>(null);
  const questionId = useId();

  function press(): void {
    if (question && !busy) dialog.current?.showModal();
    else run(onPress);
  }

  return (
    <>
      <button
        type="button"
        class={look}
        aria-label={spokenLabel}
        aria-disabled={busy}
        onClick={onFirstTap(press)}
      >
        {label}
      </button>
      {question && (
        <dialog ref={dialog} aria-label={label} aria-describedby={questionId}>
          <div class="stack">
            <p id={questionId}>{question}</p>
            <div class="row">
              <button type="button" onClick={onFirstTap(() => dialog.current?.close())}>
                {t('ui-no')}
              </button>
              <button
                type="button"
                class="danger"
                onClick={onFirstTap(() => {
                  dialog.current?.close();
                  run(onPress);
                })}
              >
                {t('ui-yes')}
              </button>
            </div>
          </div>
        </dialog>
      )}
      <Trouble error={error} />
    </>
  );
}
