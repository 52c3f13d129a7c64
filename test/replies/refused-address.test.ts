import { saysAddressRefused } from '../../src/channels/mail/refused-address.js';

describe("a mail server's words", () => {
  test.each([
    '550 5.1.1 <gran@example.org>: Recipient address rejected: User unknown in virtual mailbox table',
    '550 5.1.10 RESOLVER.ADR.RecipientNotFound',
    '550 5.2.1 The email account that you tried to reach is disabled',
    '550 No such user here',
    '550 Unrouteable address',
    '550 5.5.0 Requested action not taken: mailbox unavailable',
    'an MX or SRV record indicated no SMTP service',
    '556 5.1.10 Domain example.org does not accept mail (null MX)',
    '5.4.4 Host or domain name not found. Name service error for name=example.invalid',
    '551 5.1.6 Recipient has moved',
    '550 <spam.full@example.org>: user unknown',
  ])('refuse the address: %s', (words) => expect(saysAddressRefused(words)).toBe(true));

  test.each([
    '550 relay not permitted',
    '554 5.7.1 Relay access denied',
    '552 5.2.2 Mailbox full',
    '550 5.2.1 The user you are trying to contact is receiving mail at a rate that prevents delivery',
    '550 5.1.1 <games@example.org>: Sender address rejected: User unknown',
    '553 5.1.8 Domain of sender address does not exist',
    '550 5.7.26 Unauthenticated mail is not accepted due to the DMARC policy',
    '450 4.1.1 User unknown',
    '550 Requested action not taken: mailbox unavailable',
    '554 <no.such.user@example.org> rejected',
    '550 Refused by host 10.5.1.1',
    '',
  ])('leave the address alone: %s', (words) => expect(saysAddressRefused(words)).toBe(false));
});
