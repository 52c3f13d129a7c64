import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { kindOf } from '../../engine/index.js';
import { Field } from '../ui/fields.js';
import { t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';
import { JoinedForm } from './joined-form.js';
import type { Editor } from './use-editor.js';

/** Joins cells by keyboard, as tapping them does. */
export function JumpList({ draft: { jumps, size }, edit }: Editor): VNode {
  const [from, setFrom] = useState('');
  const [to, setTo] = useState('');

  function add(): void {
    edit({ jumps: [...jumps, { from: Number(from), to: Number(to) }] });
    setFrom('');
    setTo('');
  }

  return (
    <Fold title={t('designer-jumps', { count: jumps.length })} card>
      <JoinedForm verb={t('designer-jump-add')} onSubmit={add}>
        <Field
          label={t('designer-jump-from')}
          type="number"
          required
          min={1}
          max={size}
          value={from}
          onChange={setFrom}
        />
        <Field
          label={t('designer-jump-to')}
          type="number"
          required
          min={1}
          max={size}
          value={to}
          onChange={setTo}
        />
      </JoinedForm>
      <div class="row">
        {jumps.map((jump, index) => (
          <button
            class={`small chip ${kindOf(jump)}`}
            aria-label={t('designer-jump-remove', { from: jump.from, to: jump.to, kind: kindOf(jump) })}
            onClick={() => edit({ jumps: jumps.toSpliced(index, 1) })}
          >
            {t('designer-jump', { from: jump.from, to: jump.to })} <span aria-hidden="true">×</span>
          </button>
        ))}
      </div>
    </Fold>
  );
}
