import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pushText } from '../../drawing/index.js';
import { cardOf, LIMITS, type Card } from '../../engine/index.js';
import { Choice, Field } from '../ui/fields.js';
import { Fold } from '../ui/sections.js';
import { oneLine } from './draft.js';
import { EditDialog } from './edit-dialog.js';
import type { Editor } from './use-editor.js';

const WAYS = [
  [0, 'Stays where it is'],
  [1, 'Goes forward'],
  [-1, 'Goes back'],
] as const;

export function Deck({ draft: { deck, specials }, edit }: Editor): VNode {
  /** The card that is open. One past the last is a new one. */
  const [open, setOpen] = useState<number | null>(null);
  return (
    <Fold title={`Cards (${deck.length})`} card>
      {!specials.some(({ card }) => card) && (
        <p class="quiet">No cell draws a card yet. Tap a cell, press Edit and choose “Draw a card”.</p>
      )}
      <ol class="entries">
        {deck.map(cardOf).map((card, index) => (
          <li>
            <p>
              <bdi>{card.text}</bdi> <small>{pushText(card)}</small>
            </p>
            <div class="row">
              <button class="small" aria-label={`Edit card ${index + 1}`} onClick={() => setOpen(index)}>
                Edit
              </button>
              <button
                class="small"
                aria-label={`Remove card ${index + 1}`}
                onClick={() => edit({ deck: deck.toSpliced(index, 1) })}
              >
                Remove
              </button>
            </div>
          </li>
        ))}
      </ol>
      {deck.length < LIMITS.cards ? (
        <button onClick={() => setOpen(deck.length)}>Add a card</button>
      ) : (
        <p class="quiet">A deck holds up to {LIMITS.cards} cards.</p>
      )}
      {open !== null && (
        <CardEditor
          title={`Card ${open + 1}`}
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
        label="What it says"
        required
        maxLength={LIMITS.cardText}
        value={text}
        onChange={(typed) => setText(oneLine(typed) === '' ? '' : typed)}
      />
      <Choice label="The piece" value={way} options={WAYS} onChange={setWay} />
      {way !== 0 && (
        <Field
          label="How many cells"
          type="number"
          required
          min={1}
          max={LIMITS.move.max}
          value={cells}
          onChange={setCells}
        />
      )}
      <Field
        label="Turns to miss"
        type="number"
        min={0}
        max={LIMITS.skipTurns.max}
        placeholder="None"
        value={turns}
        onChange={setTurns}
      />
    </EditDialog>
  );
}
