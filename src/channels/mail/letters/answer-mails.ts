import { isOver } from '../../../games/index.js';
import { phrase } from '../../../words/index.js';
import type { Letter } from './letter.js';
import {
  isAwaited,
  isInvited,
  type GameMail,
  type MailContext,
  type Paragraph,
  type Wording,
} from './mail-context.js';
import { nextStep } from './next-step.js';
import { resultWording, turnWording } from './play-mails.js';
import { stepOf } from './race-step.js';

const ANSWER = {
  pace: 'answer',
  holds: ({ seat }: MailContext): boolean => seat !== null && seat.name !== null,
} as const;

/** The mail that answers a reply. */
export const ANSWER_MAILS = {
  rolled: {
    ...ANSWER,
    event: 'seat.replied',
    board: true,
    wording: (context) => {
      const wording = isOver(context.game) ? resultWording(context) : afterAct(context, 'rolled');
      return { ...wording, opening: [...wordsPosted(context), ...wording.opening] };
    },
  },
  accepted: {
    ...ANSWER,
    board: true,
    wording: (context) => {
      const wording = afterAct(context, 'accepted');
      const notPosted = context.cause.said?.heldBack === true && 'answer-invitation-not-posted';
      return { ...wording, opening: ['answer-accepted', notPosted, ...wording.opening] };
    },
  },
  standing: {
    ...ANSWER,
    board: true,
    wording: (context) =>
      didNothing(context, 'standing', [
        mayAct(context) ? 'answer-earlier-mail' : 'answer-no-turn',
        ...wordsPosted(context),
      ]),
  },
  'say-done': {
    ...ANSWER,
    board: true,
    wording: (context) =>
      didNothing(context, 'help', [
        phrase('race-mail-say-done', { isQuestion: context.race?.task?.gate === 'answer' }),
        ...wordsPosted(context),
      ]),
  },
  'too-soon': {
    ...ANSWER,
    board: true,
    wording: (context) => didNothing(context, 'help', ['race-mail-too-soon']),
  },
  'manual-dice': {
    ...ANSWER,
    wording: (context) => didNothing(context, 'dice', ['answer-manual-dice', ...wordsPosted(context)]),
  },
  help: {
    pace: 'answer',
    holds: isInvited,
    wording: (context) => didNothing(context, 'help', ['answer-yes-or-no']),
  },
  'say-roll': {
    ...ANSWER,
    wording: (context) => didNothing(context, 'help', ['answer-say-roll']),
  },
  misdirected: {
    ...ANSWER,
    wording: (context) => didNothing(context, 'help', ['answer-misdirected']),
  },
  stopped: {
    ...ANSWER,
    confirmsStop: true,
    wording: () => ({
      tag: 'answer-stopped-tag',
      heading: 'answer-stopped-heading',
      opening: ['answer-stopped'],
      button: 'answer-stopped-button',
    }),
  },
} satisfies Record<string, GameMail>;

/** The address goes with the seat, so this one is never queued: see `GameMailer.acknowledgeDecline`. */
export const DECLINE_WORDING: Wording = {
  tag: 'answer-declined-tag',
  heading: 'answer-declined-heading',
  opening: ['answer-declined'],
  button: 'answer-declined-button',
};

/** Only what a reply can do just now is offered. */
export function replyOffer(context: MailContext, address: string): Letter['reply'] {
  const { words, game, race } = context;
  const kind = isInvited(context) ? 'yes' : race && stepOf(race) === 'task' ? 'done' : 'roll';
  if (kind === 'roll' && (!mayAct(context) || game.dice.source === 'manual')) return undefined;
  const word = encodeURIComponent(words.t(`reply-offer-${kind}-word`));
  return {
    offer: words.t(`reply-offer-${kind === 'done' && race?.task?.gate === 'answer' ? 'answer' : kind}`),
    tips: kind === 'roll' && !race ? [words.t('reply-offer-talk')] : [],
    button: {
      label: words.t(`reply-offer-${kind}-button`),
      url: `mailto:${address}?subject=${word}&body=${word}`,
    },
  };
}

function mayAct(context: MailContext): boolean {
  return context.race ? ['roll', 'task'].includes(stepOf(context.race)) : isAwaited(context);
}

function afterAct(context: MailContext, act: 'rolled' | 'accepted'): Wording {
  if (isAwaited(context)) return turnWording(context);
  const heading = phrase(`answer-${act}-heading`, { name: context.seat?.name ?? '' });
  return { tag: `answer-${act}-tag`, heading, ...nextStep(context) };
}

/** Says first that the reply did nothing, then why, and then how things stand. */
function didNothing(context: MailContext, kind: 'standing' | 'dice' | 'help', why: Paragraph[]): Wording {
  const { game, race, seat } = context;
  const tag = `answer-${kind}-tag` as const;
  const heading = seat?.accepted && !race ? 'answer-played-nothing' : 'answer-changed-nothing';
  if (isInvited(context)) return { tag, heading, opening: why, button: 'mail-invitation-button' };
  if (seat?.accepted === false) {
    const wasLeftOut = game.state.pieces[seat.seat].status !== 'playing';
    const opening = [wasLeftOut ? 'answer-began-without-you' : 'answer-called-off'] as const;
    return { tag: 'answer-late-tag', heading, opening, button: 'answer-declined-button' };
  }
  const { opening, button } = isOver(game) && !race ? resultWording(context) : nextStep(context);
  return { tag, heading, opening: [...why, ...opening], button };
}

export function wordsPosted({ cause: { said }, posted, race }: MailContext): Paragraph[] {
  if (race) return [said?.heldBack === true && 'race-mail-not-kept'];
  if (posted)
    return [
      phrase('answer-posted', { text: posted.text }),
      said?.heldBack === true && 'answer-rest-not-posted',
    ];
  return [said?.key ? 'answer-not-posted-again' : said?.heldBack === true && 'answer-not-posted'];
}
