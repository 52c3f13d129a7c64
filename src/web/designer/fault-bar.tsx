import type { VNode } from 'preact';
import type { Fault } from '../../engine/index.js';
import { Button } from '../ui/button.js';
import { say, t } from '../ui/say.js';
import { remedyFor } from './remedies.js';
import type { Editor } from './use-editor.js';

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
        {say(fault)} {faults.length > 1 && <b>{t('designer-more-faults', { count: faults.length - 1 })}</b>}
      </p>
      <div class="row">
        {remedy && (
          <Button
            label={t(`designer-remedy-${remedy.name}`)}
            look="small"
            once
            onPress={() => edit(remedy.change)}
          />
        )}
        {undo && <Button label={t('designer-take-back')} look="small" once onPress={undo} />}
      </div>
    </div>
  );
}
