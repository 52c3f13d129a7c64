import { reasonOf } from '../../src/channels/webhooks/delivery/receiver-reason.js';
import { nextReceiverState } from '../../src/channels/webhooks/delivery/receiver-state.js';

const FORUM = 'Webhooks posted to forum channels must have a thread_name or thread_id';

test.each([
  [
    "Discord's message",
    400,
    'application/json',
    JSON.stringify({ message: FORUM, code: 220001 }),
    FORUM,
    FORUM,
  ],
  ["Slack's code", 410, 'text/html', 'channel_is_archived', 'channel_is_archived', 'channel_is_archived'],
  ['the first line of text', 500, 'text/plain', '\nNo key\r\n  at /srv/bot.js:7', 'No key', null],
  ["a problem's detail alone", 403, 'application/problem+json', '{"detail": "No", "key": "k"}', 'No', null],
  ['long text', 400, undefined, '🎲'.repeat(300), `${'🎲'.repeat(199)}…`, null],
  ['control characters', 400, undefined, '{"error": "a\\u0000\\u001b\\u202e\\n\\ud800b"}', 'a b', null],
  ['data', 400, 'application/json', '{"error": {"password": "x"}}', null, null],
  ['a page', 403, 'text/html', '<title>Staff only</title>', null, null],
  ['a success', 200, 'text/plain', 'top_secret', null, null],
  ['a redirect', 302, 'text/plain', 'top_secret', null, null],
  ['nothing', 500, undefined, '', null, null],
])('the reason in %s, from a public and a private address', (_, status, type, body, ...expected) => {
  const answer = { status, headers: { 'content-type': type }, body };
  expect([true, false].map((isPublic) => reasonOf({ ...answer, isPublic }))).toEqual(expected);
});

const STATES = {
  accepting: { kind: 'accepting' },
  selective: { kind: 'selective' },
  stuck: { kind: 'failing', isDown: false },
  down: { kind: 'failing', isDown: true },
  gone: { kind: 'gone' },
};

test.each([
  ['accepting', 'selective', 'selective'],
  ['selective', 'accepting', 'accepting'],
  ['selective', 'stuck', 'stuck'],
  ['stuck', 'accepting', 'stuck'],
  ['stuck', 'down', 'down'],
  ['down', 'stuck', 'down'],
  ['down', 'gone', 'gone'],
  ['gone', 'down', 'gone'],
])('a receiver that is %s, and is found %s, is %s', (state, found, next) => {
  expect(nextReceiverState(STATES[state], STATES[found])).toEqual(STATES[next]);
});
