import { StreamableFile } from '@nestjs/common';
import { stringify, type Options } from 'csv-stringify/sync';
import { Readable } from 'node:stream';

const CSV_OPTIONS: Options = {
  record_delimiter: 'windows',
  escape_formulas: true,
  // A spreadsheet that splits on semicolons starts a new cell at one in a name, whatever the quotes.
  cast: { string: (text) => text.replace(/;(?=["\s]*[=+@＝＋＠－-])/g, ";'") },
};

/** A file that is written as fast as it is read, and so is never held whole. */
export function download(text: AsyncIterable<string>, type: string, disposition: string): StreamableFile {
  return new StreamableFile(Readable.from(text, { objectMode: false }), {
    type: `${type}; charset=utf-8`,
    disposition,
  });
}

/** The first line of a CSV file. Its byte-order mark tells Excel that names are in UTF-8. */
export function csvHeader(columns: readonly string[]): string {
  return stringify([columns], { ...CSV_OPTIONS, bom: true });
}

/** Lines of a CSV file, in which a spreadsheet takes no text for a formula. */
export function csvRows(rows: unknown[][]): string {
  return stringify(rows, CSV_OPTIONS);
}
