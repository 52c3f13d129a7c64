import { nextMail } from '../../src/games/model/seat-mail.js';
import { mailboxOf } from '../../src/players/addresses/address.js';

test.each([
  ['pending', 'saved', 'saved'],
  ['sent', 'delayed', 'delayed'],
  ['failed', 'delayed', 'failed'],
  ['failed', 'sent', 'sent'],
  ['failed', 'refused', 'refused'],
  ['failed', 'move-offered', 'failed'],
  ['sent', 'move-confirmed', 'sent'],
  ['sent', 'move-cancelled', 'sent'],
  ['sent', 'new-link', 'pending'],
  ['sent', 'resubscribed', 'sent'],
  ['unsubscribed', 'resubscribed', 'pending'],
  ['refused', 'sent', 'refused'],
  ['refused', 'unsubscribed', 'refused'],
  ['refused', 'replied', 'sent'],
  ['refused', 'move-offered', 'moving'],
  ['moving', 'refused', 'moving'],
  ['moving', 'move-cancelled', 'refused'],
  ['moving', 'move-confirmed', 'sent'],
  ['moving', 'replied', 'sent'],
])("a seat's mail that is %s, after %s, is %s", (state, type, next) => {
  const mail = { state };
  const result = nextMail(mail, { type, newEmail: 'new@example.org' });
  expect([result.state, result === mail]).toEqual([next, next === state]);
});

test.each([
  ['Ada+one+two@example.org', 'ada@example.org'],
  ['a.da@example.org', 'a.da@example.org'],
  ['a.da+x@googlemail.com', 'ada@gmail.com'],
])('the caps count %s as %s', (email, mailbox) => expect(mailboxOf(email)).toBe(mailbox));
