import { Injectable } from '@nestjs/common';
import { isOver, lastTurnOf } from '../games/game.js';
import { GameReader } from '../games/storage/game-reader.js';
import type { Caller } from '../platform/access/caller.js';
import { Problem } from '../platform/http/problem.js';
import { EventStream } from './event-stream.js';
import { GameWatcher } from './game-watcher.js';

@Injectable()
export class EventsService {
  constructor(
    private readonly reader: GameReader,
    private readonly watcher: GameWatcher,
  ) {}

  /** Null when the game is over and the reader has it all. */
  async open(
    id: string,
    caller: Caller | null,
    lastEventId: string | undefined,
    after: number | undefined,
  ): Promise<EventStream | null> {
    if (lastEventId && !/^\d+$/.test(lastEventId))
      throw Problem.invalid('', 'Last-Event-ID must be the number of a turn.');
    const resumeAfter = lastEventId ? Number(lastEventId) : after;
    const game = await this.reader.require(id);
    const latest = lastTurnOf(game);
    if (isOver(game) && resumeAfter !== undefined && resumeAfter >= latest) return null;

    const stream = new EventStream(caller, Math.min(resumeAfter ?? latest, latest));
    stream.sendGame(game, resumeAfter === undefined);
    this.watcher.watch(game, stream);
    return stream;
  }
}
