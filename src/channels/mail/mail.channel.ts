import { Injectable } from '@nestjs/common';
import type { Game } from '../../games/index.js';
import { FanOut, playersOf, type Channel, type JobMaker } from '../../notifications/index.js';
import { mailJobsOf } from './mail-jobs.js';
import { MailRepository } from './mail.repository.js';

@Injectable()
export class MailChannel implements Channel {
  constructor(
    private readonly mail: MailRepository,
    fanOut: FanOut,
  ) {
    fanOut.add(this);
  }

  async prepare(games: readonly Game[]): Promise<JobMaker> {
    const confirmed = await this.mail.withConfirmedAddress(games.flatMap(playersOf));
    return (game, { payload }) => mailJobsOf(game, payload.events, confirmed);
  }
}
