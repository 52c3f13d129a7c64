import type { SubmitTaskDto, TaskDto } from '../../../races/index.js';
import { withoutSecrets } from '../../../access/index.js';

const ANSWER = /^.{0,200}/u;
/** A link ends before the punctuation of its sentence, and before a bracket that it did not open. */
const LINK = /https:\/\/(?:[^\s<>()"\p{C}]|\([^\s()\p{C}]*\))+(?<![.,;:!?'’”])/iu;

/** What the words after "done" send to a task: their first line as an answer, or all of them as proof. */
export function submissionOf(words: string, { gate, turn }: TaskDto): SubmitTaskDto {
  // A mail program may have broken a token over two lines.
  const unbroken = words.replaceAll('\n', ' ');
  const safe = withoutSecrets(unbroken);
  const text = safe === unbroken ? words : safe;
  if (gate === 'answer') return { turn, answer: ANSWER.exec(text)?.[0] ?? '' };
  const url = LINK.exec(text)?.[0];
  return { turn, ...(text && { text }), ...(url && URL.canParse(url) && { url }) };
}
