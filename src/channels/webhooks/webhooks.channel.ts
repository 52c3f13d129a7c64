import { Injectable } from '@nestjs/common';
import type { Game } from '../../games/index.js';
import { FanOut, playersOf, type Channel, type JobMaker } from '../../notifications/index.js';
import { webhookJobsOf } from './webhook-jobs.js';
import { WebhooksRepository } from './webhooks.repository.js';

@Injectable()
export class WebhooksChannel implements Channel {
  constructor(
    private readonly webhooks: WebhooksRepository,
    fanOut: FanOut,
  ) {
    fanOut.add(this);
  }

  async prepare(games: readonly Game[]): Promise<JobMaker> {
    const webhooks = await this.webhooks.enabledOf(games.flatMap(playersOf));
    return (game, commit) => webhookJobsOf(game, commit, webhooks);
  }
}
