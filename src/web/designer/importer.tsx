import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { answer, api } from '../api/client.js';
import { Fold } from '../ui/sections.js';
import { Trouble } from '../ui/trouble.js';
import { useAction } from '../ui/use-action.js';
import { draftOf, type Editor } from './draft.js';

/** Reads a board from a file that is chosen, dropped anywhere on the page, or pasted. */
export function Importer({ edit }: Editor): VNode {
  const [text, setText] = useState('');
  const [warnings, setWarnings] = useState<readonly string[] | null>(null);
  const { busy, error, run } = useAction();

  const read = (file: Blob | undefined): void =>
    file &&
    run(async () => {
      setWarnings(null);
      // The bytes go as they are, so that the server can work out their encoding.
      const request = { params: { query: { dryRun: true } }, body: '', bodySerializer: () => file };
      const board = await answer(api.POST('/boards/import', request));
      edit(draftOf(board));
      setWarnings(board.warnings);
    });

  useEffect(() => {
    const stopped = new AbortController();
    const take = (event: Event, data: DataTransfer | null): void => {
      if (!data?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type !== 'dragover') read(data.files[0]);
    };
    addEventListener('dragover', (event) => take(event, event.dataTransfer), { signal: stopped.signal });
    addEventListener('drop', (event) => take(event, event.dataTransfer), { signal: stopped.signal });
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal: stopped.signal });
    return () => stopped.abort();
  });

  return (
    <>
      <Fold title="Bring in a file" card>
        <label class="field">
          <span>Choose a file, or drop one on this page</span>
          <input type="file" onChange={(event) => read(event.currentTarget.files?.[0])} />
        </label>
        <label class="field">
          <span>Or paste a list, CSV, JSON or YAML</span>
          <textarea
            rows={4}
            placeholder={'ladder 4 14\nsnake 17 7'}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button aria-disabled={busy} onClick={() => read(new Blob([text]))}>
          Read it
        </button>
      </Fold>
      <Trouble error={error} />
      {warnings && (
        <div class={warnings.length > 0 ? 'notice' : 'notice good'} role="alert">
          {['The board was read.', ...warnings].map((sentence) => (
            <p>{sentence}</p>
          ))}
        </div>
      )}
    </>
  );
}
