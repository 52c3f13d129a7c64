import type { GameEvent } from '../../../games/index.js';
import type { Submission } from '../../../races/index.js';
import { phrase } from '../../../words/index.js';
import { wordsPosted } from './answer-mails.js';
import {
  nameOf,
  type GameMail,
  type MailContext,
  type Paragraph,
  type RaceContext,
  type Wording,
} from './mail-context.js';
import { noteTold, raceStep, stepOf } from './race-step.js';
import { unlinkable } from './reader-words.js';

type EntrantContext = MailContext & { readonly race: RaceContext };

interface RaceMail extends Pick<GameMail, 'pace'> {
  readonly holds?: (context: EntrantContext) => boolean;
  /** Its opening comes before how things stand, and its tag and heading replace those of the reader's step. */
  readonly news?: (context: EntrantContext) => Partial<Wording>;
}

/** The mail that takes an entrant through a race. `raceMailOf` says which events cause it. */
export const RACE_MAILS = {
  'race-entered': raceMail({
    holds: ({ race }) => race.status !== 'finished',
    news: ({ game, race, hostName }) => ({
      tag: 'race-mail-entered-tag',
      heading: phrase('race-mail-entered-heading', { host: hostName ?? '' }),
      opening: [
        phrase('race-mail-entered', { name: nameOf(game, 0), race: game.name ?? '' }),
        phrase('race-mail-gate', { gate: race.gate }),
        'race-mail-entered-stop',
      ],
    }),
  }),
  'race-started': raceMail({
    holds: isCurrent,
    news: () => ({ tag: 'race-mail-started-tag', heading: 'race-mail-started-heading' }),
  }),
  'race-task': raceMail({ pace: 'capped', holds: (context) => isCurrent(context) && !!context.race.task }),
  'race-reviewed': raceMail({ pace: 'capped', holds: isCurrent, news: ({ race }) => verdictTold(race) }),
  'race-finished': raceMail({ news: ({ race }) => ({ opening: verdictTold(race).opening }) }),
  'race-ended': raceMail({
    // The mail of the finish that ended the race has said so.
    holds: ({ race: { entry, endedAt } }) => entry.finishedAt !== endedAt?.getTime(),
  }),
  'race-replied': raceMail({
    pace: 'answer',
    news: (context) => {
      const { opening, ...tagged } = verdictTold(context.race);
      return {
        ...tagged,
        opening: [proofKept(context.race.submission), ...opening, ...wordsPosted(context)],
      };
    },
  }),
} satisfies Record<string, GameMail>;

/** The one mail that tells an entrant of a commit's events. What they did on the page needs none, unless it opened a task. */
export function raceMailOf(events: readonly GameEvent[]): keyof typeof RACE_MAILS | undefined {
  const types = new Set(events.map(({ type }) => type));
  if (types.has('seat.replied')) return 'race-replied';
  if (types.has('race.ended')) return 'race-ended';
  if (types.has('entrant.finished')) return 'race-finished';
  if (types.has('task.reviewed') || events.some(({ about }) => about?.status === 'closed'))
    return 'race-reviewed';
  if (types.has('task.opened')) return 'race-task';
  if (types.has('race.started')) return 'race-started';
  return types.has('game.invited') ? 'race-entered' : undefined;
}

function raceMail({ pace, holds, news }: RaceMail): GameMail {
  return {
    ...(pace && { pace }),
    board: true,
    holds: ({ race, ...context }) =>
      !!race && !!context.seat?.email && (holds?.({ race, ...context }) ?? true),
    wording: (context) => {
      const { game, race } = context as EntrantContext;
      const { opening = [], ...titles } = news?.(context as EntrantContext) ?? {};
      const [step, standing] = [stepOf(race), raceStep(race)];
      return {
        tag: phrase('race-mail-tag', { step: step === 'roll' && race.task ? 'task' : step }),
        heading: phrase('race-mail-heading', { step, name: nameOf(game, 0) }),
        ...titles,
        opening: [...opening, ...standing.opening],
        button: standing.button,
      };
    },
  };
}

/** The race is still on, and the entrant has not rolled since. */
function isCurrent({ race, game, cause }: EntrantContext): boolean {
  return race.status === 'active' && game.state.nextTurn === cause.nextTurn;
}

function proofKept(submission: Submission | undefined): Paragraph {
  if (submission?.answer !== null) return null;
  const { cell, text } = submission;
  return text ? phrase('race-mail-proof', { cell, text }) : phrase('race-mail-no-proof', { cell });
}

/** A rejection is told with the task, which is open again. */
function verdictTold(race: RaceContext): Pick<Wording, 'opening'> & Partial<Pick<Wording, 'tag'>> {
  if (!race.submission) return { opening: [] };
  const { status, cell, answer, note } = race.submission;
  const tagged = (kind: 'approved' | 'rejected' | 'correct' | 'wrong'): Partial<Pick<Wording, 'tag'>> =>
    race.entry.finishedAt === null ? { tag: `race-mail-${kind}-tag` } : {};
  switch (status) {
    case 'approved':
      return { ...tagged(status), opening: [phrase('race-mail-approved', { cell }), noteTold(note)] };
    case 'rejected':
      return { ...tagged(status), opening: [] };
    case 'correct':
    case 'wrong':
      return {
        ...tagged(status),
        opening: [phrase(`race-mail-${status}`, { answer: unlinkable(answer ?? '') })],
      };
    default:
      return { opening: [status === 'closed' && phrase('race-mail-closed', { cell })] };
  }
}
