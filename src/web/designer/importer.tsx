import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LIMITS } from '../../engine/index.js';
import { faultsOf, sayFault } from '../api/client.js';
import type { Fault } from '../api/types.js';
import { Button } from '../ui/button.js';
import { t } from '../ui/say.js';
import { Card, Fold } from '../ui/sections.js';
import { Trouble } from '../ui/trouble.js';
import { useAction } from '../ui/use-action.js';
import { useReveal } from '../ui/use-reveal.js';
import { Charsets } from './charsets.js';
import { sizeAndContentsOf } from './draft.js';
import { EditDialog } from './edit-dialog.js';
import { JoinedForm } from './joined-form.js';
import { NumberField } from './number-fields.js';
import { OutcomeNotice, type Outcome } from './outcome.js';
import { importOnto, summaryOf, wordsLost, type Answers, type Reading } from './reading.js';
import { permissionFor } from './remedies.js';
import type { Editor } from './use-editor.js';
import { useIncoming } from './use-incoming.js';

const MOST_FAULTS_SHOWN = 5;

interface Props {
  readonly editor: Editor;
  /** Takes pasted text that is no sheet, while a cell is chosen. */
  readonly onText: ((text: string) => void) | undefined;
}

/** Reads a board from a file that is chosen, dropped anywhere on the page, or pasted. */
export function Importer({ editor: { draft, replace }, onText }: Props): VNode {
  const [text, setText] = useState('');
  const [last, setLast] = useState<{ file: Blob; answers: Answers } | null>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [waiting, setWaiting] = useState<Reading | null>(null);
  const { busy, error, run, clearError } = useAction();
  const faults = faultsOf(error);
  useEffect(clearError, [draft]);

  const take = ({ board, warnings }: Reading): void =>
    setOutcome({ draft: replace(board), summary: summaryOf(draft, board), warnings });
  const read = (file: Blob, answers: Answers = {}): void =>
    run(async () => {
      setOutcome(null);
      setLast({ file, answers });
      const reading = await importOnto(draft, file, answers);
      if (wordsLost(draft, reading.board).length > 0) setWaiting(reading);
      else take(reading);
    });
  useIncoming(read, (pasted) =>
    onText && !/\t.*\n./s.test(pasted.trim()) ? onText(pasted) : read(new Blob([pasted])),
  );

  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Left as it is, the field would not tell of the same file when it has been mended and is chosen again.
    input.value = '';
    if (file) read(file);
  }

  return (
    <Card title={t('designer-import')}>
      {/* The field's own button would be in the browser's language. */}
      <label class="button">
        {t('designer-import-file')}
        <input class="unseen" type="file" onChange={(event) => choose(event.currentTarget)} />
      </label>
      <Fold title={t('designer-import-paste')}>
        <textarea
          rows={4}
          aria-label={t('designer-import-paste')}
          placeholder={t('designer-import-example')}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            clearError();
          }}
        />
        <button aria-disabled={busy} onClick={() => read(new Blob([text]))}>
          {t('designer-import-read')}
        </button>
      </Fold>
      {last && faults.length > 0 ? (
        <Refusal
          file={last.file}
          faults={faults}
          onAnswer={(more) => read(last.file, { ...last.answers, ...more })}
        />
      ) : (
        <Trouble error={error} />
      )}
      <OutcomeNotice outcome={outcome} draft={draft} />
      {waiting && (
        <EditDialog
          title={t('designer-import-ask')}
          verb={t('designer-import-replace')}
          onDone={() => take(waiting)}
          onClose={() => setWaiting(null)}
        >
          <p>
            {t('designer-import-loses', {
              contents: sizeAndContentsOf(waiting.board),
              lost: wordsLost(draft, waiting.board),
            })}
          </p>
        </EditDialog>
      )}
    </Card>
  );
}

/** Why a file was not read, with the question or the button that would settle it. */
function Refusal({
  file,
  faults,
  onAnswer,
}: {
  file: Blob;
  faults: readonly Fault[];
  onAnswer: (answers: Answers) => void;
}): VNode {
  const [size, setSize] = useState('');
  const notice = useReveal<HTMLDivElement>(faults[0]);
  const permission = faults.map(permissionFor).find(Boolean);
  const asksSize = faults.some(({ code, pointer }) => code === 'unreadable-board' && pointer === '/size');
  const garbled = faults.find(({ pointer }) => pointer === '/charset');

  return (
    <div ref={notice} class={asksSize || garbled ? 'notice' : 'notice bad'} role="alert">
      {faults.slice(0, MOST_FAULTS_SHOWN).map((fault) => (
        <p>{sayFault(fault)}</p>
      ))}
      {faults.length > MOST_FAULTS_SHOWN && (
        <p>{t('designer-import-more', { count: faults.length - MOST_FAULTS_SHOWN })}</p>
      )}
      {permission && (
        <Button
          label={t('designer-import-allow', { remedy: t(`designer-remedy-${permission.name}`) })}
          look="small"
          onPress={() => onAnswer(permission.change)}
        />
      )}
      {garbled && <Charsets file={file} line={garbled.line} onPick={(charset) => onAnswer({ charset })} />}
      {asksSize && (
        <JoinedForm verb={t('designer-import-again')} onSubmit={() => onAnswer({ size: Number(size) })}>
          <NumberField label={t('designer-import-size')} {...LIMITS.size} value={size} onChange={setSize} />
        </JoinedForm>
      )}
    </div>
  );
}
