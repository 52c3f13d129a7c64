import { Injectable } from '@nestjs/common';
import type { Caller } from '../../access/index.js';
import { Clock, Problem } from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import { GameDraft } from '../model/game-draft.js';
import type { Game, Occupant } from '../model/game.js';
import { newGame, type GamePlan } from '../model/new-game.js';
import { GameEditor, untilWritten, type Review } from './game-editor.js';
import { found, GameReader } from './game-reader.js';
import { GameWriter, type Alongside } from './game-writer.js';

/** What a module above `games` can do with games of its own. `State` is JSON that it keeps in each game's row. */
export interface GameManager<State> {
  /** Makes a game with the rows of `alongside`, both or neither. It uses no quota of games, and is in no list of its host's. */
  create(plan: GamePlan, occupants: readonly Occupant[], state: State, alongside: Alongside): Promise<Game>;
  /** Changes one of them under its guarded write. With a caller, the change lands only while their token stands. */
  change(id: string, caller: Caller | null, edit: Review): Promise<Game>;
  /** Undefined for a game that is not this manager's. */
  stateOf(game: Game): State | undefined;
  setState(draft: GameDraft, state: State): void;
}

/** Lets a module build something larger out of games, with `games` knowing nothing of it. */
@Injectable()
export class GameManagers {
  constructor(
    private readonly reader: GameReader,
    private readonly writer: GameWriter,
    private readonly editor: GameEditor,
    private readonly clock: Clock,
  ) {}

  /** `name` is stored with each game. `review` sees every later change to them, whoever makes it. */
  add<State>(name: string, review: Review): GameManager<State> {
    this.editor.reviews.set(name, review);
    return {
      create: async (plan, occupants, managerState, alongside) => {
        const change = newGame({ ...plan, manager: name, managerState }, occupants, this.clock.now());
        await this.writer.insertManaged(change, alongside);
        return change.game;
      },
      change: (id, caller, edit) => untilWritten(() => this.attempt(name, id, caller, edit)),
      stateOf: (game) => (game.manager === name ? (game.managerState as State) : undefined),
      setState: (draft, managerState) => draft.update({ managerState }),
    };
  }

  private async attempt(name: string, id: string, caller: Caller | null, edit: Review): Promise<Game | null> {
    const game = found(await (caller ? this.reader.readAs(id, caller) : this.reader.read(id)));
    if (game.manager !== name) throw new Problem('not-found', phrase('no-such-game'));
    const draft = new GameDraft(game, this.clock.now());
    const alongside = await edit(draft);
    // Rows alone are a change too, since the game's version is what guards them.
    if (alongside) draft.update({});
    const change = await this.editor.commit(draft, { alongside });
    return change === undefined ? game : change && change.game;
  }
}
