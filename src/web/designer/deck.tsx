import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pushText } from '../../drawing/index.js';
import { cardOf, LIMITS, type Card } from '../../engine/index.js';
import { Button } from '../ui/button.js';
import { Choice } from '../ui/fields.js';
import { t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';
import { useFields } from '../ui/use-fields.js';
import { oneLine } from './draft.js';
import { EditDialog } from './edit-dialog.js';
import { NumberField, TurnsField } from './number-fields.js';
import { lengthFault, TextBox } from './text-box.js';
import type { Editor } from './use-editor.js';

const WAYS = [
  [0, 'designer-card-stays'],
  [1, 'designer-card-forward'],
  [-1, 'designer-card-back'],
] as const;

export function Deck({ draft: { deck, specials }, edit }: Editor): VNode {
  /** The card that is open. One past the last is a new one. */
  const [open, setOpen] = useState<number | null>(null);
  return (
    <Fold title={t('designer-cards', { count: deck.length })} card>
      {!specials.some(({ card }) => card) && <p class="quiet">{t('designer-cards-unused')}</p>}
      <ol class="entries">
        {deck.map(cardOf).map((card, index) => (
          <li>
            <p>
              <bdi>{card.text}</bdi> <small>{pushText(card)}</small>
            </p>
            <div class="row">
              <Button
                label={t('designer-edit')}
                spoken={t('designer-card-edit', { number: index + 1 })}
                look="small"
                onPress={() => setOpen(index)}
              />
              <Button
                label={t('designer-remove')}
                spoken={t('designer-card-remove', { number: index + 1 })}
                look="small"
                once
                onPress={() => edit({ deck: deck.toSpliced(index, 1) })}
              />
            </div>
          </li>
        ))}
      </ol>
      {deck.length < LIMITS.cards ? (
        <button onClick={() => setOpen(deck.length)}>{t('designer-card-add')}</button>
      ) : (
        <p class="quiet">{t('designer-cards-full', { most: LIMITS.cards })}</p>
      )}
      {open !== null && (
        <CardEditor
          title={t('designer-card', { number: open + 1 })}
          card={cardOf(deck.at(open) ?? { text: '' })}
          onDone={(card) => edit({ deck: deck.toSpliced(open, 1, card) })}
          onClose={() => setOpen(null)}
        />
      )}
    </Fold>
  );
}

interface CardEditorProps {
  readonly title: string;
  readonly card: Card;
  readonly onDone: (card: Card) => void;
  readonly onClose: () => void;
}

function CardEditor({ title, card, onDone, onClose }: CardEditorProps): VNode {
  const [{ text, way, cells, turns }, bind, change] = useFields({
    text: card.text,
    way: Math.sign(card.move ?? 0),
    cells: card.move ? String(Math.abs(card.move)) : '',
    turns: String(card.skipTurns ?? ''),
  });
  const done = (): void =>
    onDone({ text: oneLine(text), move: way * Number(cells) || null, skipTurns: Number(turns) || null });

  return (
    <EditDialog title={title} onDone={done} onClose={onClose}>
      <TextBox
        label={t('designer-card-text')}
        required
        fault={lengthFault(text, LIMITS.cardText)}
        value={text}
        onChange={(typed) => change({ text: oneLine(typed) && typed })}
      />
      <Choice
        label={t('designer-card-piece')}
        {...bind('way')}
        options={WAYS.map(([sign, id]) => [sign, t(id)])}
      />
      {way !== 0 && (
        <NumberField label={t('designer-how-many-cells')} max={LIMITS.move.max} {...bind('cells')} />
      )}
      <TurnsField label={t('designer-card-turns')} {...bind('turns')} />
    </EditDialog>
  );
}
