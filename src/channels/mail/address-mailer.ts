import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Config, done, Outbox, type Job, type Outcome } from '../../platform/index.js';
import { ADDRESS_MAIL, AddressesService, type AddressMailJob } from '../../players/index.js';
import { addressLetter } from './letters/address-letters.js';
import { mailConsumer, MailSender } from './sending/mail-sender.js';

/** Sends confirmations and sign-in links. Their topic is their own, so they never queue behind the mail of games. */
@Injectable()
export class AddressMailer implements OnModuleInit {
  constructor(
    private readonly outbox: Outbox,
    private readonly addresses: AddressesService,
    private readonly sender: MailSender,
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
    const { status, outcome } = await this.sender.send(job, { to: issued.email, letter, identity }, stopping);
    await this.addresses.noteMail(job.payload, status === 'refused' ? 'failed' : status);
    return outcome;
  }
}
