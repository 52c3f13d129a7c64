import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_DICE, defaultColumns, defaultRules, LIMITS } from '../../engine/index.js';
import type { Board } from '../api/types.js';
import { RuleChoices } from '../home/rule-choices.js';
import { Choice, Field } from '../ui/fields.js';
import { Fold } from '../ui/sections.js';
import { BLANK } from './draft.js';
import { EditDialog } from './edit-dialog.js';
import type { Editor } from './use-editor.js';

const SIZES = [25, 36, 49, 64, 81, 100, 144, 225, 400];
const FACES = [4, 6, 8, 10, 12, 20];
const CHAINS = [
  ['reject', 'Not allowed'],
  ['follow', 'Follow it to the end'],
  ['once', 'Take the first once'],
] as const;
const EDGES = [
  ['no-start', 'Nothing may start on cell 1'],
  ['open', 'Open: a ladder may start on cell 1'],
  ['strict', 'Keep the first and last cells clear'],
] as const;

/** A change of size keeps everything. What no longer fits becomes a fault, for the designer to settle. */
export function BoardSettings(editor: Editor): VNode {
  const { draft, edit, replace } = editor;
  const [isShaping, setShaping] = useState(false);
  return (
    <Fold title="Size and settings" card>
      <Choice
        label="Size"
        value={draft.size}
        options={including(SIZES, draft.size).map((size) => [size, `${size} cells`])}
        onChange={(size) => edit({ size })}
      />
      <button class="plain" onClick={() => setShaping(true)}>
        {draft.columns
          ? `In rows of ${draft.columns}. Change the shape`
          : 'Another number of cells, or another shape'}
      </button>
      {isShaping && <ShapeEditor editor={editor} onClose={() => setShaping(false)} />}
      <Choice
        label="Chains: one ends where another starts"
        value={draft.chains ?? 'reject'}
        options={CHAINS}
        onChange={(chains) => edit({ chains })}
      />
      <Choice
        label="Edges"
        value={draft.edges ?? 'no-start'}
        options={EDGES}
        onChange={(edges) => edit({ edges })}
      />
      <button class="plain" onClick={() => replace({ ...BLANK, size: draft.size })}>
        Clear the board
      </button>
    </Fold>
  );
}

function ShapeEditor({ editor: { draft, edit }, onClose }: { editor: Editor; onClose: () => void }): VNode {
  const [size, setSize] = useState(String(draft.size));
  const [columns, setColumns] = useState(String(draft.columns ?? ''));
  const done = (): unknown => edit({ size: Number(size), columns: Number(columns) || undefined });
  return (
    <EditDialog title="Shape" onDone={done} onClose={onClose}>
      <Field label="Cells in all" type="number" required {...LIMITS.size} value={size} onChange={setSize} />
      <Field
        label="Cells in a row"
        type="number"
        min={1}
        max={Number(size)}
        placeholder={String(defaultColumns(Math.abs(Number(size))))}
        value={columns}
        onChange={setColumns}
      />
    </EditDialog>
  );
}

/** What games on this board start with. */
export function RulesAndDice({ draft: { size, rules = {}, dice = {} }, edit }: Editor): VNode {
  const usual = { size, rules: defaultRules(size) as Board['rules'], dice: DEFAULT_DICE as Board['dice'] };
  const { count, faces = DEFAULT_DICE.faces } = dice;
  const isUnusual =
    Boolean(dice.weights) || (dice.source ?? 'fair') !== 'fair' || (dice.combine ?? 'sum') !== 'sum';
  return (
    <Fold title="Rules and dice" card>
      <RuleChoices
        board={usual}
        changes={{ rules, dice }}
        onChange={(changes) => edit({ rules: changes.rules, dice: { ...dice, ...changes.dice } })}
      />
      <Choice
        label="Sides of a die"
        value={faces}
        options={including(FACES, faces).map((sides) => [sides, String(sides)])}
        onChange={(sides) => edit({ dice: { ...dice, faces: sides } })}
      />
      {isUnusual && (
        <button class="plain" onClick={() => edit({ dice: { count, faces } })}>
          This board came with special dice. Make them ordinary
        </button>
      )}
    </Fold>
  );
}

function including(numbers: readonly number[], number: number): number[] {
  return [...new Set([...numbers, number])].sort((a, b) => a - b);
}
