import { Injectable } from '@nestjs/common';
import {
  GamePicturesService,
  GameQueries,
  HOST,
  lastTurnOf,
  localeOf,
  pendingSeatTokenOf,
  playUrlOf,
  seatTokenOf,
  type Game,
  type Seat,
  type StoredTurn,
} from '../../games/index.js';
import { Clock, Config } from '../../platform/index.js';
import { addressKey, PlayersService } from '../../players/index.js';
import { entrantUrlOf, entryOf } from '../../races/index.js';
import { TalkService } from '../../talk/index.js';
import { wordsIn, type Locale } from '../../words/index.js';
import { DECLINE_WORDING } from './letters/answer-mails.js';
import { asMailedTo, gameLetter, shortLetter, type Links } from './letters/game-letter.js';
import { letterHtml } from './letters/letter-html.js';
import { encodedSize, letterText, type Letter } from './letters/letter.js';
import { messagesThatFit, turnsInNews } from './letters/news.js';
import type { Cause, GameMail, MailContext } from './letters/mail-context.js';
import { languageQuery, unlinkable } from './letters/reader-words.js';
import { RaceReader } from './race-reader.js';
import { bounceAddress, messageCode, replyAddress, withPendingLink } from './replies/reply-addresses.js';
import type { Mail } from './sending/mail-sender.js';
import { unsubscribeCode } from './unsubscribe/unsubscribe-code.js';

/** A mail stays under 100 KB, of which its headers take some. */
const MOST_BYTES = 96_000;
const BASE64_GROWTH = 78 / 57;
/** The first makes a square board 600 pixels wide. The others are for a crowded board, or a mail with much to say. */
const PICTURE_PIXELS = [385_000, 245_000, 140_000, 70_000];

type Reader = Pick<MailContext, 'language' | 'words'>;

export type WrittenMail = Omit<Mail, 'identity' | 'picture'>;

/** Reads what a game's mail needs, and writes it. */
@Injectable()
export class GameMailWriter {
  constructor(
    private readonly games: GameQueries,
    private readonly pictures: GamePicturesService,
    private readonly players: PlayersService,
    private readonly talk: TalkService,
    private readonly races: RaceReader,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async contextOf(mail: GameMail, cause: Cause, stored: Game): Promise<MailContext> {
    const race = await this.races.contextOf(stored, cause.submissionId);
    const game = asMailedTo({ ...stored, name: race?.name ?? stored.name }, viewerOf(mail, cause, stored));
    const seat = cause.seat === null ? null : game.seats[cause.seat];
    const last = lastTurnOf(game);
    const [recentTurns, replyTurns, unmailed, posted] = await Promise.all([
      mail.board && !race ? this.games.turns(game.id, Math.max(0, last - turnsInNews(game)), last) : [],
      this.replyTurnsOf(game, cause),
      mail.sentTo || mail.confirmsStop || race ? [] : this.talk.sinceLastMail(game, cause.seat),
      cause.said?.key ? this.talk.postedBy(game, cause.said.key) : null,
    ]);
    const messages = messagesThatFit(unmailed);
    const namesHost =
      race !== null || seat?.accepted === false || messages.some((message) => message.seat === null);
    const host = namesHost && game.hostId !== null ? await this.players.find(game.hostId) : undefined;
    const about = cause.about === undefined ? null : game.seats[cause.about];
    const hostName = host ? unlinkable(host.name) : null;
    return {
      cause,
      game,
      race,
      seat,
      about,
      recentTurns,
      replyTurns,
      posted,
      messages,
      hostName,
      ...(await (mail.sentTo === 'former-player'
        ? this.readerOf(stored, null, cause.playerId)
        : this.readerOf(stored, cause.seat))),
      now: this.clock.now(),
    };
  }

  /** Keeps the table talk that a mail held out of the reader's next one. */
  markTalkMailed({ game, cause, messages }: MailContext): Promise<void> {
    return this.talk.markMailed(game, cause.seat, messages);
  }

  write(mail: GameMail, context: MailContext, to: string): WrittenMail {
    const { game, seat } = context;
    const token = seat && (mail.sentTo ? pendingSeatTokenOf(game, seat) : seatTokenOf(game, seat));
    const codes = seat
      ? {
          replyTo: mail.sentTo ? undefined : replyAddress(this.config, game, seat),
          code: mail.sentTo ? undefined : messageCode(this.config, game, seat, context.cause.sequence),
          bouncesTo: bounceAddress(this.config, game, mail.sentTo ? withPendingLink(seat) : seat),
        }
      : {};
    const letter = gameLetter(mail, context, { ...this.linksOf(context, to, token), replyTo: codes.replyTo });
    return { to, letter, thread: game.id, isAnswer: mail.pace === 'answer', ...codes };
  }

  async writeDecline(stored: Game, { seat }: Seat, to: string): Promise<WrittenMail> {
    const game = asMailedTo(stored, seat);
    const context = { game, seat: game.seats[seat], ...(await this.readerOf(stored, seat)) };
    const letter = shortLetter(DECLINE_WORDING, context, this.linksOf(context, to, null));
    return { to, letter, thread: game.id, isAnswer: true };
  }

  /** The largest picture that the letter leaves room for, if any. */
  async pictureFor(letter: Letter, { game, language }: MailContext): Promise<Buffer | undefined> {
    if (!letter.hasBoard) return undefined;
    const room = (MOST_BYTES - encodedSize(letterText(letter) + letterHtml(letter))) / BASE64_GROWTH;
    for (const pixels of PICTURE_PIXELS) {
      const png = await this.pictures.forMail(game, language, pixels);
      if (png.length <= room) return png;
    }
    return undefined;
  }

  /** The one place that picks the language of a mail, and the zone of its times. */
  private async readerOf(game: Game, seat: number | null, playerId = game.hostId): Promise<Reader> {
    const locale = await this.localeOfReader(game, seat, playerId);
    const language = locale?.language ?? 'en';
    return { language, words: wordsIn(language, locale?.timeZone ?? game.timeZone) };
  }

  /** A guest's mail, and one for no seat, is read by the player. */
  private async localeOfReader(
    { seats }: Game,
    seat: number | null,
    playerId: string | null,
  ): Promise<Locale | undefined> {
    if (seat !== null && seats[seat].kind !== 'guest') return localeOf(seats[seat]);
    if (playerId === null) return undefined;
    const own = seats.find((each) => each.playerId === playerId);
    return own ? localeOf(own) : this.players.find(playerId);
  }

  private linksOf(
    { game, language }: Pick<MailContext, 'game' | 'language'>,
    to: string,
    token: string | null,
  ): Links {
    const { publicUrl } = this.config;
    const gameUrl = token ? playUrlOf(publicUrl, game.id, token) : `${publicUrl}/play/${game.id}`;
    return {
      publicUrl,
      gameUrl: token && entryOf(game) ? entrantUrlOf(publicUrl, game) : gameUrl,
      playsSeat: token !== null,
      unsubscribeUrl: `${publicUrl}/unsubscribe/${unsubscribeCode(game, addressKey(to))}${languageQuery(language)}`,
    };
  }

  /** A seat's turns of one round follow each other, since they share a commit. */
  private async replyTurnsOf(game: Game, { seat, turn }: Cause): Promise<StoredTurn[]> {
    if (turn === undefined) return [];
    const turns = await this.games.turns(game.id, turn - 1, turn - 1 + (game.rules.turnsPerRound ?? 1));
    const firstOfOthers = turns.findIndex((each) => each.seat !== seat);
    return firstOfOthers < 0 ? turns : turns.slice(0, firstOfOthers);
  }
}

/** The host reads the mail of their own seat and of their guests' too. */
function viewerOf({ sentTo }: GameMail, { seat }: Cause, { seats, hostId }: Game): number | null {
  if (seat === null) return sentTo ? null : HOST;
  return seats[seat].kind === 'guest' || (hostId !== null && seats[seat].playerId === hostId) ? HOST : seat;
}
