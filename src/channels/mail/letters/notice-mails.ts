import { isOver, isRefused, seatStatusOf, type Game } from '../../../games/index.js';
import { isolated } from '../../../words/index.js';
import type { GameMail, MailContext } from './mail-context.js';
import { deadlineRule, isReadByHost, nameOf, namesOf, nextStep, playBy, timeIn, titleOf } from './phrases.js';

const START_WITHOUT = 'invite someone else, or start without them';

/** The mail that tells of what someone else did, or of what went wrong. */
export const NOTICE_MAILS = {
  declined: {
    event: 'seat.declined',
    pace: 'spaced',
    holds: forHost(({ game, about }) => game.status === 'waiting' && about?.kind === 'open'),
    wording: ({ game, about }) => ({
      tag: 'Declined',
      heading: `${isolated(about?.declined?.name ?? 'A player')} has declined`,
      opening: [`Their seat in ${titleOf(game)} is open. You can ${START_WITHOUT}.`],
      button: 'Open the game',
    }),
  },
  joined: {
    event: 'seat.joined',
    pace: 'spaced',
    holds: forHost(({ game, about }) => !isOver(game) && about?.accepted === true),
    wording: (context) => ({
      tag: 'Joined',
      heading: `${nameOfAbout(context)} has joined`,
      opening: [
        `They took an open seat in ${titleOf(context.game)}.`,
        context.game.status === 'active' ? 'The game has begun.' : 'It starts once every seat is taken.',
      ],
      button: 'Open the game',
    }),
  },
  unanswered: {
    event: 'seat.unanswered',
    holds: forHost(({ game }) => game.status === 'waiting' && unansweredSeats(game).length > 0),
    wording: ({ game }) => ({
      tag: 'No answer',
      heading: `Still waiting for ${namesOf(game, unansweredSeats(game))}`,
      opening: [
        `The invitation to ${titleOf(game)} has had no answer for three days. You can send it again, ${START_WITHOUT}.`,
      ],
      button: 'Open the game',
    }),
  },
  'mail-failed': {
    event: 'seat.mail-failed',
    holds: forHost(isUnreached),
    wording: (context) => ({
      tag: 'Mail failed',
      heading: `Mail does not reach ${nameOfAbout(context)}`,
      opening: [
        `A mail about ${titleOf(context.game)} could not be delivered to ${context.about?.email}.`,
        mayCorrect(context)
          ? 'Check the address with them: you can correct it on the game’s page.'
          : 'The address stays, since it can be replaced only if a mail server says that it does not exist while the seat is in the game. The next mail will be tried as usual.',
      ],
      button: mayCorrect(context) ? 'Correct the address' : 'Open the game',
    }),
  },
  'address-failed': {
    event: 'seat.address-failed',
    holds: forHost((context) => isUnreached(context) && mayCorrect(context)),
    wording: (context) => ({
      tag: 'Mail failed',
      heading: `The new address for ${nameOfAbout(context)} does not work`,
      opening: [
        `Mail about ${titleOf(context.game)} could not be delivered to it, or its owner wants none, so the change is cancelled. You can give another address on the game’s page.`,
      ],
      button: 'Correct the address',
    }),
  },
  'address-changed': {
    event: 'seat.address-changed',
    pace: 'spaced',
    holds: (context) => !isReadByHost(context) && isInGame(context),
    wording: (context) => ({
      tag: 'New address',
      heading: `The host has given a new address for ${nameOfAbout(context)}`,
      opening: [
        `Mail about ${titleOf(context.game)} did not reach the old one. The seat passes to the new address once the link that was mailed there is used.`,
        context.seat === context.about
          ? 'If the new address is not yours, open the game with the link in this mail, which cancels the change.'
          : 'Until then the old link works, and using it cancels the change.',
      ],
      button: 'Open the game',
    }),
  },
  forfeited: {
    event: 'seat.forfeited',
    board: true,
    holds: ({ seat }) => seat !== null && seat.name !== null,
    wording: (context) => ({
      tag: 'Out of time',
      heading: `${context.seat?.kind === 'guest' ? `${nameOfAbout(context)} is` : 'You are'} out of the game`,
      opening: [
        `The deadline in ${titleOf(context.game)} was missed, and under its rules that ends a player’s game.`,
      ],
      button: 'See the game',
    }),
  },
  removed: {
    event: 'seat.removed',
    sentTo: 'former-player',
    countsAsInvitation: true,
    holds: ({ game, cause }) => game.seats.every(({ playerId }) => playerId !== cause.playerId),
    wording: ({ game }) => ({
      tag: 'Seat taken back',
      heading: 'The host has taken back your seat',
      opening: [`You are no longer in ${titleOf(game)}, and will hear no more of it.`],
      button: 'Start a game of your own',
      path: '/',
    }),
  },
  'deadline-changed': {
    event: 'game.deadline-changed',
    pace: 'spaced',
    holds: (context) => !isReadByHost(context) && isInGame(context),
    wording: (context) => {
      const { game } = context;
      return {
        tag: 'Deadline',
        heading: `The host has ${game.deadline ? 'changed' : 'lifted'} the deadline`,
        opening: [
          game.deadline
            ? deadlineRule(game, game.deadline)
            : `You can take as long as you like in ${titleOf(game)}.`,
          playBy(context),
        ],
        button: 'Open the game',
      };
    },
  },
  'host-left': {
    event: 'game.host-left',
    holds: (context) => !isReadByHost(context) && isInGame(context),
    wording: (context) => {
      const { game } = context;
      return {
        tag: 'No host',
        heading: game.hostId === null ? 'The host has deleted their account' : 'The host has left the game',
        opening: [
          'The game goes on without a host. It has a deadline, so that it can end by itself.',
          ...(game.deadline ? [deadlineRule(game, game.deadline), playBy(context)] : []),
        ],
        button: 'Open the game',
      };
    },
  },
  paused: {
    event: 'game.paused',
    pace: 'spaced',
    holds: (context) => isInGame(context) && context.game.pause !== null,
    wording: (context) => {
      const { game, now } = context;
      return {
        tag: 'Paused',
        heading: `${whoDidIt(context)} paused the game`,
        opening: [
          `No deadline runs in ${titleOf(game)} until ${timeIn(game, game.pause?.until ?? now)}, and nobody is reminded. It can still be played.`,
        ],
        button: 'Open the game',
      };
    },
  },
  resumed: {
    event: 'game.resumed',
    pace: 'spaced',
    holds: (context) => isInGame(context) && context.game.pause === null,
    wording: (context) => ({ tag: 'Resumed', heading: 'The pause is over', ...nextStep(context) }),
  },
  rematch: {
    event: 'game.rematch-requested',
    holds: (context) => !isOwnDoing(context),
    wording: (context) => ({
      tag: 'Rematch',
      heading: `${whoDidIt(context)} asked for a rematch`,
      opening: [
        `It has the board and the rules of ${titleOf(context.game)}.`,
        isReadByHost(context)
          ? 'You host it, and it starts once the others have accepted.'
          : 'Your invitation comes in a mail of its own.',
      ],
      button: isReadByHost(context) ? 'Open the rematch' : 'Open the last game',
      ...(isReadByHost(context) && { path: `/play/${context.game.rematchId}` }),
    }),
  },
} satisfies Record<string, GameMail>;

/** The job names the seat that the host had, where someone else may sit by the time that the mail leaves. */
function forHost(holds: GameMail['holds']): GameMail['holds'] {
  return (context) => isReadByHost(context) && holds(context);
}

function isUnreached({ game, about }: MailContext): boolean {
  return (
    !isOver(game) &&
    about !== null &&
    about.email !== null &&
    ['failed', 'refused'].includes(about.mail.state)
  );
}

function mayCorrect({ game, about }: MailContext): boolean {
  return about !== null && seatStatusOf(game, about) !== 'left' && (isRefused(about.mail) || !about.accepted);
}

function nameOfAbout({ game, about }: MailContext): string {
  return nameOf(game, about?.seat ?? 0);
}

/** An event that names no seat is the host's doing. */
function isOwnDoing(context: MailContext): boolean {
  return context.about ? context.about === context.seat : isReadByHost(context);
}

function whoDidIt(context: MailContext): string {
  if (isOwnDoing(context)) return 'You have';
  return `${context.about ? nameOfAbout(context) : 'The host'} has`;
}

function isInGame(context: MailContext): boolean {
  const { game, seat } = context;
  return (
    !isOver(game) && (isReadByHost(context) || (seat !== null && seatStatusOf(game, seat) === 'playing'))
  );
}

/** The seats whose three days are up. */
function unansweredSeats(game: Game): number[] {
  return game.seats
    .filter((seat) => seatStatusOf(game, seat) === 'invited' && seat.answerBy === null)
    .map(({ seat }) => seat);
}
