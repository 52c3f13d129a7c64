import { isOver } from '../../../games/index.js';
import type { GameMail, Lines, MailContext, Wording } from './mail-context.js';
import { isAwaited, nameOf, nextStep, titleOf } from './phrases.js';
import { isInvited, resultWording, turnWording } from './play-mails.js';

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
      if (isOver(context.game)) return resultWording(context);
      if (isAwaited(context)) return turnWording(context);
      return { tag: 'You rolled', heading: 'The dice have fallen', ...nextStep(context) };
    },
  },
  accepted: {
    ...ANSWER,
    board: true,
    wording: (context) => {
      const { game, seat } = context;
      const wording = isAwaited(context)
        ? turnWording(context)
        : {
            tag: 'You are in',
            heading: `You are in, ${nameOf(game, seat?.seat ?? 0)}`,
            ...nextStep(context),
          };
      return { ...wording, opening: [`You have taken your seat in ${titleOf(game)}.`, ...wording.opening] };
    },
  },
  standing: {
    ...ANSWER,
    board: true,
    wording: (context) =>
      standingAfter(context, 'How things stand', 'Your reply played nothing', [
        isAwaited(context)
          ? 'It answered an earlier mail, and the game has moved on since.'
          : 'There is no turn for you to play just now.',
      ]),
  },
  'manual-dice': {
    ...ANSWER,
    wording: (context) =>
      standingAfter(context, 'Throw your dice', 'This game uses real dice', [
        'A reply cannot throw them, so nothing was played. Throw your own, and enter what they show on the game’s page.',
      ]),
  },
  help: {
    ...ANSWER,
    wording: (context) =>
      standingAfter(context, 'Help', 'Your reply was not understood', [
        'Nothing was changed. Only the first word that you write counts, and it has to stand above the quoted mail.',
        isInvited(context)
          ? 'That word can be “yes” or “no”.'
          : 'To play when it is your turn, make that word “roll”.',
      ]),
  },
} satisfies Record<string, GameMail>;

/** The address goes with the seat, so this one is never queued: see `GameMailer.acknowledgeDecline`. */
export function declineWording({ game }: Pick<MailContext, 'game'>): Wording {
  return {
    tag: 'Declined',
    heading: 'You have declined',
    opening: [
      `Your seat in ${titleOf(game)} is given up, and its link no longer works. You will hear no more of it.`,
    ],
    button: 'Watch the game',
  };
}

function standingAfter(context: MailContext, tag: string, heading: string, why: Lines): Wording {
  if (isInvited(context)) return { tag, heading, opening: why, button: 'Open the invitation' };
  const { opening, button } = isOver(context.game) ? resultWording(context) : nextStep(context);
  return { tag, heading, opening: [...why, ...opening], button };
}
