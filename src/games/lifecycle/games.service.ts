import { Injectable } from '@nestjs/common';
import type { Caller } from '../../access/index.js';
import { weightOf } from '../../boards/index.js';
import { Config, readPage, requireUnchanged } from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import { readTime } from '../model/calendar.js';
import { conflict, requireWaiting } from '../model/conflicts.js';
import type { GameDto, GamePageDto } from '../model/game.dto.js';
import { requireHost } from '../model/rights.js';
import { gameView, readableViews } from '../model/views.js';
import { GameEditor } from '../storage/game-editor.js';
import { GameIndex } from '../storage/game-index.js';
import { GameReader } from '../storage/game-reader.js';
import { applyChanges } from './changes.js';
import type { PauseDto, PublicGamesQueryDto, UpdateGameDto } from './game-input.dto.js';
import { pause, resume } from './pausing.js';

/** Reading games, and what a host does to a game as a whole. */
@Injectable()
export class GamesService {
  constructor(
    private readonly index: GameIndex,
    private readonly reader: GameReader,
    private readonly editor: GameEditor,
    private readonly config: Config,
  ) {}

  async get(id: string, caller: Caller | null): Promise<GameDto> {
    return gameView(await this.reader.require(id), caller);
  }

  async listPublic(query: PublicGamesQueryDto, caller: Caller | null): Promise<GamePageDto> {
    return this.pageOf(
      await this.index.publicIds(query, caller?.kind === 'player' ? caller.id : null),
      query.limit,
      caller,
    );
  }

  /** `ids` has one more than the limit when another page follows. */
  async pageOf(ids: readonly string[], limit: number, caller: Caller | null): Promise<GamePageDto> {
    const { items, next } = await readPage(
      ids,
      limit,
      (id) => this.reader.findReadable(id),
      ({ board, dice }) => weightOf({ ...board, dice }),
    );
    return { items: items.map((game) => gameView(game, caller)), next };
  }

  async update(id: string, caller: Caller, changes: UpdateGameDto): Promise<GameDto> {
    const game = await this.editor.changeAs(caller, id, (draft) => {
      requireHost(draft.game, caller);
      requireUnchanged(changes, readableViews(draft.game, caller, this.config.publicUrl));
      applyChanges(draft, changes);
    });
    return gameView(game, caller);
  }

  async pause(id: string, caller: Caller, { until, reason }: PauseDto): Promise<GameDto> {
    const game = await this.editor.changeAs(caller, id, (draft) =>
      pause(draft, caller, readTime(until, draft.game.timeZone) ?? draft.now, reason),
    );
    return gameView(game, caller);
  }

  async resume(id: string, caller: Caller): Promise<GameDto> {
    return gameView(await this.editor.changeAs(caller, id, (draft) => resume(draft, caller)), caller);
  }

  async start(id: string, caller: Caller): Promise<GameDto> {
    const game = await this.editor.changeAs(caller, id, (draft) => {
      requireHost(draft.game, caller);
      requireWaiting(draft.game);
      const absent = draft.game.seats.filter(({ accepted }) => !accepted);
      if (draft.game.seats.length - absent.length < 2) {
        throw conflict(draft.game, 'game-not-started', phrase('too-few-to-start'));
      }
      for (const { seat } of absent) draft.play({ kind: 'forfeit', seat, playedBy: 'host' });
    });
    return gameView(game, caller);
  }

  async abort(id: string, caller: Caller): Promise<GameDto> {
    const game = await this.editor.changeAs(caller, id, (draft) => {
      requireHost(draft.game, caller);
      draft.play({ kind: 'abort', seat: null, playedBy: 'host' });
    });
    return gameView(game, caller);
  }
}
