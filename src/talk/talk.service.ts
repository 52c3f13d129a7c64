import { Injectable } from '@nestjs/common';
import { withoutSecrets, type Caller } from '../access/index.js';
import {
  GameQueries,
  heldSeat,
  isAtTable,
  isHost,
  requirePlayedSeats,
  type Game,
  type Seat,
} from '../games/index.js';
import {
  Clock,
  Problem,
  requestKey,
  requireSameRequest,
  SECOND,
  type Answer,
  type Transaction,
} from '../platform/index.js';
import { phrase } from '../words/index.js';
import {
  messageView,
  type MessageDto,
  type MessagePageDto,
  type MessagesQueryDto,
  type PostMessageDto,
} from './message.dto.js';
import { MESSAGE_LIMITS, type Message } from './message.js';
import { MessagesRepository } from './messages.repository.js';

const MOST_IN_MAIL = 20;

/** Table talk. A seat of null, as an author or a reader, is a host who has no seat. */
@Injectable()
export class TalkService {
  constructor(
    private readonly games: GameQueries,
    private readonly messages: MessagesRepository,
    private readonly clock: Clock,
  ) {}

  async post(
    gameId: string,
    caller: Caller,
    { text: said, seat }: PostMessageDto,
    idempotencyKey?: string,
  ): Promise<Answer<MessageDto>> {
    const game = await this.games.requireAs(caller, gameId);
    const own = requirePlace(game, caller);
    if (seat !== undefined) requirePlayedSeats(game, caller, seat);
    const author = seat === undefined ? own : game.seats[seat];
    const text = withoutSecrets(said).trim();
    const key = requestKey(idempotencyKey, { text });
    const now = this.clock.now();
    const posting = await this.messages.add(game.id, { author, text, key: key?.key }, now);
    if (posting.state === 'author-gone') throw notAtTable();
    if (posting.state === 'too-many')
      throw new Problem('quota-exceeded', phrase('too-many-messages', { limit: MESSAGE_LIMITS.perDay }), {
        retryAfterSeconds: Math.ceil((posting.freeAt.getTime() - now.getTime()) / SECOND),
      });
    const { message, state } = posting;
    if (key) requireSameRequest(key, requestKey(idempotencyKey, { text: message.text })?.request ?? '');
    return { body: messageView(message), replayed: state === 'repeated' };
  }

  /**
   * Posts as part of a reply, which `postedBy` then finds by `key`. A text that is too long is cut. One that its
   * author has said before, or whose author may not post now, is left out.
   */
  async postWithin(
    transaction: Transaction,
    game: Game,
    author: Seat | null,
    said: string,
    key?: string,
  ): Promise<void> {
    const text = shortened(withoutSecrets(said));
    await this.messages.addIn(
      transaction,
      game.id,
      { author, text, key, unlessSaid: true },
      this.clock.now(),
    );
  }

  postedBy(game: Game, key: string): Promise<Message | null> {
    return this.messages.find(game.id, { key });
  }

  async remove(gameId: string, caller: Caller, messageId: string): Promise<void> {
    const game = await this.games.requireAs(caller, gameId);
    const place = requirePlace(game, caller);
    const message =
      /^\d{1,15}$/.test(messageId) && (await this.messages.find(game.id, { id: Number(messageId) }));
    if (!message) throw new Problem('not-found', phrase('no-such-message'));
    if (message.seat !== place?.seat && !isHost(game, caller))
      throw new Problem('forbidden', phrase('message-not-yours'));
    await this.messages.remove(game.id, message.id);
  }

  async list(gameId: string, caller: Caller, { after, limit }: MessagesQueryDto): Promise<MessagePageDto> {
    const game = await this.games.requireAs(caller, gameId);
    requirePlace(game, caller);
    const messages = await this.messages.after(game.id, after, limit + 1);
    return {
      items: messages.slice(0, limit).map(messageView),
      next: messages.length > limit ? messages[limit - 1].id : null,
    };
  }

  /** The oldest messages that no mail to this seat has held. The rest wait for its next. */
  async sinceLastMail(game: Game, reader: number | null): Promise<Message[]> {
    if (reader !== null && !isAtTable(game.seats[reader])) return [];
    return this.messages.notMailedTo(game.id, reader, MOST_IN_MAIL);
  }

  /** Notes that a mail with these messages has left, so that the next holds only later ones. */
  async markMailed(game: Game, reader: number | null, messages: readonly Message[]): Promise<void> {
    const last = messages.at(-1);
    if (last) await this.messages.markMailed(game.id, reader, last.id);
  }
}

/** The caller's seat, or null for a host who has none. */
function requirePlace(game: Game, caller: Caller): Seat | null {
  const seat = heldSeat(game, caller);
  if (seat && isAtTable(seat)) return seat;
  if (isHost(game, caller)) return null;
  throw notAtTable();
}

function notAtTable(): Problem {
  return new Problem('forbidden', phrase('not-at-table'));
}

function shortened(text: string): string {
  const characters = Array.from(text);
  const most = MESSAGE_LIMITS.characters;
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}
