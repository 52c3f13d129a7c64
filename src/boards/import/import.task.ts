import { readBoardFile, type ImportOptions, type Reading } from '../../importing/index.js';

export function readImport({ file, options }: { file: Uint8Array; options: ImportOptions }): Reading {
  return readBoardFile(file, options);
}
