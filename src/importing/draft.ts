import { LIMITS, type JumpInput, type Label } from '../engine/index.js';
import { IMPORT_LIMITS } from './limits.js';
import { disagreement, type NamedCount } from './named-counts.js';
import { narrow, wholeNumber } from './numbers.js';
import type { Scalar } from './tree.js';
import { quoted, Unreadable } from './unreadable.js';
import type { Setting } from './vocabulary.js';

export interface FoundJump extends JumpInput {
  readonly line: number;
  /** Words for the cell that it starts on. */
  readonly label?: string;
}

export interface FoundLabel extends Label {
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
  readonly labels: FoundLabel[] = [];
  readonly counts: NamedCount[] = [];
  readonly measures: Partial<Record<Measure, Stated>> = {};
  /** Fields of our own format, as they were given. Their shape is not checked here. */
  readonly fields: Record<string, unknown> = {};
  /** The line of each of those, by JSON pointer. */
  readonly lines: Record<string, number> = {};
  /** Whether the file has a list of jumps or specials, so that having no jumps is what it means. */
  hasList = false;
  /** Each warning, with the first line that gave cause for it. */
  private readonly doubts = new Map<string, number>();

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

  /** Notes something that may be part of the board. */
  unread(part: string, line: number): void {
    this.warn(`${quoted(part)} was not read.`, line);
  }

  warn(doubt: string, line: number): void {
    if (!this.doubts.has(doubt)) this.doubts.set(doubt, line);
  }

  checkCounts(): void {
    for (const count of this.counts.slice(0, IMPORT_LIMITS.warnings)) {
      const doubt = disagreement(count, this.jumps);
      if (doubt) this.warn(doubt, count.line);
    }
  }

  /** In the order of the file. */
  warnings(): string[] {
    const told = [...this.doubts].sort(([, a], [, b]) => a - b).slice(0, IMPORT_LIMITS.warnings);
    const warnings = told.map(([doubt, line]) => `Line ${line}: ${doubt}`);
    const more = this.doubts.size - told.length;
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
