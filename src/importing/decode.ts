import { MultipartParseError, parseMultipart } from '@remix-run/multipart-parser';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { phrase, type Cause } from '../words/index.js';
import { Unreadable } from './unreadable.js';

const ENCODINGS = ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];
const WORKBOOK = phrase('file-is-archive');
const SIGNATURES: readonly (readonly [start: RegExp, cause: Cause])[] = [
  [/^PK\p{Cc}{2}|^ÐÏ\p{Cc}à/u, WORKBOOK],
  [/^%PDF|^.PNG|^ÿØÿ|^GIF8/u, phrase('file-is-picture')],
  [/^\{\\rtf/, phrase('file-is-rich-text')],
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
    throw new Unreadable(line, phrase('file-is-not-text', { code }));
  }
  if (text.trim() === '') throw new Unreadable(null, phrase('file-is-empty'));
  if (/^\s*<(?!\?php)/.test(text)) throw new Unreadable(null, phrase('file-is-markup'));
  return text;
}

function textOf(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  // The detector takes two kinds of board file for binary, and names no encoding: UTF-16 with no mark that is
  // nearly all digits, and a title such as "BMX" that begins as a binary format does.
  const name = encoding ?? (bytes.subarray(0, 2).includes(0) ? 'utf-16' : 'utf-8');
  if (!/^utf-16/i.test(name)) return iconv.decode(bytes, name);
  if (bytes.length % 2 === 1) throw new Unreadable(null, phrase('file-is-cut'));
  // The decoder finds the byte order itself, which the detector gets wrong where there are few letters.
  return iconv.decode(bytes, 'utf-16');
}

/** The file within a form, as `curl -F` and browsers send it, whatever the `Content-Type` says. */
function withoutForm(body: Buffer): Buffer {
  const boundary = /^--([^\r\n]{1,70})\r\nContent-[\w-]+:/i.exec(body.toString('latin1', 0, 200))?.[1];
  if (!boundary) return body;
  try {
    const parts = [...parseMultipart(body, { boundary, maxParts: 1 })];
    return Buffer.concat(parts.flatMap(({ content }) => content));
  } catch (error) {
    if (!(error instanceof MultipartParseError)) throw error;
    throw new Unreadable(null, phrase('form-has-more'));
  }
}
