import { isOver } from '../../../games/index.js';
import type { GameMail, Lines, Occasion, Wording } from './occasion.js';
import { isAwaited, nameOf, nextStep, titleOf } from './phrases.js';
import { isInvited, resultWording, turnWording } from './play-mails.js';

const ANSWER = {
  pace: 'answer',
  holds: ({ seat }: Occasion): boolean => seat !== null && seat.name !== null,
} as const;

/** The mail that answers a reply. */
export const ANSWER_MAILS = {
  rolled: {
    ...ANSWER,
    event: 'seat.replied',
    board: true,
    wording: (occasion) => {
      if (isOver(occasion.game)) return resultWording(occasion);
      if (isAwaited(occasion)) return turnWording(occasion);
      return { tag: 'You rolled', heading: 'The dice have fallen', ...nextStep(occasion) };
    },
  },
  accepted: {
    ...ANSWER,
    board: true,
    wording: (occasion) => {
      const { game, seat } = occasion;
      const wording = isAwaited(occasion)
        ? turnWording(occasion)
        : {
            tag: 'You are in',
            heading: `You are in, ${nameOf(game, seat?.seat ?? 0)}`,
            ...nextStep(occasion),
          };
      return { ...wording, opening: [`You have taken your seat in ${titleOf(game)}.`, ...wording.opening] };
    },
  },
  standing: {
    ...ANSWER,
    board: true,
    wording: (occasion) =>
      standingAfter(occasion, 'How things stand', 'Your reply played nothing', [
        isAwaited(occasion)
          ? 'It answered an earlier mail, and the game has moved on since.'
          : 'There is no turn for you to play just now.',
      ]),
  },
  'manual-dice': {
    ...ANSWER,
    wording: (occasion) =>
      standingAfter(occasion, 'Throw your dice', 'This game uses real dice', [
        'A reply cannot throw them, so nothing was played. Throw your own, and enter what they show on the game’s page.',
      ]),
  },
  help: {
    ...ANSWER,
    wording: (occasion) =>
      standingAfter(occasion, 'Help', 'Your reply was not understood', [
        'Nothing was changed. Only the first word that you write counts, and it has to stand above the quoted mail.',
        isInvited(occasion)
          ? 'That word can be “yes” or “no”.'
          : 'To play when it is your turn, make that word “roll”.',
      ]),
  },
} satisfies Record<string, GameMail>;

/** The address goes with the seat, so this one is never queued: see `GameMailer.acknowledgeDecline`. */
export function declineWording({ game }: Pick<Occasion, 'game'>): Wording {
  return {
    tag: 'Declined',
    heading: 'You have declined',
    opening: [
      `Your seat in ${titleOf(game)} is given up, and its link no longer works. You will hear no more of it.`,
    ],
    button: 'Watch the game',
  };
}

function standingAfter(occasion: Occasion, tag: string, heading: string, why: Lines): Wording {
  if (isInvited(occasion)) return { tag, heading, opening: why, button: 'Open the invitation' };
  const { opening, button } = isOver(occasion.game) ? resultWording(occasion) : nextStep(occasion);
  return { tag, heading, opening: [...why, ...opening], button };
}
