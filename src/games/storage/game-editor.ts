import { Injectable } from '@nestjs/common';
import { Clock, Problem } from '../../platform/index.js';
import { GameDraft } from '../model/game-draft.js';
import type { Game } from '../model/game.js';
import { GameReader } from './game-reader.js';
import { GameWriter } from './game-writer.js';

/** Each lost attempt is another request's success, so this is how many may crowd one game at once. */
const MOST_ATTEMPTS = 100;

/** Runs an attempt until it gives a result. Null means that another request changed the game first. */
export async function untilWritten<Result>(
  attempt: (earlierAttempts: number) => Promise<Result | null>,
): Promise<Result> {
  for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
    const result = await attempt(attempts);
    if (result !== null) return result;
  }
  throw Problem.unavailable('Too many requests are changing this game at once.');
}

/** Changes a game with no lock: read, decide, write if nothing changed meanwhile, and otherwise start over. */
@Injectable()
export class GameEditor {
  constructor(
    private readonly reader: GameReader,
    private readonly writer: GameWriter,
    private readonly clock: Clock,
  ) {}

  /** `edit` may run more than once, and throws to refuse. Gives the game as committed. */
  change(id: string, edit: (draft: GameDraft) => void): Promise<Game> {
    return untilWritten(async () => {
      const draft = new GameDraft(await this.reader.require(id), this.clock.now());
      edit(draft);
      const change = draft.finish();
      if (!change) return draft.game;
      return (await this.writer.update(change)) ? change.game : null;
    });
  }
}
