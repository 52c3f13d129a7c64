import type { TaskDto } from '../../../races/index.js';
import { phrase } from '../../../words/index.js';
import type { Paragraph, RaceContext, Wording } from './mail-context.js';
import { unlinkable } from './reader-words.js';

/** What the entrant is to do next, or why there is nothing to do. */
export type Step = 'waiting' | 'roll' | 'task' | 'pending' | 'finished' | 'over';

export function stepOf({ status, entry, task }: RaceContext): Step {
  if (status !== 'active') return status === 'waiting' ? 'waiting' : 'over';
  if (entry.finishedAt !== null) return 'finished';
  if (!task || task.gate === 'none') return 'roll';
  return task.status === 'pending' ? 'pending' : 'task';
}

/** How the race stands for the reader. */
export function raceStep(race: RaceContext): Pick<Wording, 'opening' | 'button'> {
  const { entry, task, place, entrants, startsAt, endsAt } = race;
  const standing = phrase(entry.finishedAt === null ? 'race-mail-place' : 'race-mail-finished', {
    cell: entry.cell,
    place,
    entrants,
  });
  const end = endsAt ? [phrase('race-mail-ends-at', { time: endsAt })] : [];
  const told = task ? taskTold(task) : [];
  const openings: Record<Step, Paragraph[]> = {
    waiting: [startsAt ? phrase('race-mail-starts-at', { time: startsAt }) : 'race-mail-starts', end],
    roll: [...told, [phrase('mail-dice-ready'), standing, ...end]],
    task: [
      ...told,
      entry.passesLeft > 0 && phrase('race-mail-passes', { passes: entry.passesLeft }),
      [standing, ...end],
    ],
    pending: ['race-mail-pending', ...told, [standing, ...end]],
    finished: [standing, ...told],
    over: [standing, 'race-mail-over'],
  };
  return { opening: openings[stepOf(race)], button: 'race-mail-button' };
}

/** A host can enter any address, so nothing that the host or a moderator wrote may become a link. */
export function noteTold(note: string | null): Paragraph {
  return note !== null && phrase('race-mail-note', { note: unlinkable(note) });
}

function taskTold({ cell, text, choices, status, note, answer }: TaskDto): Paragraph[] {
  return [
    status === 'rejected' && 'race-mail-send-again',
    noteTold(note),
    phrase('race-mail-task', { cell, text: unlinkable(text) }),
    ...(choices ?? []).map((choice) => phrase('race-mail-choice', { text: unlinkable(choice) })),
    answer !== null && phrase('race-mail-shown-answer', { answer: unlinkable(answer) }),
  ];
}
