import { Injectable } from '@nestjs/common';
import type { Caller } from '../../access/index.js';
import { Clock, Problem } from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import { requireUnmanaged } from '../model/conflicts.js';
import { GameDraft, type GameChange } from '../model/game-draft.js';
import type { Game } from '../model/game.js';
import { BotAllowances } from './bot-allowances.js';
import { found, GameReader } from './game-reader.js';
import { GameWriter, type Alongside } from './game-writer.js';
import type { TurnKey } from './rows.js';

/** Each lost attempt is another request's success, so this is how many may crowd one game at once. */
const MOST_ATTEMPTS = 100;

/**
 * Sees a draft before it is committed, and may do so more than once. It throws to refuse, may change the draft
 * and announce events, and gives any rows of its own to write in the same commit.
 */
export type Review = (draft: GameDraft) => Alongside | undefined | Promise<Alongside | undefined>;

interface Extras {
  readonly alongside?: Alongside | undefined;
  readonly turnKey?: TurnKey | undefined;
}

/** Runs an attempt until it gives a result. Null means that another request changed the game first. */
export async function untilWritten<Result>(
  attempt: (earlierAttempts: number) => Promise<Result | null>,
): Promise<Result> {
  for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
    const result = await attempt(attempts);
    if (result !== null) return result;
  }
  throw Problem.unavailable(phrase('game-crowded'));
}

/** Changes a game with no lock: read, decide, write if nothing changed meanwhile, and otherwise start over. */
@Injectable()
export class GameEditor {
  /** By the name of the manager. `GameManagers` fills it. */
  readonly reviews = new Map<string, Review>();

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

  /** A change that rests on the caller's rights. It lands only while their token stands, and never on a manager's game. */
  changeAs(
    caller: Caller,
    id: string,
    edit: (draft: GameDraft) => void,
    alongside?: Alongside,
  ): Promise<Game> {
    return untilWritten(async () => {
      const game = found(await this.reader.readAs(id, caller));
      requireUnmanaged(game);
      return this.attempt(game, edit, alongside);
    });
  }

  /**
   * The way of every draft to the database: its manager's review, if it has a manager, and then the guarded write.
   * Gives the change; undefined if nothing changed; null if another request changed the game first.
   */
  async commit(
    draft: GameDraft,
    { alongside, turnKey }: Extras = {},
  ): Promise<GameChange | null | undefined> {
    const { manager } = draft.game;
    const managersRows = manager === null ? undefined : await this.reviewOf(manager)(draft);
    const change = draft.finish();
    if (!change) return undefined;
    return (await this.writer.update({ turnKey, ...change }, both(alongside, managersRows))) ? change : null;
  }

  private reviewOf(manager: string): Review {
    const review = this.reviews.get(manager);
    if (!review) throw new Error(`This program has no module for games that are managed by ${manager}.`);
    return review;
  }

  private async attempt(
    game: Game,
    edit: (draft: GameDraft) => void,
    alongside?: Alongside,
  ): Promise<Game | null> {
    const draft = new GameDraft(game, this.clock.now(), await this.allowances.ofHost(game.hostId));
    edit(draft);
    const change = await this.commit(draft, { alongside });
    return change === undefined ? game : change && change.game;
  }
}

function both(first: Alongside | undefined, second: Alongside | undefined): Alongside | undefined {
  if (!first || !second) return first ?? second;
  return async (transaction, game) => [await first(transaction, game), await second(transaction, game)];
}
