// What a release stores besides its games' turns: a family's game by mail, with its links, talk, pause and feed.
import { simpleParser } from 'mailparser';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

const DAY = 86_400_000;

/** Gives `reads`, the answers that later releases must give too, and an address to which "roll" has yet to be sent. */
export async function playByMail({ call, mailFolder, now }) {
  async function mailTo(address, subject) {
    for (; ; await setTimeout(50)) {
      const names = existsSync(mailFolder) ? readdirSync(mailFolder) : [];
      for (const name of names.filter((file) => file.endsWith('.eml'))) {
        const { to, text, replyTo, ...mail } = await simpleParser(readFileSync(join(mailFolder, name)));
        if (to.text !== address || !subject.test(mail.subject)) continue;
        const links = text.match(/^http\S+$/gm).map((link) => new URL(link));
        return { token: links[0].hash.slice(1), unsubscribePath: links.at(-1).pathname, replyTo };
      }
    }
  }

  const email = 'dot@example.org';
  const laptop = await call('POST', '/players', null, { name: 'Dot', email });
  await call('POST', '/players/confirm', laptop.token, { code: (await mailTo(email, /Confirm/)).token });
  await call('POST', '/players/recover', null, { email });
  const { token: code } = await mailTo(email, /Sign in/);
  const phone = await call('POST', '/players/sign-in', null, { code, keepOthers: true });
  const asHost = (method, path, body) => call(method, path, laptop.token, body);

  const feed = await asHost('POST', '/webhooks', {});
  const board = await asHost('POST', '/boards', { size: 100, labels: [{ cell: 3, text: 'Tea' }] });
  const { id } = await asHost('POST', '/games', {
    boardId: board.id,
    seats: [
      { name: 'Nan', email: 'nan@example.org', externalId: 'U1' },
      { name: 'Pop', email: 'pop@example.org' },
      { name: 'Kit' },
    ],
    rules: { turnsPerRound: 2 },
    metadata: { league: 'spring' },
    timeZone: 'Europe/London',
    deadline: { seconds: 86_400, restDays: ['sunday'] },
  });
  const game = `/games/${id}`;
  await asHost('DELETE', `/boards/${board.id}`);

  for (const address of ['nan@example.org', 'pop@example.org'])
    await call('POST', `${game}/accept`, (await mailTo(address, /Invitation/)).token);
  const nan = await mailTo('nan@example.org', /Your turn/);
  const pop = await mailTo('pop@example.org', /Your turn/);
  await call('POST', `${game}/messages`, nan.token, { text: 'Mind the snake' });
  await asHost('POST', `${game}/turns`, { seat: 2, onBehalf: true });
  await call('POST', `${game}/pause`, pop.token, { until: new Date(now().getTime() + 7 * DAY) });
  for (const address of ['nan@example.org', 'pop@example.org', email]) await mailTo(address, /Paused/);
  await call('POST', `${pop.unsubscribePath}?scope=game`);
  await call('PATCH', `${game}/seats/1`, pop.token, { language: 'hi', timeZone: 'Asia/Kolkata' });
  await asHost('PATCH', '/players/me', { language: 'es', timeZone: 'America/Lima' });

  const reads = [];
  for (const [path, token] of [
    ['/players/me', laptop.token],
    ['/players/me', phone.token],
    ['/players/me/games?externalId=U1&metadata.league=spring', phone.token],
    ['/webhooks', laptop.token],
    [`/webhooks/${feed.id}/events`, laptop.token],
    [`/boards/${board.id}`, null],
    [game, pop.token],
    [`${game}/turns`, null],
    [`${game}/messages`, nan.token],
    [`${pop.unsubscribePath}/status`, null],
  ]) {
    reads.push({ path, token, answer: await call('GET', path, token) });
  }
  return { reads, replyTo: nan.replyTo.text };
}
