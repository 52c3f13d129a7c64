import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { after, Clock, DAY, MINUTE } from '../platform/clock.js';
import { Log } from '../platform/log.js';
import { Poller } from '../platform/poller.js';
import { AddressesService } from '../players/addresses/addresses.service.js';
import { MailFolder } from './mail/mail-folder.js';
import { MailRepository } from './mail/mail.repository.js';
import { DeliveriesRepository } from './webhooks/deliveries.repository.js';

/** How long the delivery log and the files of the mail folder are kept. */
const KEPT_FOR = 7 * DAY;

/** Clears what has served its purpose. */
@Injectable()
export class Housekeeping implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private poller?: Poller;

  constructor(
    private readonly deliveries: DeliveriesRepository,
    private readonly mail: MailRepository,
    private readonly folder: MailFolder,
    private readonly addresses: AddressesService,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.poller = new Poller('housekeeping', 5 * MINUTE, this.log, () => this.sweep());
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.poller?.stop();
  }

  /** Gives whether more is left. */
  async sweep(): Promise<boolean> {
    const now = this.clock.now();
    if (await this.deliveries.deleteSomeBefore(after(now, -KEPT_FOR))) return true;
    await this.addresses.deleteLapsedCodes();
    await this.mail.deleteFreeSlots(now);
    await this.folder.deleteBefore(after(now, -KEPT_FOR));
    return false;
  }
}
