import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, test } from 'node:test';
import { button, confirm, inspect, inView, useSite } from './support/site.js';

describe('a server with quotas, which mails only for known hosts', () => {
  const site = useSite({
    settings: {
      WEBHOOK_ALLOW_PRIVATE: 'true',
      RATE_LIMIT: '1200',
      QUOTA_WEBHOOKS: '1',
      INVITATIONS_NEED_ADDRESS: 'true',
    },
  });

  test('a host with no address is told how to invite someone', async () => {
    site.expectConsoleError(/status of 403/);
    const page = await site.open('/', { player: await site.newPlayer('Ada') });
    await page.getByLabel('Name', { exact: true }).fill('Gus');
    await page.getByLabel('E-mail (optional)').fill('gus@example.org');
    await button(page, 'Start the game').click();
    await inView(page.getByText('first confirm an address of your own under “Your account”'));
  });

  test('the account screen adds, tests and removes a chat channel', async (context) => {
    site.expectConsoleError(/status of 42[29]/);
    const posts = [];
    let status = 200;
    const channel = createServer(async (request, response) => {
      posts.push(JSON.parse(Buffer.concat(await request.toArray())));
      if (status === null) response.destroy();
      else response.writeHead(status).end();
    });
    await once(channel.listen(0, '127.0.0.1'), 'listening');
    context.after(() => channel.close().closeAllConnections());

    const player = await site.newPlayer('Ada');
    const page = await site.open('/account', { player });
    const address = page.getByLabel("The webhook's address");
    await address.fill('my channel');
    await button(page, 'Add and test').click();
    await page.getByText('Paste the whole address').waitFor();

    await page.getByLabel('Service').selectOption('discord');
    await address.fill(` http://127.0.0.1:${channel.address().port}/secret-abcd `);
    await button(page, 'Add and test').click();
    await page.getByText('The test was accepted.').waitFor();
    assert.match(posts[0].content, /a test from Ladderpost/);
    await inspect(page, 'chat-channels');

    await address.fill(`http://127.0.0.1:${channel.address().port}/another`);
    await button(page, 'Add and test').click();
    await page.getByText('You have as many as this server allows. Remove one to make room.').waitFor();

    status = null;
    await button(page, 'Send a test').click();
    await page.getByText('The test failed: nothing could be reached').waitFor();
    await page.reload();
    await page.getByText('The test failed: nothing could be reached').waitFor();

    status = 404;
    await button(page, 'Send a test').click();
    await page.getByText('does not accept this address').waitFor();
    await confirm(page, 'Remove');
    await page.getByText('Discord channel …abcd').waitFor({ state: 'detached' });
    assert.deepEqual((await site.call('GET', '/webhooks', player)).items, []);
  });
});
