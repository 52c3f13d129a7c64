import { Injectable } from '@nestjs/common';
import type { Counter } from 'prom-client';
import { Clock, Metrics } from '../../platform/index.js';
import type { GameChange } from '../model/game-draft.js';
import { GameIndex } from './game-index.js';

@Injectable()
export class GameMetrics {
  private readonly turns: Counter<'kind' | 'played_by'>;

  constructor(metrics: Metrics, index: GameIndex, clock: Clock) {
    this.turns = metrics.counter('turns_total', 'Turns that this instance stored.', ['kind', 'played_by']);
    metrics.gauge('overdue_deadlines', 'Games whose deadline has passed and has not been acted on.', () =>
      index.countOverdue(clock.now()),
    );
  }

  countTurns({ turns }: GameChange): void {
    for (const { kind, playedBy } of turns) this.turns.inc({ kind, played_by: playedBy });
  }
}
