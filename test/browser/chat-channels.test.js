import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, test } from 'node:test';
import { button, confirm, inspect, useSite } from './support/site.js';

describe('the account screen', () => {
  const site = useSite({ settings: { WEBHOOK_ALLOW_PRIVATE: 'true' } });

  test('adds, tests and removes a chat channel', async (context) => {
    site.expectConsoleError(/status of 422/);
    const posts = [];
    let status = 200;
    const channel = createServer(async (request, response) => {
      posts.push(JSON.parse(Buffer.concat(await request.toArray())));
      response.writeHead(status).end();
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

    status = 404;
    await button(page, 'Send a test').click();
    await page.getByText('does not accept this address').waitFor();
    await confirm(page, 'Remove');
    await page.getByText('Discord channel …abcd').waitFor({ state: 'detached' });
    assert.deepEqual((await site.call('GET', '/webhooks', player)).items, []);
  });
});
