import { hash } from 'node:crypto';
import { DAY, MINUTE } from '../../platform/index.js';

/** The outbox topic of the mail that is about an address itself rather than a game. */
export const ADDRESS_MAIL = 'address-mail';

export type CodePurpose = 'confirmation' | 'recovery';

export const CODE_LIFE: Record<CodePurpose, number> = { confirmation: 7 * DAY, recovery: 15 * MINUTE };

export const CONFIRMATION_STATUSES = ['pending', 'sent', 'delayed', 'failed', 'withheld', 'lapsed'] as const;

export type ConfirmationStatus = (typeof CONFIRMATION_STATUSES)[number];

/** What became of one attempt at a mail. */
export type MailOutcome = 'sent' | 'delayed' | 'failed';

export interface AddressMailJob {
  readonly purpose: CodePurpose;
  readonly playerId: string;
  /** The job is void once the player has another address. */
  readonly emailVersion: number;
}

/** Stands for an address where the address itself must not be kept: 16 bytes, in hex. */
export function addressKey(email: string): string {
  return hash('sha256', `address:${email}`).slice(0, 32);
}
