import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Config } from '../../platform/config.js';
import { done, type Job, type Outcome } from '../../platform/outbox/job.js';
import { Outbox } from '../../platform/outbox/outbox.js';
import { ADDRESS_MAIL, type AddressMailJob } from '../../players/addresses/address.js';
import { AddressesService } from '../../players/addresses/addresses.service.js';
import { addressLetter } from './address-letters.js';
import { mailConsumer, PostOffice } from './post-office.js';

/** Sends confirmations and sign-in links. Their topic is their own, so they never queue behind the mail of games. */
@Injectable()
export class AddressMailer implements OnModuleInit {
  constructor(
    private readonly outbox: Outbox,
    private readonly addresses: AddressesService,
    private readonly postOffice: PostOffice,
    private readonly config: Config,
  ) {}

  onModuleInit(): void {
    this.outbox.consume(
      mailConsumer<AddressMailJob>(ADDRESS_MAIL, (job, stopping) => this.send(job, stopping)),
    );
  }

  private async send(job: Job<AddressMailJob>, stopping: AbortSignal): Promise<Outcome> {
    const issued = await this.addresses.issueCodes(job.payload);
    if (!issued) return done(job);
    const letter = addressLetter(job.payload.purpose, issued, this.config.publicUrl);
    // Each attempt has codes of its own, so a mailbox must not take it for a copy of the one before.
    const identity = issued.codes.map(({ code }) => code).join();
    return (await this.postOffice.send(job, { to: issued.email, letter, identity }, stopping)).outcome;
  }
}
