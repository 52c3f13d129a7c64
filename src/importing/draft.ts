import { LIMITS, type JumpInput, type Label } from '../engine/index.js';
import { phrase, type Cause } from '../words/index.js';
import { IMPORT_LIMITS } from './limits.js';
import { disagreement, type NamedCount } from './named-counts.js';
import { narrow, wholeNumber } from './numbers.js';
import type { Scalar } from './tree.js';
import { excerpt, Unreadable } from './unreadable.js';
import type { Setting } from './vocabulary.js';

export interface FoundJump extends JumpInput {
  readonly line: number;
}

export interface FoundLabel extends Omit<Label, 'cell'> {
  /** With none, it takes the next free cell. */
  readonly cell?: number;
  readonly line: number;
}

export interface Stated {
  readonly value: number;
  readonly line: number;
}

/** Something that was left out of a file, or decided for its sender. */
export interface Warning extends Cause {
  readonly line?: number;
}

export function withLine({ line, ...fault }: Warning): Cause {
  return line === undefined ? fault : phrase('at-line', { line, fault });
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
  private readonly doubts = new Map<string, Warning>();

  add(jump: FoundJump): void {
    if (this.jumps.push(jump) > LIMITS.size.max)
      throw new Unreadable(jump.line, phrase('too-many-jumps', { most: LIMITS.size.max }));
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
    this.warn(phrase('part-unread', excerpt(part)), line);
  }

  warn(doubt: Cause, line?: number): void {
    const key = JSON.stringify(doubt);
    if (!this.doubts.has(key)) this.doubts.set(key, { line, ...doubt });
  }

  /** All the text that would become part of the board. */
  keptWords(): { words: string; line: number }[] {
    const ofFields = Object.entries(this.fields).map(([field, value]) => ({
      words: typeof value === 'string' ? value : JSON.stringify(value),
      line: this.lines[`/${field}`],
    }));
    const ofLabels = this.labels.flatMap(({ text, answers = [], choices = [], line }) =>
      [text, ...answers, ...choices].map((words) => ({ words, line })),
    );
    return [...ofLabels, ...ofFields];
  }

  checkCounts(): void {
    for (const count of this.counts.slice(0, IMPORT_LIMITS.warnings)) {
      const doubt = disagreement(count, this.jumps);
      if (doubt) this.warn(doubt, count.line);
    }
  }

  /** In the order of the file. */
  warnings(): Warning[] {
    const told = [...this.doubts.values()]
      .sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
      .slice(0, IMPORT_LIMITS.warnings);
    const count = this.doubts.size - told.length;
    return count > 0 ? [...told, phrase('more-parts-unread', { count })] : told;
  }

  private measure(measure: Measure, given: Scalar, line: number): void {
    const value = wholeNumber(given);
    if (value === undefined || value < 1)
      throw new Unreadable(line, phrase('measure-invalid', { ...excerpt(given), measure }));
    const earlier = this.measures[measure];
    if (earlier && earlier.value !== value)
      throw new Unreadable(
        line,
        phrase('measure-differs', { measure, line: earlier.line, earlier: earlier.value, value }),
      );
    this.measures[measure] = { value, line };
  }
}
