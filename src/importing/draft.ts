import { LIMITS, type JumpInput } from '../engine/index.js';
import { IMPORT_LIMITS } from './limits.js';
import { narrow, wholeNumber } from './numbers.js';
import type { Scalar } from './tree.js';
import { quoted, Unreadable } from './unreadable.js';
import type { Setting } from './vocabulary.js';

export interface FoundJump extends JumpInput {
  readonly line: number;
}

export interface Stated {
  readonly value: number;
  readonly line: number;
}

type Measure = Extract<Setting, 'size' | 'rows' | 'columns'>;

/** What has been read of a file so far. Every kind of input fills one in. */
export class Draft {
  readonly jumps: FoundJump[] = [];
  readonly measures: Partial<Record<Measure, Stated>> = {};
  /** Fields of our own format, as they were given. Their shape is not checked here. */
  readonly fields: Record<string, unknown> = {};
  /** The line of each of those, by JSON pointer. */
  readonly lines: Record<string, number> = {};
  /** Whether the file has a list of jumps or specials, so that having no jumps is what it means. */
  hasList = false;
  private readonly unreadParts = new Map<string, number>();

  add(jump: FoundJump): void {
    if (this.jumps.push(jump) > LIMITS.size.max)
      throw new Unreadable(
        jump.line,
        `There are more jumps than the largest board has cells (${LIMITS.size.max}).`,
      );
  }

  set(setting: Setting, value: Scalar, line: number): void {
    if (value === null || value === '') return setting === 'size' ? this.unread('size', line) : undefined;
    if (setting === 'name' || setting === 'edges' || setting === 'chains') {
      this.fields[setting] = String(value);
      this.lines[`/${setting}`] = line;
      return;
    }
    const sides = setting === 'size' && /^(\d{1,4}) ?[x×] ?(\d{1,4})$/i.exec(narrow(String(value)));
    if (!sides) return this.measure(setting, value, line);
    this.measure('rows', sides[1], line);
    this.measure('columns', sides[2], line);
  }

  /** Notes something that may be part of the board. Each is told once, at its first line. */
  unread(part: string, line: number): void {
    const shown = quoted(part);
    if (!this.unreadParts.has(shown)) this.unreadParts.set(shown, line);
  }

  unreadWarnings(): string[] {
    const told = [...this.unreadParts].slice(0, IMPORT_LIMITS.warnings);
    const warnings = told.map(([part, line]) => `Line ${line}: ${part} was not read.`);
    const more = this.unreadParts.size - told.length;
    return more > 0 ? [...warnings, `${more} more parts of the file were not read.`] : warnings;
  }

  private measure(measure: Measure, given: Scalar, line: number): void {
    const value = wholeNumber(given);
    if (value === undefined || value < 1)
      throw new Unreadable(line, `The ${measure} must be a whole number above 0, not ${quoted(given)}.`);
    const earlier = this.measures[measure];
    if (earlier && earlier.value !== value)
      throw new Unreadable(
        line,
        `Line ${earlier.line} gave the ${measure} as ${earlier.value}, not ${value}.`,
      );
    this.measures[measure] = { value, line };
  }
}
