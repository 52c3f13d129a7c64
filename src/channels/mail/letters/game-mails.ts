import { diceCaveats } from '../../../engine/index.js';
import { seatStatusOf } from '../../../games/index.js';
import { duration } from '../../../words/index.js';
import type { GameMail, Occasion } from './occasion.js';
import { callToPlay, CAVEATS, nameOf, ON_MISS, titleOf, whoseTurn } from './phrases.js';

/** Every kind of mail about a game. Jobs in the outbox name these keys, so a key is never renamed. */
export const GAME_MAILS = {
  invitation: {
    event: 'game.invited',
    holds: ({ game, seat }) =>
      seat !== null &&
      seat.mailStatus !== 'sent' &&
      game.status === 'waiting' &&
      seatStatusOf(game, seat) === 'invited',
    wording: ({ game, seat, hostName }) => ({
      tag: 'Invitation',
      heading: `${hostName ?? 'Someone'} invites you to Snakes and Ladders`,
      opening: [
        `Hello ${seat?.name}. There is a seat for you in ${titleOf(game)}. You get a mail when it is your turn, and you need no account or password.`,
        game.deadline &&
          `You have ${duration(game.deadline.seconds)} for each turn. After that, ${ON_MISS[game.deadline.onMiss]}.`,
        ...diceCaveats(game.dice).map((caveat) => CAVEATS[caveat]),
        'If you would rather not play, do nothing: you will hear no more of this game.',
      ],
      button: 'Open the invitation',
    }),
  },
  link: {
    event: 'seat.link-renewed',
    // Two quick renewals make two jobs, which would both carry the latest link.
    holds: ({ seat }) => seat !== null && seat.accepted && seat.mailStatus !== 'sent',
    wording: ({ game }) => ({
      tag: 'New link',
      heading: 'Here is your new link',
      opening: [
        `The host has replaced your link to ${titleOf(game)}. The links in earlier mail no longer work.`,
      ],
      button: 'Open the game',
    }),
  },
  'mail-on': {
    holds: ({ seat }) => seat !== null && seat.accepted && seat.mailStatus !== 'sent',
    wording: ({ game }) => ({
      tag: 'New link',
      heading: 'Mail is on again',
      opening: [`Here is your link to ${titleOf(game)}.`],
      button: 'Open the game',
    }),
  },
  turn: {
    event: 'turn.awaiting',
    spaced: true,
    holds: isUnplayed,
    wording: (occasion) => ({
      tag: 'Your turn',
      heading: `It is ${whoseTurn(occasion)}`,
      ...callToPlay(occasion),
    }),
  },
  reminder: {
    event: 'turn.reminder',
    spaced: true,
    holds: isUnplayed,
    wording: (occasion) => ({
      tag: 'Reminder',
      heading: `It is still ${whoseTurn(occasion)}`,
      ...callToPlay(occasion),
    }),
  },
  result: {
    event: 'game.finished',
    holds: ({ seat }) => seat?.accepted ?? true,
    wording: ({ game, seat }) => ({
      tag: 'Result',
      heading:
        game.winnerSeat === null
          ? 'The game ended with no winner'
          : `${game.winnerSeat === seat?.seat ? 'You' : nameOf(game, game.winnerSeat)} won!`,
      opening: [
        `That is the end of ${titleOf(game)}. On its page you can check the dice, or ask for a rematch.`,
      ],
      button: 'See the result',
    }),
  },
} satisfies Record<string, GameMail>;

export type GameMailKind = keyof typeof GAME_MAILS;

/** Others may have resigned since, which moves the turn's number on and leaves it this seat's to play. */
function isUnplayed({ game, seat, nextTurn, recentTurns }: Occasion): boolean {
  const hasPlayed = recentTurns.some((turn) => turn.number >= nextTurn && turn.seat === seat?.seat);
  return game.status === 'active' && game.state.currentSeat === seat?.seat && !hasPlayed;
}
