import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { setImmediate } from 'node:timers/promises';
import { missedTurnKind } from '../../engine/index.js';
import { Clock, Log, Poller } from '../../platform/index.js';
import { automaticAction, GameDraft } from '../model/game-draft.js';
import { dueAtOf, type Game } from '../model/game.js';
import { GameIndex } from '../storage/game-index.js';
import { GameReader } from '../storage/game-reader.js';
import { GameWriter } from '../storage/game-writer.js';

const POLL_MS = 250;
const GAMES_IN_ROUND = 100;

/**
 * Does what falls due with nobody looking: missed deadlines, reminders, and automatic turns that did not
 * fit one commit. Every instance runs one. Two may pick the same game, and the guarded write lets one win.
 */
@Injectable()
export class Scheduler implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private poller?: Poller;

  constructor(
    private readonly index: GameIndex,
    private readonly reader: GameReader,
    private readonly writer: GameWriter,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.poller = new Poller('scheduler', POLL_MS, this.log, () => this.wakeDueGames());
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.poller?.stop();
  }

  private async wakeDueGames(): Promise<boolean> {
    const games = await this.reader.findAll(await this.index.dueIds(this.clock.now(), GAMES_IN_ROUND));
    const wakings: Promise<boolean>[] = [];
    for (const game of games) {
      wakings.push(this.wake(game));
      // A game of bots plays hundreds of turns in one go, so requests are served in between.
      if (automaticAction(game)) await setImmediate();
    }
    return (await Promise.all(wakings)).includes(true);
  }

  /** Gives whether there was something to do. One game's failure does not stop the others. */
  private async wake(game: Game): Promise<boolean> {
    try {
      const draft = new GameDraft(game, this.clock.now());
      if (!automaticAction(game)) ringAlarm(draft);
      const change = draft.finish();
      if (change) await this.writer.update(change);
      return change !== null;
    } catch (error) {
      this.log.warn('A game could not be moved on, and will be tried again', {}, error);
      return false;
    }
  }
}

function ringAlarm(draft: GameDraft): void {
  const { game, now } = draft;
  const seat = game.state.currentSeat;
  const dueAt = dueAtOf(game);
  if (seat === null) return;

  if (game.deadline && dueAt && dueAt <= now) {
    draft.play({
      kind: missedTurnKind(game.state.pieces[seat], game.deadline.onMiss),
      seat,
      playedBy: 'deadline',
    });
  } else if (game.remindAt && game.remindAt <= now) {
    draft.update({ remindAt: null });
    draft.announce({ type: 'turn.reminder', seat });
  }
}
