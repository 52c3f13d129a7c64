import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pushText } from '../../drawing/index.js';
import { specialOf } from '../../engine/index.js';
import { isolated } from '../../words/index.js';
import { Field } from '../ui/fields.js';
import { Fold } from '../ui/sections.js';
import type { Draft } from './draft.js';

interface Props {
  readonly draft: Draft;
  readonly onEdit: (cell: number) => void;
}

/** The cells that have a label, a special effect or poison. Any cell can be opened here by keyboard. */
export function CellList({ draft, onEdit }: Props): VNode {
  const [typed, setTyped] = useState('');
  const notes = notesByCell(draft);

  function open(event: Event): void {
    event.preventDefault();
    onEdit(Number(typed));
    setTyped('');
  }

  return (
    <Fold title={`Labels, special cells and poison (${notes.length})`} card>
      <form class="joined" onSubmit={open}>
        <Field
          label="Cell number"
          type="number"
          required
          min={1}
          max={draft.size}
          value={typed}
          onChange={setTyped}
        />
        <button>Edit the cell</button>
      </form>
      <div class="row">
        {notes.map(([cell, note]) => (
          <button key={cell} class="small chip" onClick={() => onEdit(cell)}>
            <b>{cell}</b> {note}
          </button>
        ))}
      </div>
    </Fold>
  );
}

function notesByCell({ labels, specials, jumps }: Draft): (readonly [cell: number, note: string])[] {
  const notes = new Map<number, string[]>();
  const add = (cell: number, note: string): unknown => notes.set(cell, [...(notes.get(cell) ?? []), note]);
  for (const { cell, text } of labels) add(cell, `“${isolated(text)}”`);
  for (const special of specials)
    add(special.cell, special.card ? 'draw a card' : pushText(specialOf(special)));
  for (const { from, skipTurns } of jumps)
    if (skipTurns) add(from, `poison: ${pushText({ move: null, skipTurns })}`);
  return [...notes].sort(([a], [b]) => a - b).map(([cell, parts]) => [cell, parts.join(', ')]);
}
