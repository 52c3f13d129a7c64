export const MAIL_STATUSES = ['pending', 'sent', 'saved', 'delayed', 'failed', 'unsubscribed'] as const;

export type MailStatus = (typeof MAIL_STATUSES)[number];

/** How mail to a seat stands. `docs/mail.md` draws the states. */
export type SeatMail =
  /** What became of the latest mail with the seat's present link. */
  | { readonly state: MailStatus }
  /** The mailbox does not exist, so the host may give another address. */
  | { readonly state: 'refused' }
  /** The host has done so, and `newEmail` takes over once the link that was mailed to it is used. */
  | { readonly state: 'moving'; readonly newEmail: string };

/** What the mail channel learns of one mail. Nothing else reports these. */
export type Delivery = 'sent' | 'saved' | 'delayed' | 'failed' | 'refused';

export type MailChange =
  | { readonly type: Delivery | 'unsubscribed' | 'resubscribed' }
  | { readonly type: 'new-link' | 'replied' | 'move-confirmed' | 'move-cancelled' }
  | { readonly type: 'move-offered'; readonly newEmail: string };

export const NO_MAIL_YET: SeatMail = { state: 'pending' };

/** The one way from state to state. A change that does not apply gives the same object back. */
export function nextMail(mail: SeatMail, change: MailChange): SeatMail {
  const to = (state: MailStatus | 'refused'): SeatMail => (state === mail.state ? mail : { state });
  switch (change.type) {
    case 'move-offered':
      return isRefused(mail) ? { state: 'moving', newEmail: change.newEmail } : mail;
    case 'move-confirmed':
      return mail.state === 'moving' ? to('sent') : mail;
    case 'move-cancelled':
      return mail.state === 'moving' ? to('refused') : mail;
    case 'replied':
      return isRefused(mail) ? to('sent') : mail;
    case 'new-link':
      return mail.state === 'moving' ? mail : to('pending');
    case 'resubscribed':
      return mail.state === 'unsubscribed' ? to('pending') : mail;
    case 'delayed':
      return isRefused(mail) || mail.state === 'failed' ? mail : to('delayed');
    default:
      // A relay takes mail for a mailbox that is gone, so even `sent` does not end a refusal.
      return isRefused(mail) ? mail : to(change.type);
  }
}

export function isRefused(mail: SeatMail): mail is Exclude<SeatMail, { state: MailStatus }> {
  return mail.state === 'refused' || mail.state === 'moving';
}

export function mailStatusOf(mail: SeatMail): MailStatus {
  return isRefused(mail) ? 'failed' : mail.state;
}

export function newEmailOf(mail: SeatMail): string | null {
  return mail.state === 'moving' ? mail.newEmail : null;
}
