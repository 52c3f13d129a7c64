import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/index.js';
import { GameQueries, isOver, lastTurnOf } from '../games/index.js';
import { Problem } from '../platform/index.js';
import { phrase, plainWordsIn } from '../words/index.js';
import { EventStream } from './event-stream.js';
import type { EventsQueryDto } from './events.dto.js';
import { GameWatcher } from './game-watcher.js';

@Injectable()
export class EventsService {
  constructor(
    private readonly games: GameQueries,
    private readonly watcher: GameWatcher,
  ) {}

  /** Null when the game is over and the reader has it all. */
  async open(
    id: string,
    caller: Caller | null,
    lastEventId: string | undefined,
    { after, language }: EventsQueryDto,
  ): Promise<EventStream | null> {
    if (lastEventId && !/^\d+$/.test(lastEventId)) throw Problem.invalid('', phrase('last-event-id-invalid'));
    const resumeAfter = lastEventId ? Number(lastEventId) : after;
    const game = await this.games.require(id);
    const latest = lastTurnOf(game);
    if (isOver(game) && resumeAfter !== undefined && resumeAfter >= latest) return null;

    const stream = new EventStream(caller, Math.min(resumeAfter ?? latest, latest), plainWordsIn(language));
    stream.sendGame(game, resumeAfter === undefined);
    this.watcher.watch(game, stream);
    return stream;
  }
}
