import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pushText } from '../../drawing/index.js';
import { cardOf, LIMITS, type Card } from '../../engine/index.js';
import { Choice, Field } from '../ui/fields.js';
import { t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';
import { oneLine } from './draft.js';
import { EditDialog } from './edit-dialog.js';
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
              <button
                class="small"
                aria-label={t('designer-card-edit', { number: index + 1 })}
                onClick={() => setOpen(index)}
              >
                {t('designer-edit')}
              </button>
              <button
                class="small"
                aria-label={t('designer-card-remove', { number: index + 1 })}
                onClick={() => edit({ deck: deck.toSpliced(index, 1) })}
              >
                {t('designer-remove')}
              </button>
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
  const [text, setText] = useState(card.text);
  const [way, setWay] = useState<number>(Math.sign(card.move ?? 0));
  const [cells, setCells] = useState(card.move ? String(Math.abs(card.move)) : '');
  const [turns, setTurns] = useState(String(card.skipTurns ?? ''));
  const done = (): void =>
    onDone({ text: oneLine(text), move: way * Number(cells) || null, skipTurns: Number(turns) || null });

  return (
    <EditDialog title={title} onDone={done} onClose={onClose}>
      <Field
        label={t('designer-card-text')}
        required
        maxLength={LIMITS.cardText}
        value={text}
        onChange={(typed) => setText(oneLine(typed) === '' ? '' : typed)}
      />
      <Choice
        label={t('designer-card-piece')}
        value={way}
        options={WAYS.map(([sign, id]) => [sign, t(id)])}
        onChange={setWay}
      />
      {way !== 0 && (
        <Field
          label={t('designer-how-many-cells')}
          type="number"
          required
          min={1}
          max={LIMITS.move.max}
          value={cells}
          onChange={setCells}
        />
      )}
      <Field
        label={t('designer-card-turns')}
        type="number"
        min={0}
        max={LIMITS.skipTurns.max}
        placeholder={t('designer-none')}
        value={turns}
        onChange={setTurns}
      />
    </EditDialog>
  );
}
