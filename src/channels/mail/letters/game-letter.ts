import { asSeenBy, lastTurnOf, type Game, type Seat } from '../../../games/index.js';
import { phrase, type Phrase } from '../../../words/index.js';
import { replyOffer } from './answer-mails.js';
import type { Letter } from './letter.js';
import type { GameMail, MailContext, Paragraph, Wording } from './mail-context.js';
import { ownThrows, tableTalk, turnsSinceOwn } from './news.js';
import { playerLines } from './player-lines.js';
import { unlinkable } from './reader-words.js';

const MOST_NAMES_IN_SUBJECT = 3;

export interface Links {
  readonly publicUrl: string;
  /** Plays the reader's seat, if `playsSeat`. */
  readonly gameUrl: string;
  readonly playsSeat: boolean;
  readonly unsubscribeUrl: string;
  readonly replyTo?: string | undefined;
}

/** The game as a mail may show it to a viewer, with names that cannot become links. */
export function asMailedTo(stored: Game, viewer: number | null): Game {
  const game = asSeenBy(stored, viewer);
  const seats = game.seats.map((seat) => ({
    ...seat,
    name: seat.name && unlinkable(seat.name),
    declined: seat.declined && { ...seat.declined, name: unlinkable(seat.declined.name) },
  }));
  return { ...game, name: game.name && unlinkable(game.name), seats };
}

export function gameLetter(mail: GameMail, context: MailContext, links: Links): Letter {
  const { game, race } = context;
  if (mail.confirmsStop) links = { ...links, gameUrl: links.unsubscribeUrl, playsSeat: false };
  const letter = shortLetter(mail.wording(context), context, links);
  if (mail.sentTo || mail.confirmsStop) return letter;

  const receipt = `${lastTurnOf(game)}:${game.lastHash}`;
  return {
    ...letter,
    outcome: ownThrows(context),
    reply: links.replyTo === undefined ? undefined : replyOffer(context, links.replyTo),
    ...(!race && {
      players: playerLines(context),
      lists: [tableTalk(context), turnsSinceOwn(context)].filter(({ items }) => items.length > 0),
    }),
    ...(mail.board && {
      hasBoard: true,
      receipt: { text: receipt, url: `${links.publicUrl}/replay/${game.id}?receipt=${receipt}` },
    }),
  };
}

/** The words and their button, with nothing of how the game stands. */
export function shortLetter(
  { tag, heading, opening, button = 'mail-open-game', path }: Wording,
  { game, seat, words }: Pick<MailContext, 'game' | 'seat' | 'words'>,
  { publicUrl, gameUrl, playsSeat, unsubscribeUrl }: Links,
): Letter {
  const say = (text: Paragraph): string =>
    typeof text === 'string'
      ? words.say({ reason: text, params: {} })
      : words.sayAll(text ? [text].flat() : []);
  return {
    words,
    // A tag in brackets is no part of the base subject (RFC 5256), so a game's mail shares one.
    subject: `[${say(tag)}] ${say(subjectOf(game, seat))}`,
    subtitle: game.name && words.t(game.manager ? 'race-mail-name' : 'mail-game-name', { name: game.name }),
    heading: say(heading),
    opening: opening.map(say).filter(Boolean),
    buttons: [{ label: say(button), url: path === undefined ? gameUrl : publicUrl + path }],
    smallPrint: playsSeat && path === undefined ? [say('mail-keep-private')] : [],
    unsubscribeUrl,
  };
}

function subjectOf({ name, seats }: Game, reader: Seat | null): Phrase {
  if (name !== null) return phrase('mail-subject-named', { name });
  const all = seats.flatMap((seat) => (seat !== reader || seat.kind === 'guest' ? (seat.name ?? []) : []));
  const count = all.length - MOST_NAMES_IN_SUBJECT;
  const names =
    count > 0 ? [...all.slice(0, MOST_NAMES_IN_SUBJECT), phrase('mail-subject-more', { count })] : all;
  return names.length > 0 ? phrase('mail-subject-with', { names }) : phrase('game-title');
}
