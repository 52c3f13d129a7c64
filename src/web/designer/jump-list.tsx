import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { kindOf } from '../../engine/index.js';
import { Field } from '../ui/fields.js';
import { Fold } from '../ui/sections.js';
import type { Editor } from './draft.js';

/** All that clicking on the board does, by keyboard. */
export function JumpList({ draft, edit }: Editor): VNode {
  const [from, setFrom] = useState('');
  const [to, setTo] = useState('');
  const { jumps, specials = [], size } = draft;

  function add(event: Event): void {
    event.preventDefault();
    edit({ ...draft, jumps: [...jumps, { from: Number(from), to: Number(to) }] });
    setFrom('');
    setTo('');
  }

  const chip = (kind: string, text: string, without: Partial<typeof draft>): VNode => (
    <button
      class={`small chip ${kind}`}
      aria-label={`Remove the ${kind} ${text}`}
      onClick={() => edit({ ...draft, ...without })}
    >
      {text} <span aria-hidden="true">×</span>
    </button>
  );
  return (
    <Fold title={`Snakes and ladders (${jumps.length})`} card>
      <form class="joined" onSubmit={add}>
        <Field label="From cell" type="number" required min={1} max={size} value={from} onChange={setFrom} />
        <Field label="To cell" type="number" required min={1} max={size} value={to} onChange={setTo} />
        <button>Add</button>
      </form>
      <div class="row">
        {jumps.map((jump) =>
          chip(kindOf(jump), `${jump.from} to ${jump.to}`, {
            jumps: jumps.filter((other) => other !== jump),
          }),
        )}
        {specials.map((special) =>
          chip('special', `cell ${special.cell}`, {
            specials: specials.filter((other) => other !== special),
          }),
        )}
      </div>
    </Fold>
  );
}
