import type { VNode } from 'preact';
import { LIMITS } from '../../engine/index.js';
import { Choice } from '../ui/fields.js';
import { t } from '../ui/say.js';
import { useFields } from '../ui/use-fields.js';
import { oneLine, type Draft } from './draft.js';
import { EditDialog } from './edit-dialog.js';
import { NumberField, TurnsField } from './number-fields.js';
import { lengthFault, linesFault, linesIn, TextBox } from './text-box.js';
import { UndrawnNote } from './undrawn.js';
import type { Editor } from './use-editor.js';

const EFFECTS = ['nothing', 'ladder', 'snake', 'forward', 'back', 'wait', 'card'] as const;

/** What a cell does, as its form holds it. */
interface Effect {
  readonly kind: (typeof EFFECTS)[number];
  /** The cell that a jump leads to, the cells to move, or the turns to miss. */
  readonly amount: string;
  readonly poison: string;
}

interface Props {
  readonly editor: Editor;
  readonly cell: number;
  /** Takes the place of the label's text. */
  readonly pasted?: string;
  readonly onClose: () => void;
}

/** All that one cell has: its label, and what it does to a piece. */
export function CellEditor({ editor: { draft, edit }, cell, pasted, onClose }: Props): VNode {
  const label = draft.labels.find((other) => other.cell === cell);
  const [effect, bind, change] = useFields({
    text: pasted ?? label?.text ?? '',
    answers: label?.answers?.join('\n') ?? '',
    choices: label?.choices?.join('\n') ?? '',
    ...effectOn(draft, cell),
  });
  const [answers, choices] = [effect.answers, effect.choices].map(linesIn);
  const typed = {
    cell,
    text: oneLine(effect.text),
    ...(answers.length > 0 && { answers }),
    ...(choices.length > 0 && { choices }),
  };
  const amounts = {
    ladder: { label: t('designer-up-to'), min: cell + 1, max: draft.size },
    snake: { label: t('designer-down-to'), max: cell - 1 },
    forward: { label: t('designer-how-many-cells'), max: LIMITS.move.max },
    back: { label: t('designer-how-many-cells'), max: LIMITS.move.max },
    wait: { label: t('designer-how-many-turns'), ...LIMITS.skipTurns },
    nothing: undefined,
    card: undefined,
  };
  const amount = amounts[effect.kind];
  const possible = EFFECTS.filter(
    (kind) =>
      kind === 'nothing' || kind === effect.kind || (cell < draft.size && (kind !== 'snake' || cell > 1)),
  );

  return (
    <EditDialog
      title={t('designer-cell', { cell })}
      onDone={() => edit(withCell(draft, effect, typed))}
      onClose={onClose}
    >
      <TextBox
        label={t('designer-cell-label')}
        required={answers.length + choices.length > 0}
        fault={lengthFault(effect.text, LIMITS.labelText)}
        {...bind('text')}
      />
      <UndrawnNote text={effect.text} />
      <div class="halves">
        <TextBox
          label={t('designer-cell-answers')}
          fault={linesFault(effect.answers, LIMITS.answers)}
          {...bind('answers')}
        />
        <TextBox
          label={t('designer-cell-choices')}
          fault={linesFault(effect.choices, LIMITS.choices)}
          {...bind('choices')}
        />
      </div>
      <p class="quiet">{t('designer-cell-answers-hint')}</p>
      <Choice
        label={t('designer-cell-effect')}
        value={effect.kind}
        options={possible.map((kind) => [kind, t('designer-effect', { kind })])}
        onChange={(kind) => change({ kind, amount: '', poison: '' })}
      />
      {amount && <NumberField {...amount} {...bind('amount')} />}
      {effect.kind === 'snake' && <TurnsField label={t('designer-poison')} {...bind('poison')} />}
    </EditDialog>
  );
}

function effectOn({ jumps, specials }: Draft, cell: number): Effect {
  const jump = jumps.findLast(({ from }) => from === cell);
  if (jump)
    return {
      kind: jump.to < cell ? 'snake' : 'ladder',
      amount: String(jump.to),
      poison: String(jump.skipTurns ?? ''),
    };
  const { move, skipTurns, card } = specials.findLast((special) => special.cell === cell) ?? {};
  if (move) return { kind: move > 0 ? 'forward' : 'back', amount: String(Math.abs(move)), poison: '' };
  if (skipTurns) return { kind: 'wait', amount: String(skipTurns), poison: '' };
  return { kind: card ? 'card' : 'nothing', amount: '', poison: '' };
}

function withCell(
  draft: Draft,
  { kind, amount, poison }: Effect,
  typed: Draft['labels'][number],
): Partial<Draft> {
  const { cell } = typed;
  const jumps = draft.jumps.filter(({ from }) => from !== cell);
  const specials = draft.specials.filter((special) => special.cell !== cell);
  const labels = draft.labels.filter((label) => label.cell !== cell);
  const number = Number(amount);

  if (kind === 'ladder' || kind === 'snake')
    jumps.push({ from: cell, to: number, skipTurns: Number(poison) || null });
  else if (kind === 'forward' || kind === 'back')
    specials.push({ cell, move: kind === 'back' ? -number : number });
  else if (kind === 'wait') specials.push({ cell, skipTurns: number });
  else if (kind === 'card') specials.push({ cell, card: true });
  if (typed.text !== '') labels.push(typed);
  return { jumps, specials, labels };
}
