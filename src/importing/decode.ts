import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { MultipartParseError, parseMultipart } from '@remix-run/multipart-parser';
import { phrase, type Cause } from '../words/index.js';
import { excerpt, InDoubt, Unreadable } from './unreadable.js';

/** What a decoder puts in the place of bytes that are not valid. */
export const GARBLED = '\uFFFD';

const SIGNATURES: readonly (readonly [start: RegExp, cause: Cause])[] = [
  [/^ÐÏ\p{Cc}à/u, phrase('file-is-archive')],
  [/^%PDF|^.PNG|^ÿØÿ|^GIF8/u, phrase('file-is-picture')],
  [/^\{\\rtf/, phrase('file-is-rich-text')],
];

/** A file's text, with `\n` for every line end and each line where it was. No encoding is ever guessed. */
export function decode(bytes: Buffer, charset = 'utf-8'): string {
  const signature = SIGNATURES.find(([start]) => start.test(bytes.toString('latin1', 0, 8)));
  if (signature) throw new Unreadable(null, signature[1]);

  const text = new TextDecoder(getBOMEncoding(bytes) ?? charset)
    .decode(bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/^\uFEFF/gm, '')
    .replace(/^```\w* *$/gm, '');

  if (text.slice(0, 2).includes('\0')) throw new InDoubt('charset', null, phrase('file-lacks-mark'));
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

export function wrongCharset(text: string, line: number): InDoubt {
  return new InDoubt('charset', line, phrase('charset-needed', excerpt(text)));
}

/** The file within a form, as `curl -F` and browsers send it, whatever the `Content-Type` says. */
export function withoutForm(body: Buffer): Buffer {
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
