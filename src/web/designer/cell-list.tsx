import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pushText } from '../../drawing/index.js';
import { specialOf } from '../../engine/index.js';
import { t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';
import type { Draft } from './draft.js';
import { JoinedForm } from './joined-form.js';
import { NumberField } from './number-fields.js';

interface Props {
  readonly draft: Draft;
  readonly onEdit: (cell: number) => void;
}

/** The cells that have a label, a special effect or poison. Any cell can be opened here by keyboard. */
export function CellList({ draft, onEdit }: Props): VNode {
  const [typed, setTyped] = useState('');
  const notes = notesByCell(draft);

  function open(): void {
    onEdit(Number(typed));
    setTyped('');
  }

  return (
    <Fold title={t('designer-cells', { count: notes.length })} card>
      <JoinedForm verb={t('designer-cell-edit')} onSubmit={open}>
        <NumberField label={t('designer-cell-number')} max={draft.size} value={typed} onChange={setTyped} />
      </JoinedForm>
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
  for (const { cell, text } of labels) add(cell, t('designer-note-label', { text }));
  for (const special of specials)
    add(special.cell, special.card ? t('push-card') : pushText(specialOf(special)));
  for (const { from, skipTurns } of jumps)
    if (skipTurns) add(from, t('designer-note-poison', { wait: t('push-wait', { turns: skipTurns }) }));
  return [...notes]
    .sort(([a], [b]) => a - b)
    .map(([cell, contents]) => [cell, t('designer-contents', { contents })]);
}
