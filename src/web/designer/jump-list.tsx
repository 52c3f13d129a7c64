import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { kindOf } from '../../engine/index.js';
import { Field } from '../ui/fields.js';
import { Fold } from '../ui/sections.js';
import type { Editor } from './use-editor.js';

/** Joins cells by keyboard, as tapping them does. */
export function JumpList({ draft: { jumps, size }, edit }: Editor): VNode {
  const [from, setFrom] = useState('');
  const [to, setTo] = useState('');

  function add(event: Event): void {
    event.preventDefault();
    edit({ jumps: [...jumps, { from: Number(from), to: Number(to) }] });
    setFrom('');
    setTo('');
  }

  return (
    <Fold title={`Snakes and ladders (${jumps.length})`} card>
      <form class="joined" onSubmit={add}>
        <Field label="From cell" type="number" required min={1} max={size} value={from} onChange={setFrom} />
        <Field label="To cell" type="number" required min={1} max={size} value={to} onChange={setTo} />
        <button>Add</button>
      </form>
      <div class="row">
        {jumps.map((jump, index) => (
          <button
            class={`small chip ${kindOf(jump)}`}
            aria-label={`Remove the ${kindOf(jump)} ${jump.from} to ${jump.to}`}
            onClick={() => edit({ jumps: jumps.toSpliced(index, 1) })}
          >
            {jump.from} to {jump.to} <span aria-hidden="true">×</span>
          </button>
        ))}
      </div>
    </Fold>
  );
}
