import { labelOf, LIMITS, type Label } from '../engine/index.js';
import { phrase, type Cause } from '../words/index.js';
import type { Draft, FoundLabel } from './draft.js';
import { excerpt, Unreadable } from './unreadable.js';

/** Line ends within a spreadsheet's cell, and the marks of direction that a label may not hold. */
const GAPS = /[\s\p{Cc}]+/gu;
const DIRECTION_MARKS = /[\u202a-\u202e\u2066-\u2069]/gu;
/** A cell that only looks empty, as one pasted from a web page may. */
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\u{1d159}]*$/u;
const SHEET_ERROR = /^#(?:N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|ERROR!)$/;

export type PlacedLabel = Label & { readonly line: number };

/** The file's labels as plain lines. Those with no cell take the free cells in order, passing over the starts of jumps. */
export function placeLabels({ labels, jumps }: Draft): PlacedLabel[] {
  const taken = new Set([...jumps.map(({ from }) => from), ...labels.map(({ cell }) => cell)]);
  let last = 0;
  const nextFree = (): number => {
    do last++;
    while (taken.has(last));
    return last;
  };
  return labels
    .map(tidied)
    .filter(({ text }) => text !== '')
    .map((label) => ({ ...label, cell: label.cell ?? nextFree() }));
}

/** One label for each cell. One whose text or cell will not do is left out, with a warning. */
export function keptLabels(labels: readonly PlacedLabel[], size: number, draft: Draft): PlacedLabel[] {
  const kept = new Map<number, PlacedLabel>();
  for (const label of labels) {
    const { cell, text, line } = label;
    const earlier = kept.get(cell);
    if (earlier && JSON.stringify(labelOf(earlier)) === JSON.stringify(labelOf(label))) continue;

    const { length } = [...text];
    const facts = { ...excerpt(text), cell, length, most: LIMITS.labelText };
    if (length > LIMITS.labelText) draft.warn(phrase('label-too-long', facts), line);
    else if (cell < 1 || cell > size) draft.warn(phrase('label-has-no-cell', facts), line);
    else if (earlier) draft.warn(phrase('label-is-second', facts), line);
    else {
      refuseUnfitLists(label);
      kept.set(cell, label);
      const doubt = doubtOf(label);
      if (doubt) draft.warn(doubt, line);
    }
  }
  return [...kept.values()];
}

function refuseUnfitLists({ answers = [], choices, line }: PlacedLabel): void {
  if (answers.length > LIMITS.answers.max)
    throw new Unreadable(line, phrase('too-many-answers', { most: LIMITS.answers.max }));
  if (choices && (choices.length < LIMITS.choices.min || choices.length > LIMITS.choices.max))
    throw new Unreadable(line, phrase('choices-miscounted', { ...LIMITS.choices, count: choices.length }));
  const long = [...answers, ...(choices ?? [])].find((words) => [...words].length > LIMITS.answerText);
  if (long)
    throw new Unreadable(line, phrase('answer-too-long', { ...excerpt(long), most: LIMITS.answerText }));
}

function doubtOf({ text, answers = [], choices }: Label): Cause | undefined {
  const error = [text, ...answers, ...(choices ?? [])].find((words) => SHEET_ERROR.test(words));
  if (error) return phrase('label-has-error', { text: error });
  const isOffered = (answer: string): unknown =>
    choices?.some((choice) => choice.toLowerCase() === answer.toLowerCase());
  const isUnanswerable = choices && answers.length > 0 && !answers.some(isOffered);
  return isUnanswerable ? phrase('answer-not-offered', excerpt(text)) : undefined;
}

function tidied({ text, answers = [], choices = [], ...place }: FoundLabel): FoundLabel {
  const [right, offered] = [answers, choices].map((list) => list.map(oneLine).filter(Boolean));
  const hasChoices = !['', '-'].includes(offered.join(''));
  return { ...place, text: oneLine(text), answers: right, ...(hasChoices && { choices: offered }) };
}

function oneLine(written: string): string {
  const text = written.replace(DIRECTION_MARKS, '').replace(GAPS, ' ').trim();
  return BLANK.test(text) ? '' : text;
}
