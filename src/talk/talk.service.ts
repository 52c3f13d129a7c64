import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/index.js';
import { GameQueries, heldSeat, isHost, type Game, type Seat } from '../games/index.js';
import { Clock, Problem, SECOND, type Transaction } from '../platform/index.js';
import { messageView, type MessageDto, type MessagePageDto, type MessagesQueryDto } from './message.dto.js';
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

  async post(gameId: string, caller: Caller, text: string): Promise<MessageDto> {
    const game = await this.games.requireAs(caller, gameId);
    const now = this.clock.now();
    const posting = await this.messages.add(game.id, requirePlace(game, caller), text.trim(), now);
    if (posting === null) throw notAtTable();
    if ('id' in posting) return messageView(posting);
    throw new Problem('quota-exceeded', `A seat may post ${MESSAGE_LIMITS.perDay} messages a day.`, {
      retryAfterSeconds: Math.ceil((posting.freeAt.getTime() - now.getTime()) / SECOND),
    });
  }

  /** Posts as part of another act. A text that is too long is cut, and one whose author may not post now is left out. */
  async postWithin(transaction: Transaction, game: Game, author: Seat | null, text: string): Promise<void> {
    await this.messages.addIn(transaction, game.id, author, shortened(text), this.clock.now());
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

/** The token of an erased seat still names the seat, but nobody sits there. */
function isAtTable({ accepted, name }: Seat): boolean {
  return accepted && name !== null;
}

/** The caller's seat, or null for a host who has none. */
function requirePlace(game: Game, caller: Caller): Seat | null {
  const seat = heldSeat(game, caller);
  if (seat && isAtTable(seat)) return seat;
  if (isHost(game, caller)) return null;
  throw notAtTable();
}

function notAtTable(): Problem {
  return new Problem('forbidden', 'Messages are for the host of this game and for its accepted seats.');
}

function shortened(text: string): string {
  const characters = Array.from(text);
  const most = MESSAGE_LIMITS.characters;
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}
