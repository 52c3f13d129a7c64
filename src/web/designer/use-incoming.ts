import { useLayoutEffect } from 'preact/hooks';

/** Hands over a file that is dropped anywhere on the page, and a file or text that is pasted outside a field. */
export function useIncoming(onFile: (file: Blob) => void, onText: (text: string) => void): void {
  useLayoutEffect(() => {
    const stopped = new AbortController();
    const options = { signal: stopped.signal };
    const take = (event: Event, file: Blob | string | undefined): void => {
      if (!file) return;
      event.preventDefault();
      if (typeof file === 'string') onText(file);
      else onFile(file);
    };
    addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
      options,
    );
    addEventListener('drop', (event) => take(event, event.dataTransfer?.files[0]), options);
    addEventListener('paste', (event) => take(event, pastedIn(event)), options);
    return () => stopped.abort();
  });
}

/** A spreadsheet puts a picture of its cells on the clipboard beside their text, so a picture comes last. */
function pastedIn({ clipboardData, target }: ClipboardEvent): Blob | string | undefined {
  if (!clipboardData || document.querySelector('dialog[open]')) return undefined;
  const files = [...clipboardData.files];
  const file = files.find(({ type }) => !type.startsWith('image/'));
  const text = clipboardData.getData('text/plain');
  if (file || text.trim() === '') return file ?? files.at(0);
  const isInField =
    target instanceof Element && target.matches('textarea, input:not([type=file], [type=checkbox])');
  return isInField ? undefined : text;
}
