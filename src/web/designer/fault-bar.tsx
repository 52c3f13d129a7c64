import type { VNode } from 'preact';
import type { Fault } from '../../engine/index.js';
import { counted } from '../../words/index.js';
import { remedyFor } from './remedies.js';
import type { Editor } from './use-editor.js';
import { inPageWords } from './wording.js';

interface Props {
  readonly editor: Editor;
  readonly faults: readonly Fault[];
}

/** The first fault with its remedy. It sticks to the foot of the window, so it is in view whatever caused it. */
export function FaultBar({ editor: { draft, edit, undo }, faults }: Props): VNode | null {
  if (faults.length === 0) return null;
  const [fault] = faults;
  const remedy = remedyFor(draft, fault);
  return (
    <div class="notice bad fault-bar" role="alert">
      <p>
        {inPageWords(fault.detail)} {fault.code === 'empty-deck' && 'Write one under “Cards”. '}
        {faults.length > 1 && <b>And {counted(faults.length - 1, 'more fault')}.</b>}
      </p>
      <div class="row">
        {remedy && (
          <button class="small" onClick={() => edit(remedy.change)}>
            {remedy.label}
          </button>
        )}
        {undo && (
          <button class="small" onClick={undo}>
            Take it back
          </button>
        )}
      </div>
    </div>
  );
}
