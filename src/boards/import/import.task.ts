import type { ImportOptions, Reading } from '../../importing/index.js';

/** The parsers are loaded on first use, so that a thread which starts for a mail's picture does not wait for them. */
export async function readImport({
  file,
  options,
}: {
  file: Uint8Array;
  options: ImportOptions;
}): Promise<Reading> {
  const { readBoardFile } = await import('../../importing/index.js');
  return readBoardFile(file, options);
}
