import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { PassThrough } from 'node:stream';
import { HOUR, Log, Poller, Problem, SECOND, StreamSlots } from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import { RaceSettler } from '../race-settler.js';
import { raceView } from '../race.dto.js';
import { RacesRepository } from '../races.repository.js';
import { StandingsService } from './standings.service.js';

const TICK_MS = 300;
const HEARTBEAT = 15 * SECOND;
/** The id of a stream's last event. A browser that reconnects sends it back. */
export const END_OF_RACE = 'end';

interface Screen {
  readonly body: PassThrough;
  /** The latest event of each kind that it was sent. */
  sent: readonly string[];
  sentAt: number;
}

/** Reads each watched race once a tick, however many watch it. An event is whole, so a slow reader just misses some. */
@Injectable()
export class RaceWatcher implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly audiences = new Map<string, Set<Screen>>();
  private poller?: Poller | undefined;

  constructor(
    private readonly races: RacesRepository,
    private readonly settler: RaceSettler,
    private readonly standings: StandingsService,
    private readonly slots: StreamSlots,
    private readonly log: Log,
  ) {}

  watch(raceId: string): PassThrough {
    if (!this.poller) throw Problem.unavailable(phrase('server-stopping'));
    const release = this.slots.take();
    const screen = { body: new PassThrough(), sent: [], sentAt: 0 };
    const audience = this.audiences.get(raceId) ?? new Set();
    if (this.audiences.size === 0) this.poller.wake();
    this.audiences.set(raceId, audience.add(screen));
    return screen.body.once('close', () => {
      release();
      audience.delete(screen);
      if (audience.size === 0) this.audiences.delete(raceId);
    });
  }

  onApplicationBootstrap(): void {
    const rest = (): number => (this.audiences.size > 0 ? TICK_MS : HOUR);
    this.poller = new Poller('race streams', rest, this.log, async () => {
      const failures: unknown[] = [];
      for (const [id, audience] of [...this.audiences])
        await this.broadcast(id, audience).catch((error: unknown) => failures.push(error));
      if (failures.length > 0) throw failures[0];
    });
  }

  async beforeApplicationShutdown(): Promise<void> {
    const stopped = this.poller?.stop();
    this.poller = undefined;
    await stopped;
    for (const audience of this.audiences.values()) for (const { body } of audience) body.end();
  }

  private async broadcast(id: string, audience: Set<Screen>): Promise<void> {
    const stored = await this.races.find(id);
    if (!stored) return audience.forEach(({ body }) => body.end());
    const race = await this.settler.settled(stored);
    const isOver = race.settledAs === 'finished';
    const standings = JSON.stringify(await this.standings.view(race));
    const events = [
      `event: race\ndata: ${JSON.stringify(raceView(race))}\n\n`,
      `event: standings\n${isOver ? `id: ${END_OF_RACE}\n` : ''}data: ${standings}\n\n`,
    ];
    const bytes = events.map((event) => Buffer.from(event));

    for (const screen of audience) {
      const { body, sent, sentAt } = screen;
      if (!body.writable || (body.writableNeedDrain && !isOver)) continue;
      const news = bytes.filter((_, kind) => events[kind] !== sent[kind]);
      if (news.length === 0 && performance.now() - sentAt < HEARTBEAT) continue;
      for (const event of news.length > 0 ? news : [': heartbeat\n\n']) body.write(event);
      [screen.sent, screen.sentAt] = [events, performance.now()];
      if (isOver) body.end();
    }
  }
}
