import type { VNode } from 'preact';
import { kindOf } from '../../engine/index.js';
import { onFirstTap } from '../ui/button.js';
import { t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';
import { useFields } from '../ui/use-fields.js';
import { JoinedForm } from './joined-form.js';
import { NumberField } from './number-fields.js';
import type { Editor } from './use-editor.js';

/** Joins cells by keyboard, as tapping them does. */
export function JumpList({ draft: { jumps, size }, edit }: Editor): VNode {
  const [{ from, to }, bind, change] = useFields({ from: '', to: '' });

  function add(): void {
    edit({ jumps: [...jumps, { from: Number(from), to: Number(to) }] });
    change({ from: '', to: '' });
  }

  return (
    <Fold title={t('designer-jumps', { count: jumps.length })} card>
      <JoinedForm verb={t('designer-jump-add')} onSubmit={add}>
        <NumberField label={t('designer-jump-from')} max={size} {...bind('from')} />
        <NumberField label={t('designer-jump-to')} max={size} {...bind('to')} />
      </JoinedForm>
      <div class="row">
        {jumps.map((jump, index) => (
          <button
            class={`small chip ${kindOf(jump)}`}
            aria-label={t('designer-jump-remove', { from: jump.from, to: jump.to, kind: kindOf(jump) })}
            onClick={onFirstTap(() => edit({ jumps: jumps.toSpliced(index, 1) }))}
          >
            {t('designer-jump', { from: jump.from, to: jump.to })} <span aria-hidden="true">×</span>
          </button>
        ))}
      </div>
    </Fold>
  );
}
