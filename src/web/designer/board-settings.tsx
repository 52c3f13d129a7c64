import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_DICE, defaultColumns, defaultRules, LIMITS } from '../../engine/index.js';
import type { Board } from '../api/types.js';
import { RuleChoices } from '../home/rule-choices.js';
import { Button } from '../ui/button.js';
import { Choice, Field } from '../ui/fields.js';
import { t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';
import { useFields } from '../ui/use-fields.js';
import { BLANK } from './draft.js';
import { EditDialog } from './edit-dialog.js';
import { NumberField } from './number-fields.js';
import type { Editor } from './use-editor.js';

const SIZES = [25, 36, 49, 64, 81, 100, 144, 225, 400];
const FACES = [4, 6, 8, 10, 12, 20];
const CHAINS = ['reject', 'follow', 'once'] as const;
const EDGES = ['no-start', 'open', 'strict'] as const;

/** A change of size keeps everything. What no longer fits becomes a fault, for the designer to settle. */
export function BoardSettings(editor: Editor): VNode {
  const { draft, edit, replace } = editor;
  const [isShaping, setShaping] = useState(false);
  return (
    <Fold title={t('designer-settings')} card>
      <Choice
        label={t('designer-size')}
        value={draft.size}
        options={including(SIZES, draft.size).map((size) => [size, t('designer-has-cells', { count: size })])}
        onChange={(size) => edit({ size })}
      />
      <Button
        label={
          draft.columns ? t('designer-shape-change', { columns: draft.columns }) : t('designer-shape-offer')
        }
        look="plain"
        onPress={() => setShaping(true)}
      />
      {isShaping && <ShapeEditor editor={editor} onClose={() => setShaping(false)} />}
      <Choice
        label={t('designer-chains')}
        value={draft.chains ?? 'reject'}
        options={CHAINS.map((chains) => [chains, t('designer-chains-choice', { chains })])}
        onChange={(chains) => edit({ chains })}
      />
      <Choice
        label={t('designer-edges')}
        value={draft.edges ?? 'no-start'}
        options={EDGES.map((edges) => [edges, t('designer-edges-choice', { edges })])}
        onChange={(edges) => edit({ edges })}
      />
      <Button
        label={t('designer-clear')}
        look="plain"
        onPress={() => replace({ ...BLANK, size: draft.size })}
      />
    </Fold>
  );
}

function ShapeEditor({ editor: { draft, edit }, onClose }: { editor: Editor; onClose: () => void }): VNode {
  const [{ size, columns }, bind] = useFields({
    size: String(draft.size),
    columns: String(draft.columns ?? ''),
  });
  const done = (): unknown => edit({ size: Number(size), columns: Number(columns) || undefined });
  return (
    <EditDialog title={t('designer-shape')} onDone={done} onClose={onClose}>
      <NumberField label={t('designer-shape-cells')} {...LIMITS.size} {...bind('size')} />
      <Field
        label={t('designer-shape-columns')}
        type="number"
        min={1}
        max={Number(size)}
        placeholder={String(defaultColumns(Math.abs(Number(size))))}
        {...bind('columns')}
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
    <Fold title={t('designer-rules')} card>
      <RuleChoices
        board={usual}
        changes={{ rules, dice }}
        onChange={(changes) => edit({ rules: changes.rules, dice: { ...dice, ...changes.dice } })}
      />
      <Choice
        label={t('designer-faces')}
        value={faces}
        options={including(FACES, faces).map((sides) => [sides, String(sides)])}
        onChange={(sides) => edit({ dice: { ...dice, faces: sides } })}
      />
      {isUnusual && (
        <Button
          label={t('designer-special-dice')}
          look="plain"
          onPress={() => edit({ dice: { count, faces } })}
        />
      )}
    </Fold>
  );
}

function including(numbers: readonly number[], number: number): number[] {
  return [...new Set([...numbers, number])].sort((a, b) => a - b);
}
