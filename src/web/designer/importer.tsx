import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LIMITS } from '../../engine/index.js';
import { answer, api, faultsOf, sayFault } from '../api/client.js';
import type { Fault } from '../api/types.js';
import { Button } from '../ui/button.js';
import { loadWords, t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';
import { Trouble } from '../ui/trouble.js';
import { useAction } from '../ui/use-action.js';
import { useReveal } from '../ui/use-reveal.js';
import { contentsOf, draftOf, sizeAndContentsOf, type Draft } from './draft.js';
import { JoinedForm } from './joined-form.js';
import { NumberField } from './number-fields.js';
import { OutcomeNotice, type Outcome } from './outcome.js';
import { permissionFor, type Permission } from './remedies.js';
import type { Editor } from './use-editor.js';
import { useIncoming } from './use-incoming.js';

const MOST_FAULTS_SHOWN = 5;

/** What the designer has been asked about a file, and has answered. */
type Answers = Permission & { readonly size?: number };

/** Reads a board from a file that is chosen, dropped anywhere on the page, or pasted. */
export function Importer({ draft, replace }: Editor): VNode {
  const [text, setText] = useState('');
  const [last, setLast] = useState<{ file: Blob; answers: Answers } | null>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const { busy, error, run, clearError } = useAction();
  const faults = faultsOf(error);
  useEffect(clearError, [draft]);

  const read = (file: Blob, answers: Answers = {}): void =>
    run(async () => {
      setOutcome(null);
      setLast({ file, answers });
      const { board, warnings } = await importOnto(draft, file, answers);
      setOutcome({ draft: replace(board), summary: summaryOf(draft, board), warnings });
    });
  useIncoming(read);

  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Left as it is, the field would not tell of the same file when it has been mended and is chosen again.
    input.value = '';
    if (file) read(file);
  }

  return (
    <>
      <Fold title={t('designer-import')} card>
        <label class="field">
          <span>{t('designer-import-file')}</span>
          <input type="file" onChange={(event) => choose(event.currentTarget)} />
        </label>
        <label class="field">
          <span>{t('designer-import-paste')}</span>
          <textarea
            rows={4}
            placeholder={t('designer-import-example')}
            value={text}
            onInput={(event) => {
              setText(event.currentTarget.value);
              clearError();
            }}
          />
        </label>
        <button aria-disabled={busy} onClick={() => read(new Blob([text]))}>
          {t('designer-import-read')}
        </button>
      </Fold>
      {last && faults.length > 0 ? (
        <Refusal faults={faults} onAnswer={(more) => read(last.file, { ...last.answers, ...more })} />
      ) : (
        <Trouble error={error} />
      )}
      <OutcomeNotice outcome={outcome} draft={draft} />
    </>
  );
}

/** The board in a file. Where the file is silent, the draft's name, shape and settings stay. */
async function importOnto(
  draft: Draft,
  file: Blob,
  answers: Answers,
): Promise<{ board: Draft; warnings: string[] }> {
  const defaults = { defaultSize: draft.size, defaultChains: draft.chains, defaultEdges: draft.edges };
  const query = { dryRun: true, sizeAsSide: false, ...defaults, ...answers };
  // The bytes go as they are, so that the server can work out their encoding.
  const imported = await answer(
    api.POST('/boards/import', { params: { query }, body: '', bodySerializer: () => file }),
  );
  if (imported.doubts.length > 0) await loadWords('faults').catch(() => null);
  const board = draftOf(imported);
  const columns = board.columns ?? (board.size === draft.size ? draft.columns : undefined);
  return {
    board: { ...board, name: board.name ?? draft.name, columns },
    warnings: imported.doubts.map(sayFault),
  };
}

function summaryOf(before: Draft, after: Draft): string[] {
  const hasOwn = (settings: object = {}): boolean =>
    Object.values(settings).some((value) => value !== undefined);
  const replaced = [
    ...contentsOf(before),
    ...(['rules', 'dice'] as const)
      .filter((part) => hasOwn(before[part]) && JSON.stringify(before[part]) !== JSON.stringify(after[part]))
      .map((part) => t(`designer-has-${part}`)),
  ];
  const read = t('designer-imported', { contents: sizeAndContentsOf(after) });
  return replaced.length > 0 ? [read, t('designer-imported-undo', { contents: replaced })] : [read];
}

/** Why a file was not read, with the question or the button that would settle it. */
function Refusal({
  faults,
  onAnswer,
}: {
  faults: readonly Fault[];
  onAnswer: (answers: Answers) => void;
}): VNode {
  const [size, setSize] = useState('');
  const notice = useReveal<HTMLDivElement>(faults[0]);
  const permission = faults.map(permissionFor).find(Boolean);
  const asksSize = faults.some(({ code, pointer }) => code === 'unreadable-board' && pointer === '/size');

  return (
    <div ref={notice} class={asksSize ? 'notice' : 'notice bad'} role="alert">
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
      {asksSize && (
        <JoinedForm verb={t('designer-import-again')} onSubmit={() => onAnswer({ size: Number(size) })}>
          <NumberField label={t('designer-import-size')} {...LIMITS.size} value={size} onChange={setSize} />
        </JoinedForm>
      )}
    </div>
  );
}
