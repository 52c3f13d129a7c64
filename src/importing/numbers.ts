import { phrase } from '../words/index.js';
import type { Scalar } from './tree.js';
import { excerpt, Unreadable } from './unreadable.js';

/** Full-width digits and punctuation as their ASCII twins. NFKC would also turn 4² into 42. */
export function narrow(text: string): string {
  return text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
}

/** A whole number in any spelling that leaves no doubt: 14, "14", 14.0, 14,0 or 1.4E+01. */
export function wholeNumber(value: Scalar): number | undefined {
  if (typeof value !== 'string') return Number.isSafeInteger(value) ? Number(value) : undefined;
  const text = narrow(value).trim();
  // One or a thousand, by where the file was written.
  if (/^1[.,]000$/.test(text)) return undefined;
  const isNumber = /^[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$/i.test(text);
  return isNumber ? wholeNumber(Number(text.replace(',', '.'))) : undefined;
}

export function cellNumber(value: Scalar, line: number): number {
  const cell = wholeNumber(value);
  if (cell !== undefined) return cell;
  if (value === null || value === '') throw lacksACell(line);
  throw new Unreadable(line, phrase('not-a-cell', excerpt(value)));
}

export function lacksACell(line: number): Unreadable {
  return new Unreadable(line, phrase('jump-lacks-cell'));
}
