import { hash } from 'node:crypto';
import { DAY, MINUTE, type NewJob } from '../../platform/index.js';

/** The outbox topic of the mail that is about an address itself rather than a game. */
export const ADDRESS_MAIL = 'address-mail';

export type CodePurpose = 'confirmation' | 'recovery';

export const CODE_LIFE: Record<CodePurpose, number> = { confirmation: 7 * DAY, recovery: 15 * MINUTE };

export const CONFIRMATION_STATUSES = [
  'pending',
  'sent',
  'saved',
  'delayed',
  'failed',
  'withheld',
  'lapsed',
] as const;

export type ConfirmationStatus = (typeof CONFIRMATION_STATUSES)[number];

/** What became of one attempt at a mail. */
export type MailOutcome = 'sent' | 'saved' | 'delayed' | 'failed';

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

/** The mailbox that an address reaches, for the caps: a `+tag` makes no other, and at Gmail no dot does. */
export function mailboxOf(email: string): string {
  const untagged = email.toLowerCase().replace(/\+.*@/, '@');
  const gmailName = /^(.*)@(?:gmail|googlemail)\.com$/.exec(untagged)?.[1];
  return gmailName === undefined ? untagged : `${gmailName.replaceAll('.', '')}@gmail.com`;
}

export const RESUBSCRIBED = 'resubscribed';

export interface ResubscribedJob {
  readonly addressKey: string;
}

/** Goes in the commit that ends an unsubscription, so that each seat which went without mail is sent its link. */
export function resubscribedJob(key: string): NewJob<ResubscribedJob> {
  return { topic: RESUBSCRIBED, lane: key, gameId: null, payload: { addressKey: key } };
}
