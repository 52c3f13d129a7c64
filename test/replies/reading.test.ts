import { meaningOf } from '../../src/channels/mail/replies/reading/meaning.js';
import { readMail } from '../../src/channels/mail/replies/reading/read-mail.js';

const CODE = '0'.repeat(31) + 'a';
const TO = `games+${CODE}@example.org`;
const OURS = 'Roll by reply: answer this mail with "roll".';
/** The same with a 2, for a bounce, as the digit of its purpose. */
const ENVELOPE = `games+${(2n << 100n).toString(36).padStart(32, '0')}@example.org`;

const read = (body, headers = {}) => {
  const all = { From: 'gran@example.org', To: TO, Subject: 'Re: Your turn', ...headers };
  const head = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  return readMail(Buffer.concat([Buffer.from(`${head.join('')}\r\n`), Buffer.from(body)]));
};
const commandOf = async (body, headers = {}) => {
  const { command, saysRoll, talk } = meaningOf((await read(body, headers)).words, 'en');
  return saysRoll ? `roll|${talk}` : command && `${command}|${talk}`;
};
const multipart = (type, ...parts) => [
  `${parts.map(([partType, text]) => `--b\r\nContent-Type: ${partType}\r\n\r\n${text}\r\n`).join('')}--b--\r\n`,
  { 'Content-Type': `multipart/${type}; boundary=b` },
];

const INTRODUCTIONS = [
  `On Sat, 26 Dec 2026 at 09:12, Roll Club <${TO}> wrote:`,
  `On Sat, Dec 26, 2026 at 9:12 AM Ladderpost <\n${TO}>\nwrote:`,
  'Roll Club wrote:',
  'Am 26.12.26 um 09:12 schrieb Ladderpost:',
  `Roll Club <${TO}> schrieb am Sa., 26. Dez.\n2026, 09:12:`,
  'Le 26 déc. 2026 à 09:12, Ladderpost a écrit\u00a0:',
  'No dia 26/12/2026, às 09:12, Ladderpost escreveu:',
  'сб, 26 дек. 2026 г. в 09:12, Ladderpost:',
  `2026年12月26日(土) 9:12 Ladderpost <${TO}>:`,
  `Ladderpost <${TO}> 于2026年12月26日周六 09:12写道：`,
  `\u202bבתאריך שבת, 26 בדצמ׳ 2026 ב-9:12 מאת \u202aLadderpost\u202c\u200f <\u202a${TO}\u202c\u200f>:\u202c`,
];

// prettier-ignore
test.each([
  ['roll', 'roll|'], ['ROLL!!!', 'roll|'], ['\n\n  Roll. ', 'roll|'], ['“Roll”', 'roll|'], ['*roll*', 'roll|'], ['¡Roll!', 'roll|'],
  ['Roll !', 'roll|'], ['ｒｏｌｌ。', 'roll|'], ['\ufeff\u200froll', 'roll|'], ['🎲\nroll', 'roll|'], ['Roll:\n> Your turn', 'roll|'],
  ['Roll! Mind the snake, Ben\nLove, Gran', 'roll|Mind the snake, Ben'],
  ['Roll! Back on 3 Jan 2027 at 9:00', 'roll|Back on 3 Jan 2027 at 9:00'],
  ['Roll, and ask Ben <ben@example.org>\nAda wrote:\n> Your turn', 'roll|and ask Ben <ben@example.org>'],
  [`Roll Club <club@example.org>\nwrote:\n> ${OURS}`, null],
  [`Roll Club <club@example.org> schrieb am Sa., 26. Dez.\n2026, 09:12:\n> ${OURS}`, null],
  ['roll - see you at 7:30', 'roll|see you at 7:30'],
  ['Roll :-)', 'roll|:-)'], ['roll🎲', 'roll|🎲'], ['Roll, "please"', 'roll|'],
  ['roll \u0007a\u202eb\tc\u0000', 'roll|ab c'],
  ['Roll Sent from my iPhone', 'roll|'], ['Sent from my iPad\nroll', 'roll|'],
  ['Please roll', 'roll|'], ['Ok roll', 'roll|'], ['Hi all,\n\nroll please\n\nLove, Gran', 'roll|'], ['Roll please, thanks!', 'roll|'],
  ['Röll the dice, please. Thanks, Gran', 'roll|'], ['Hi Ben, roll! Good luck', 'roll|Good luck'], ['Roll, thanks for the game', 'roll|thanks for the game'],
  ['Roll please. Mind the snake', 'roll|Mind the snake'], ['Roll!\nMind the snake\n\nRing me about the hospital', 'roll|Mind the snake'],
  ['I would like to roll, and ring me about the hospital', 'roll|'], ['What a week.\n\nRoll! Ring me', 'roll|'],
  ['Roll! I have been waiting all week for this and I really hope that I beat\nBen\nGran', 'roll|I have been waiting all week for this and I really hope that I beat Ben'],
  ['Roll\nAda Example\n12 Mill Lane', 'roll|'], ['Roll! Go on\ntel. 555 0100', 'roll|Go on'], ['roll -- Gran, 12 Mill Lane', 'roll|'],
  [`Roll! Go on -------- Original message --------From: Ladderpost <${TO}> ${OURS}`, 'roll|Go on'],
  [`Roll! Go onOn 3 May 2027 08:00, Ladderpost <${TO}> wrote: ${OURS}`, 'roll|Go on'],
  [`Roll! Go on Am 03.05.27 um 08:00 schrieb Ladderpost: ${OURS}`, 'roll|Go on'],
  ['Roll! Go on > It is your turn', 'roll|Go on'], [`Roll! Go on\nFrom: Ladderpost <games@example.org>\n${OURS}`, 'roll|Go on'],
  ['Roll! Caution, snake ahead', 'roll|Caution, snake ahead'], ['Roll! This would not open:\nhttps://example.org/play/019b', 'roll|This would not open:'],
  ['Yes, gladly', 'yes|'], ['OK', 'yes|'], ['Sure', 'yes|'], ['I’m in!', 'yes|'], ['im in', 'yes|'], ['Count me in', 'yes|'], ['👍🏽', 'yes|'],
  ['Hi Rita,\n\nYes I will', 'yes|'], ['Rita,\nyes', 'yes|'], ['Hello, Rita! Thanks for the invitation. Yes', 'yes|'], ['No problem, count me in', 'yes|'],
  ['CAUTION: This mail is from outside the firm.\nDo not click links.\n\nYes', 'yes|'], ['_____\n[EXTERNAL]\n_____\nYes', 'yes|'],
  ['No.', 'no|'], ['NO 😢\nI am away that week', 'no|'], ['No thanks', 'no|'], ['No, sorry, not this time', 'no|'], ['Sorry, no', 'no|'],
  ['No problem!', null], ['No idea what this is', null], ['OK, what is this?', null], ["I'm in hospital", null], ["No, I'd love to", null],
  ['Not sure', null], ['Hi, not sure', null], ['Yes and no', null], ['Rolling', null], ['Noël', null], ['Tirar', 'roll|'], ['🎲', null],
  ['STOP', 'stop|'], ['Please unsubscribe me.\n\nThanks,\nGran', 'stop|'], ['Stop\n\nThis mail is confidential, and for its addressee.', 'stop|'],
  ['Stop landing on my cell', null], ['Stop!\nYou win too often', null],
  ['Thank you for your mail.\n\nIt is your turn\n\nReply to this mail to roll.', null],
  ['', null], ['> roll', null], ['-- \nRoll Tide!', null],
  [`-----Original Message-----\n${OURS}`, null],
  [`________________________________\n${OURS}`, null],
  [`Von: Ladderpost <${TO}>\n\n${OURS}`, null],
  ['> It is your turn in the family game. To play it, answer with the word\nroll and nothing else.\n> Good luck', null],
  ['> Your turn\nroll\n> Good luck', 'roll|'],
])('the text %j gives %s', async (text, command) => {
  expect(await commandOf(text)).toBe(command);
});

test.each(INTRODUCTIONS)('only what the person wrote counts, above or below %j', async (introduction) => {
  const quoted = `${introduction}\n\n> ${OURS}\n>\n`;
  expect(await commandOf(`Yes\n${quoted}`)).toBe('yes|');
  expect(await commandOf(`${quoted}\nYes\n`)).toBe('yes|');
  expect(await commandOf(quoted)).toBeNull();
  expect(await commandOf(`${introduction}\n${OURS}`)).toBeNull();
});

// prettier-ignore
test.each([
  [`<head><title>No</title><style>p { margin: 0 }</style></head><p>R<b>oll</b>&nbsp;&amp; win</p><blockquote>${OURS}</blockquote>`, 'roll|& win'],
  [`roll<div class="gmail_quote">${INTRODUCTIONS[2]}<blockquote>${OURS}</blockquote></div>`, 'roll|'],
  [`<div>${INTRODUCTIONS[3]}</div><blockquote type="cite"><h1>${OURS}</h1></blockquote><p>Yes</p>`, 'yes|'],
  ['<table><tr><td>Roll, see <a href="https://example.org/">this</a></td></tr><tr><td>Gran</td></tr></table>', 'roll|see this'],
  [`<br><blockquote><table><tr><td>${OURS}</td></tr></table></blockquote>`, null],
  [`<div>Yes</div><blockquote><html><body>${OURS}</body></html></blockquote>`, 'yes|'],
  ['<div class="gmail_signature">Roll Tide!</div>', null],
  [`<p>&nbsp;</p><hr><div>${OURS}</div>`, null],
])('the HTML %j gives %s', async (html, command) => {
  expect(await commandOf(html, { 'Content-Type': 'text/html' })).toBe(command);
});

test.each([
  ['Hi all,\n\nroll please\n\nLove, Gran', false],
  ['Roll! Mind the snake\n-- \nGran', false],
  ['Roll! Mind the snake\n\nRing me', true],
  ['Ring me about the hospital', true],
])('%j has words that are not for the table: %s', async (text, saysMore) => {
  expect(meaningOf((await read(text)).words, 'en')).toMatchObject({ saysMore });
});

test('a line that the program broke to fit is posted whole', async () => {
  const plain = ['text/plain', 'Roll! Mind the\nsnake'];
  expect(await commandOf(...multipart('alternative', plain, ['text/html', 'Roll! Mind the snake']))).toBe(
    'roll|Mind the snake',
  );
  expect(await commandOf('Roll! Mind the \r\nsnake', { 'Content-Type': 'text/plain; format=flowed' })).toBe(
    'roll|Mind the snake',
  );
});

test('encodings are undone, and a footer in HTML does not hide the text', async () => {
  const latin = {
    'Content-Type': 'text/plain; charset=windows-1252',
    'Content-Transfer-Encoding': 'quoted-printable',
  };
  expect(await commandOf('Ro=\r\nll=85 Gr=FC=DFe', latin)).toBe('roll|Grüße');
  expect(await commandOf(btoa('roll'), { 'Content-Transfer-Encoding': 'base64' })).toBe('roll|');
  expect(
    await commandOf(...multipart('mixed', ['text/plain', 'roll'], ['text/html', '<p>No viruses</p>'])),
  ).toBe('roll|');
});

test('the code is read from the recipients in any case, and never from the body', async () => {
  expect((await read('roll', { To: `"Games" <${TO.toUpperCase()}>` })).code.text).toBe(CODE);
  expect((await read('roll', { To: 'ben@example.org', Cc: TO })).code.text).toBe(CODE);
  expect((await read('roll', { 'Delivered-To': TO.replace('0a@', '0b@') })).code.text).toMatch(/b$/);
  expect(await read(`roll\n\nTo: ${TO}`, { To: 'games@example.org', 'Reply-To': TO })).toBeNull();
  expect(await readMail(Buffer.from([0xff, 0, 0xfe]))).toBeNull();
});

// prettier-ignore
test.each([
  [{ 'Auto-Submitted': 'auto-replied' }, 'automatic'],
  [{ 'Return-Path': '<>' }, 'automatic'],
  [{ 'X-Apple-Action': 'VACATION' }, 'automatic'],
  [{ 'X-Auto-Response-Suppress': 'All' }, 'written'],
  [{ 'X-MS-Exchange-Inbox-Rules-Loop': 'gran@example.org' }, 'written'],
  [{ 'X-Autoreply': 'yes' }, 'automatic'],
  [{ Precedence: 'bulk' }, 'automatic'],
  [{ Subject: '=?UTF-8?Q?R=C3=A9ponse_automatique?= : Your turn' }, 'automatic'],
  [{ Subject: 'Read: Your turn' }, 'automatic'],
  [{ 'Auto-Submitted': 'no', 'Return-Path': '<gran@example.org>' }, 'written'],
  [{ Subject: 'Re: Out of office party' }, 'written'],
  [{ From: 'postmaster@example.org', Subject: 'Re: Your turn in Epic fail' }, 'written'],
])('a mail with %j is %s', async (headers, kind) => {
  expect(await read('Roll call is on Monday.', headers)).toMatchObject({ kind });
});

test.each([
  ['message/delivery-status', 'Action: failed\nStatus: 5.1.1', 'refused'],
  ['message/global-delivery-status', 'Action: failed\nStatus: 4.4.7', 'failed'],
  [
    'message/delivery-status',
    'Action: failed\nStatus: 5.0.0\nDiagnostic-Code: smtp; 550 No such\n user',
    'refused',
  ],
  [
    'message/delivery-status',
    'Action: failed\nStatus: 5.0.0\nDiagnostic-Code: smtp; 550 relay not permitted',
    'failed',
  ],
  ['message/delivery-status', 'Action: delayed\nStatus: 4.4.1', 'automatic'],
  ['message/delivery-status', 'Action: delivered\nStatus: 2.0.0', 'automatic'],
  [
    'message/disposition-notification',
    'Disposition: manual-action/MDN-sent-manually; displayed',
    'automatic',
  ],
])('a report of %s with %j is %s', async (type, fields, kind) => {
  const report = multipart(
    'report',
    ['text/plain', 'Roll: failed'],
    [type, `Reporting-MTA: dns; mx\n\n${fields}`],
  );
  const mail = await read(report[0], { ...report[1], To: ENVELOPE });
  expect(mail.failure ?? mail.kind).toBe(kind);
});

test.each([
  [
    'failure notice',
    'I have given up.\n--- Below this line is a copy of the message.\nA delay, and no such user',
    'failed',
  ],
  ['Undeliverable: Your turn in Warning shots', '550 5.1.1 Unknown user', 'refused'],
  ['Undeliverable', 'Your message\nSubject: No such user\ndid not reach its recipient.', 'failed'],
  ['Warning: message delayed 24 hours', 'One attempt failed.', 'automatic'],
  [
    'Delivery Status Notification',
    'We will keep\ntrying, and tell you if it fails permanently.',
    'automatic',
  ],
  ['Delivery report', 'Your message was delivered.', 'automatic'],
])("a server's plain mail %j is told by its words", async (Subject, text, kind) => {
  const mail = await read(text, { From: 'MAILER-DAEMON@mx.example.org', To: ENVELOPE, Subject });
  expect(mail.failure ?? mail.kind).toBe(kind);
});
