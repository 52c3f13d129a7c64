import { Injectable } from '@nestjs/common';
import type { Caller } from '../../access/index.js';
import { Clock, Problem } from '../../platform/index.js';
import { GameDraft } from '../model/game-draft.js';
import type { Game } from '../model/game.js';
import { BotAllowances } from './bot-allowances.js';
import { found, GameReader } from './game-reader.js';
import { GameWriter, type Alongside } from './game-writer.js';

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
    private readonly allowances: BotAllowances,
    private readonly clock: Clock,
  ) {}

  /**
   * `edit` may run more than once, and throws to refuse. `alongside` is committed with the change or not at
   * all, and is not run if nothing changed. Gives the game as committed.
   */
  change(id: string, edit: (draft: GameDraft) => void, alongside?: Alongside): Promise<Game> {
    return untilWritten(async () => this.attempt(await this.reader.require(id), edit, alongside));
  }

  /** A change that rests on the caller's rights. It lands only while their token stands. */
  changeAs(caller: Caller, id: string, edit: (draft: GameDraft) => void): Promise<Game> {
    return untilWritten(async () => this.attempt(found(await this.reader.readAs(id, caller)), edit));
  }

  private async attempt(
    game: Game,
    edit: (draft: GameDraft) => void,
    alongside?: Alongside,
  ): Promise<Game | null> {
    const allowance = await this.allowances.ofHost(game.hostId);
    const draft = new GameDraft(game, this.clock.now(), allowance);
    edit(draft);
    const change = draft.finish();
    if (!change) return draft.game;
    return (await this.writer.update(change, alongside)) ? change.game : null;
  }
}
