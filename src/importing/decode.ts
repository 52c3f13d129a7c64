import { Unreadable } from './unreadable.js';

const WORKBOOK = 'This is a workbook or an archive. In the spreadsheet, save the sheet as CSV and send that.';
const SIGNATURES: readonly (readonly [start: RegExp, cause: string])[] = [
  [/^PK\p{Cc}{2}|^ÐÏ\p{Cc}à/u, WORKBOOK],
  [/^%PDF|^.PNG|^ÿØÿ|^GIF8/u, 'This is a picture or a PDF. Write its jumps as lines such as "4 -> 14".'],
  [/^\{\\rtf/, 'This is rich text. Save it as plain text and send that.'],
];

/** A file's text, with `\n` for every line end and each line where it was. */
export function decode(body: Buffer): string {
  const bytes = withoutForm(body);
  const signature = SIGNATURES.find(([start]) => start.test(bytes.toString('latin1', 0, 8)));
  if (signature) throw new Unreadable(null, signature[1]);

  const text = textOf(bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/^\uFEFF/gm, '')
    .replace(/^```\w* *$/gm, '');

  const control = text.search(/[^\P{Cc}\t\n\x7F-\x9F]/u);
  if (control >= 0) {
    const code = text.charCodeAt(control).toString(16).padStart(4, '0').toUpperCase();
    const line = text.slice(0, control).split('\n').length;
    throw new Unreadable(line, `This is not plain text: it has the control character U+${code}.`);
  }
  if (text.trim() === '')
    throw new Unreadable(null, 'The file is empty. Send it as the body of the request.');
  if (text.trimStart().startsWith('<'))
    throw new Unreadable(null, 'XML and HTML are not read. Save the board as CSV, JSON or YAML.');
  return text;
}

function textOf(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== 'utf-8') throw new Unreadable(null, 'The file begins as UTF-16, but is cut or damaged.');
    // What Excel's plain "CSV" writes in the West. Digits and separators are the same in every such code page.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** UTF-16 shows by its byte-order mark, or by the zero half of its first character. */
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}

/** The file within a multipart form, as `curl -F` and browsers send it. Any other body is the file itself. */
function withoutForm(body: Buffer): Buffer {
  const opening = /^(--[^\r\n]{1,70})\r\nContent-[\w-]+:/i.exec(body.toString('latin1', 0, 200));
  if (!opening) return body;

  const boundary = `\r\n${opening[1]}`;
  const start = body.indexOf('\r\n\r\n');
  const end = body.indexOf(boundary);
  if (start < 0 || end < start || end !== body.indexOf(`${boundary}--`)) {
    throw new Unreadable(
      null,
      'A form must hold one file and nothing else. Options go in the query: ?size=.',
    );
  }
  return body.subarray(start + 4, end);
}
