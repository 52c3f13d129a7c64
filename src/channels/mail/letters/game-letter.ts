import { lastTurnOf, type Game, type Seat } from '../../../games/index.js';
import { isolated, listed } from '../../../words/index.js';
import { replyOffer } from './answer-mails.js';
import { legendOf } from './legend.js';
import type { Letter } from './letter.js';
import { news, ownThrows, tableTalk } from './news.js';
import type { GameMail, MailContext, Wording } from './mail-context.js';

const MOST_NAMES_IN_SUBJECT = 3;

export interface Links {
  readonly publicUrl: string;
  /** Plays the reader's seat, if `playsSeat`. */
  readonly gameUrl: string;
  readonly playsSeat: boolean;
  readonly unsubscribeUrl: string;
  readonly replyTo?: string | undefined;
}

export function gameLetter(mail: GameMail, context: MailContext, links: Links): Letter {
  const { game, seat } = context;
  if (mail.confirmsStop) links = { ...links, gameUrl: links.unsubscribeUrl, playsSeat: false };
  const letter = shortLetter(mail.wording(context), context, links);
  if (mail.sentTo || mail.confirmsStop) return letter;

  const lists = [tableTalk(context), ...(mail.board ? [news(context)] : [])];
  return {
    ...letter,
    outcome: ownThrows(context),
    reply: links.replyTo === undefined ? undefined : replyOffer(context, links.replyTo),
    lists: lists.filter(({ items }) => items.length > 0),
    legend: legendOf(game, seat),
    ...(mail.board && {
      pictureText: 'The board, with each piece where the list of players says.',
      smallPrint: [
        ...letter.smallPrint,
        `Your receipt, which shows if the game is ever rewritten: ${lastTurnOf(game)}:${game.lastHash}`,
      ],
    }),
  };
}

/** The words and their button, with nothing of how the game stands. */
export function shortLetter(
  { tag, heading, opening, button, path }: Wording,
  { game, seat }: Pick<MailContext, 'game' | 'seat'>,
  { publicUrl, gameUrl, playsSeat, unsubscribeUrl }: Links,
): Letter {
  const hasSecret = playsSeat && path === undefined;
  return {
    // A tag in brackets is no part of the base subject (RFC 5256), so a game's mail shares one.
    subject: `[${tag}] ${subjectOf(game, seat)}`,
    heading,
    opening: opening.filter((line) => typeof line === 'string'),
    buttons: [{ label: button, url: path === undefined ? gameUrl : publicUrl + path }],
    smallPrint: hasSecret ? ['Whoever has this mail can play this seat, so do not pass it on.'] : [],
    unsubscribeUrl,
  };
}

function subjectOf({ name, seats }: Game, reader: Seat | null): string {
  if (name !== null) return `${isolated(name)} (Snakes and Ladders)`;
  const others = seats.filter((seat) => seat !== reader || seat.kind === 'guest');
  const names = others.flatMap((seat) => (seat.name === null ? [] : [isolated(seat.name)]));
  const more = names.length - MOST_NAMES_IN_SUBJECT;
  const shown = more > 0 ? [...names.slice(0, MOST_NAMES_IN_SUBJECT), `${more} more`] : names;
  return shown.length > 0 ? `Snakes and Ladders with ${listed(shown)}` : 'Snakes and Ladders';
}
