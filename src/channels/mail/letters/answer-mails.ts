import { isOver } from '../../../games/index.js';
import type { Words } from '../../../words/index.js';
import type { Letter } from './letter.js';
import type { GameMail, Lines, MailContext, Wording } from './mail-context.js';
import { isAwaited, nextStep } from './phrases.js';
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
      const wording = isOver(context.game) ? resultWording(context) : afterAct(context, 'rolled');
      return { ...wording, opening: [...wordsPosted(context), ...wording.opening] };
    },
  },
  accepted: {
    ...ANSWER,
    board: true,
    wording: (context) => {
      const { words, cause } = context;
      const wording = afterAct(context, 'accepted');
      const notPosted = cause.said?.heldBack === true && words.t('answer-invitation-not-posted');
      return { ...wording, opening: [words.t('answer-accepted'), notPosted, ...wording.opening] };
    },
  },
  standing: {
    ...ANSWER,
    board: true,
    wording: (context) =>
      didNothing(context, 'standing', [
        context.words.t(isAwaited(context) ? 'answer-earlier-mail' : 'answer-no-turn'),
        ...wordsPosted(context),
      ]),
  },
  'manual-dice': {
    ...ANSWER,
    wording: (context) =>
      didNothing(context, 'dice', [context.words.t('answer-manual-dice'), ...wordsPosted(context)]),
  },
  help: {
    pace: 'answer',
    holds: isInvited,
    wording: (context) => didNothing(context, 'help', [context.words.t('answer-yes-or-no')]),
  },
  'say-roll': {
    ...ANSWER,
    wording: (context) => didNothing(context, 'help', [context.words.t('answer-say-roll')]),
  },
  misdirected: {
    ...ANSWER,
    wording: (context) => didNothing(context, 'help', [context.words.t('answer-misdirected')]),
  },
  stopped: {
    ...ANSWER,
    confirmsStop: true,
    wording: ({ words: { t } }) => ({
      tag: t('answer-stopped-tag'),
      heading: t('answer-stopped-heading'),
      opening: [t('answer-stopped')],
      button: t('answer-stopped-button'),
    }),
  },
} satisfies Record<string, GameMail>;

/** The address goes with the seat, so this one is never queued: see `GameMailer.acknowledgeDecline`. */
export function declineWording({ t }: Words): Wording {
  return {
    tag: t('answer-declined-tag'),
    heading: t('answer-declined-heading'),
    opening: [t('answer-declined')],
    button: t('answer-declined-button'),
  };
}

/** Only what a reply can do just now is offered. */
export function replyOffer(context: MailContext, address: string): Letter['reply'] {
  const { words, game } = context;
  const kind = isInvited(context) ? 'yes' : 'roll';
  if (kind === 'roll' && (!isAwaited(context) || game.dice.source === 'manual')) return undefined;
  const word = encodeURIComponent(words.t(`reply-offer-${kind}-word`));
  return {
    text: words.t(`reply-offer-${kind}`),
    button: {
      label: words.t(`reply-offer-${kind}-button`),
      url: `mailto:${address}?subject=${word}&body=${word}`,
    },
  };
}

function afterAct(context: MailContext, act: 'rolled' | 'accepted'): Wording {
  if (isAwaited(context)) return turnWording(context);
  const { t } = context.words;
  const heading = t(`answer-${act}-heading`, { name: context.seat?.name ?? '' });
  return { tag: t(`answer-${act}-tag`), heading, ...nextStep(context) };
}

/** Says first that the reply did nothing, then why, and then how things stand. */
function didNothing(context: MailContext, kind: 'standing' | 'dice' | 'help', why: Lines): Wording {
  const {
    game,
    seat,
    words: { t },
  } = context;
  const tag = t(`answer-${kind}-tag`);
  const heading = t(seat?.accepted ? 'answer-played-nothing' : 'answer-changed-nothing');
  if (isInvited(context)) return { tag, heading, opening: why, button: t('answer-invitation-button') };
  if (seat?.accepted === false) {
    const wasLeftOut = game.state.pieces[seat.seat].status !== 'playing';
    const opening = [t(wasLeftOut ? 'answer-began-without-you' : 'answer-called-off')];
    return { tag: t('answer-late-tag'), heading, opening, button: t('answer-declined-button') };
  }
  const { opening, button } = isOver(game) ? resultWording(context) : nextStep(context);
  return { tag, heading, opening: [...why, ...opening], button };
}

function wordsPosted({ cause: { said }, posted, words: { t } }: MailContext): Lines {
  if (posted)
    return [
      t('answer-posted', { text: posted.text }),
      said?.heldBack === true && t('answer-rest-not-posted'),
    ];
  return [said?.key ? t('answer-not-posted-again') : said?.heldBack === true && t('answer-not-posted')];
}
