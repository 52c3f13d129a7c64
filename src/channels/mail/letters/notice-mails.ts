import { isOver, seatStatusOf, type Game } from '../../../games/index.js';
import { isolated } from '../../../words/index.js';
import type { GameMail, Occasion } from './occasion.js';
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
    wording: (occasion) => ({
      tag: 'Joined',
      heading: `${nameOfAbout(occasion)} has joined`,
      opening: [
        `They took an open seat in ${titleOf(occasion.game)}.`,
        occasion.game.status === 'active' ? 'The game has begun.' : 'It starts once every seat is taken.',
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
    wording: (occasion) => ({
      tag: 'Mail failed',
      heading: `Mail does not reach ${nameOfAbout(occasion)}`,
      opening: [
        `A mail about ${titleOf(occasion.game)} could not be delivered to ${occasion.about?.email}.`,
        mayCorrect(occasion)
          ? 'Check the address with them: you can correct it on the game’s page.'
          : 'The address stays, since it can be replaced only if a mail server refuses it for good while the seat is in the game. The next mail will be tried as usual.',
      ],
      button: mayCorrect(occasion) ? 'Correct the address' : 'Open the game',
    }),
  },
  'address-failed': {
    event: 'seat.address-failed',
    holds: forHost((occasion) => isUnreached(occasion) && mayCorrect(occasion)),
    wording: (occasion) => ({
      tag: 'Mail failed',
      heading: `The new address for ${nameOfAbout(occasion)} does not work`,
      opening: [
        `Mail about ${titleOf(occasion.game)} could not be delivered to it, or its owner wants none, so the change is cancelled. You can give another address on the game’s page.`,
      ],
      button: 'Correct the address',
    }),
  },
  'address-changed': {
    event: 'seat.address-changed',
    pace: 'spaced',
    holds: (occasion) => !isReadByHost(occasion) && isInGame(occasion),
    wording: (occasion) => ({
      tag: 'New address',
      heading: `The host has given a new address for ${nameOfAbout(occasion)}`,
      opening: [
        `Mail about ${titleOf(occasion.game)} did not reach the old one. The seat passes to the new address once the link that was mailed there is used.`,
        occasion.seat === occasion.about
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
    wording: (occasion) => ({
      tag: 'Out of time',
      heading: `${occasion.seat?.kind === 'guest' ? `${nameOfAbout(occasion)} is` : 'You are'} out of the game`,
      opening: [
        `The deadline in ${titleOf(occasion.game)} was missed, and under its rules that ends a player’s game.`,
      ],
      button: 'See the game',
    }),
  },
  removed: {
    event: 'seat.removed',
    outsider: 'former-player',
    unasked: true,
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
    holds: (occasion) => !isReadByHost(occasion) && isInGame(occasion),
    wording: (occasion) => {
      const { game } = occasion;
      return {
        tag: 'Deadline',
        heading: `The host has ${game.deadline ? 'changed' : 'lifted'} the deadline`,
        opening: [
          game.deadline
            ? deadlineRule(game, game.deadline)
            : `You can take as long as you like in ${titleOf(game)}.`,
          playBy(occasion),
        ],
        button: 'Open the game',
      };
    },
  },
  'host-left': {
    event: 'game.host-left',
    holds: (occasion) => !isReadByHost(occasion) && isInGame(occasion),
    wording: (occasion) => {
      const { game } = occasion;
      return {
        tag: 'No host',
        heading: game.hostId === null ? 'The host has deleted their account' : 'The host has left the game',
        opening: [
          'The game goes on without a host. It has a deadline, so that it can end by itself.',
          ...(game.deadline ? [deadlineRule(game, game.deadline), playBy(occasion)] : []),
        ],
        button: 'Open the game',
      };
    },
  },
  paused: {
    event: 'game.paused',
    pace: 'spaced',
    holds: (occasion) => isInGame(occasion) && occasion.game.pause !== null,
    wording: (occasion) => {
      const { game, now } = occasion;
      return {
        tag: 'Paused',
        heading: `${whoDidIt(occasion)} paused the game`,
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
    holds: (occasion) => isInGame(occasion) && occasion.game.pause === null,
    wording: (occasion) => ({ tag: 'Resumed', heading: 'The pause is over', ...nextStep(occasion) }),
  },
  rematch: {
    event: 'game.rematch-requested',
    holds: (occasion) => !isOwnDoing(occasion),
    wording: (occasion) => ({
      tag: 'Rematch',
      heading: `${whoDidIt(occasion)} asked for a rematch`,
      opening: [
        `It has the board and the rules of ${titleOf(occasion.game)}.`,
        isReadByHost(occasion)
          ? 'You host it, and it starts once the others have accepted.'
          : 'Your invitation comes in a mail of its own.',
      ],
      button: isReadByHost(occasion) ? 'Open the rematch' : 'Open the last game',
      ...(isReadByHost(occasion) && { path: `/play/${occasion.game.rematchId}` }),
    }),
  },
} satisfies Record<string, GameMail>;

/** The job names the seat that the host had, where someone else may sit by the time that the mail leaves. */
function forHost(holds: GameMail['holds']): GameMail['holds'] {
  return (occasion) => isReadByHost(occasion) && holds(occasion);
}

function isUnreached({ game, about }: Occasion): boolean {
  return (
    !isOver(game) && about?.mailStatus === 'failed' && about.email !== null && about.pendingEmail === null
  );
}

function mayCorrect({ game, about }: Occasion): boolean {
  return about !== null && seatStatusOf(game, about) !== 'left' && (about.mailRefused || !about.accepted);
}

function nameOfAbout({ game, about }: Occasion): string {
  return nameOf(game, about?.seat ?? 0);
}

/** An event that names no seat is the host's doing. */
function isOwnDoing(occasion: Occasion): boolean {
  return occasion.about ? occasion.about === occasion.seat : isReadByHost(occasion);
}

function whoDidIt(occasion: Occasion): string {
  if (isOwnDoing(occasion)) return 'You have';
  return `${occasion.about ? nameOfAbout(occasion) : 'The host'} has`;
}

function isInGame(occasion: Occasion): boolean {
  const { game, seat } = occasion;
  return (
    !isOver(game) && (isReadByHost(occasion) || (seat !== null && seatStatusOf(game, seat) === 'playing'))
  );
}

/** The seats whose three days are up. */
function unansweredSeats(game: Game): number[] {
  return game.seats
    .filter((seat) => seatStatusOf(game, seat) === 'invited' && seat.answerBy === null)
    .map(({ seat }) => seat);
}
