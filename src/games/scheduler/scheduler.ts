import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { setImmediate } from 'node:timers/promises';
import { after, Clock, Log, MINUTE, Poller, SECOND } from '../../platform/index.js';
import { automaticSeatsOf, dueAtOf } from '../model/awaited.js';
import { GameDraft } from '../model/game-draft.js';
import type { Game } from '../model/game.js';
import { earliest, type Outage } from '../model/turn-clock.js';
import { BotAllowances } from '../storage/bot-allowances.js';
import { GameEditor } from '../storage/game-editor.js';
import { GameIndex, isPassing } from '../storage/game-index.js';
import { GameReader } from '../storage/game-reader.js';
import { NextWake } from '../storage/next-wake.js';
import { Uptimes } from '../storage/uptimes.js';
import { hasTimedListener, ringAlarms, waitsForInbox } from './alarms.js';
import { TurnInbox } from './turn-inbox.js';

/** How often the clock is read. The database is asked only when `NextWake` has come. */
const TICK_MS = 250;
/** Less than a second, so that it is over by the fourth tick. */
const IDLE_MS = 0.9 * SECOND;
const GAMES_IN_ROUND = 100;
const WAIT_FOR_INBOX = 5 * SECOND;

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
    private readonly editor: GameEditor,
    private readonly uptimes: Uptimes,
    private readonly inbox: TurnInbox,
    private readonly allowances: BotAllowances,
    private readonly nextWake: NextWake,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    await this.uptimes.noteUp();
    this.poller = new Poller('scheduler', TICK_MS, this.log, () => this.tick());
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.poller?.stop();
    // If the database has gone, the time that was last saved stands.
    if (this.poller) await this.uptimes.save().catch(() => undefined);
  }

  private async tick(): Promise<boolean> {
    const now = this.clock.now();
    const wait = this.nextWake.at.getTime() - now.getTime();
    // A longer wait than was ever set means that the clock has been put back.
    if (wait > 0 && wait <= IDLE_MS) return false;
    this.nextWake.at = after(now, IDLE_MS);
    const busy = await this.wakeDueGames(now).catch((error: unknown) => {
      this.uptimes.noteDown();
      throw error;
    });
    if (busy) this.nextWake.noLaterThan(now);
    return busy;
  }

  private async wakeDueGames(now: Date): Promise<boolean> {
    const ids = await this.index.dueIds(now, GAMES_IN_ROUND);
    const games = await this.reader.findAll(ids);
    await this.uptimes.noteUp();
    const overdue = games.filter((game) => (dueAtOf(game) ?? Infinity) <= now);
    const firstDueAt = earliest(overdue.map(dueAtOf));
    const outages = firstDueAt ? await this.uptimes.outagesSince(firstDueAt) : [];
    const readUpTo = overdue.some(hasTimedListener) ? await this.inbox.catchUp(now) : now;

    const wakings: Promise<boolean>[] = [];
    for (const game of games) {
      wakings.push(this.wake(game, outages, readUpTo));
      // A game of bots plays hundreds of turns in one go, so requests are served in between.
      if (automaticSeatsOf(game).length > 0) await setImmediate();
    }
    const busy = (await Promise.all(wakings)).includes(true);

    const unreadable = ids.filter((id) => !games.some((game) => game.id === id));
    if (unreadable.length > 0) await this.setAside(unreadable);
    return busy || unreadable.length > 0;
  }

  /** Gives whether there was something to do. One game's failure does not stop the others. */
  private async wake(game: Game, outages: readonly Outage[], readUpTo: Date): Promise<boolean> {
    try {
      const hasAutomaticTurns = automaticSeatsOf(game).length > 0;
      const allowance = await this.allowances.inBackground(game);
      const draft = new GameDraft(game, this.clock.now(), allowance);
      if (waitsForInbox(game, outages, readUpTo, draft.now)) {
        await this.setAside([game.id], WAIT_FOR_INBOX);
        return false;
      }
      ringAlarms(draft, outages);
      // Bots that have to wait change nothing, but the time when they can go on must be written.
      if (hasAutomaticTurns) draft.update({});
      return (await this.editor.commit(draft)) !== undefined;
    } catch (error) {
      this.log.warn('A game could not be moved on, and will be tried again', {}, error);
      if (!isPassing(error)) await this.setAside([game.id]);
      return false;
    }
  }

  /** Games that fail would otherwise stay at the head of the queue, and keep the others from their turn. */
  private setAside(ids: readonly string[], length = MINUTE): Promise<void> {
    const now = this.clock.now();
    return this.index.postpone(ids, now, after(now, length));
  }
}
