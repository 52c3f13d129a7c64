import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Trouble } from './trouble.js';
import { useAction } from './use-action.js';

interface Props {
  readonly label: string;
  readonly look?: string;
  /** Asked first, for what cannot be undone. */
  readonly question?: string;
  readonly onPress: () => Promise<unknown>;
}

/** A button that asks the server for something, and says why when that fails. */
export function ActionButton({ label, look, question, onPress }: Props): VNode {
  const { busy, error, run } = useAction();
  const dialog = useRef<HTMLDialogElement>(null);
  const press = (): void => (question ? dialog.current?.showModal() : run(onPress));

  return (
    <>
      <button type="button" class={look} aria-disabled={busy} onClick={press}>
        {label}
      </button>
      {question && (
        <dialog ref={dialog} aria-label={label}>
          <form method="dialog" class="stack">
            <p>{question}</p>
            <div class="row">
              <button>No, go back</button>
              <button class="danger" onClick={() => run(onPress)}>
                Yes
              </button>
            </div>
          </form>
        </dialog>
      )}
      <Trouble error={error} />
    </>
  );
}
