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

  async function refusedHost(email) {
    site.expectConsoleError(/status of 403/);
    const page = await site.open('/?new', { player: await site.newPlayer('Ada') });
    await page.getByLabel('Name', { exact: true }).fill('Gus');
    await page.getByLabel('E-mail (optional)').fill(`gus.${email}`);
    await page.getByLabel('A six rolls again').check();
    await button(page, 'Start the game').click();
    await inView(page.getByLabel('Your e-mail'));
    await page.getByLabel('Your e-mail').fill(email);
    await button(page, 'Mail me the link').click();
    await page.getByText('Open the link that we mailed you').waitFor();
    return page;
  }

  async function startKeptGame(page) {
    await page.getByText('Now press “Start the game”').waitFor();
    await button(page, 'Start the game').click();
    await page.getByText('The game starts when Gus accepts.').waitFor();
    const game = await site.call('GET', `/games/${page.url().split('/').at(-1)}`);
    assert.deepEqual(game.rules.bonusRolls, [6]);
    await page.goto(`${site.url}/?new`);
    assert.equal(await page.getByLabel('Name', { exact: true }).inputValue(), '');
  }

  test('a host confirms their address on another device, and a reload loses nothing of the form', async () => {
    const page = await refusedHost('ada@example.org');
    await page.reload();
    await inView(page.getByText('Open the link that we mailed you'));
    await inspect(page, 'host-address');
    const phone = await site.open(await site.mailedLink('ada@example.org', '/confirm#'));
    await button(phone, 'Confirm').click();
    await startKeptGame(page);
  });

  test('a host who opens the link in another tab is led back to the form there', async () => {
    const tab = await (await refusedHost('bea@example.org')).context().newPage();
    await tab.goto(await site.mailedLink('bea@example.org', '/confirm#'));
    await button(tab, 'Confirm').click();
    await tab.getByRole('link', { name: 'Go back to your new game' }).click();
    await startKeptGame(tab);
  });

  test('the account screen adds, tests and removes a chat channel', async (context) => {
    site.expectConsoleError(/status of 42[29]/);
    const posts = [];
    let status = 200;
    const channel = createServer(async (request, response) => {
      posts.push(JSON.parse(Buffer.concat(await request.toArray())));
      if (status === null) response.destroy();
      else
        response
          .writeHead(status)
          .end(status === 400 ? '{"message":"A forum wants a <b>thread_id</b>","code":220001}' : '');
    });
    await once(channel.listen(0, '127.0.0.1'), 'listening');
    context.after(() => channel.close().closeAllConnections());

    const player = await site.newPlayer('Ada');
    const game = await site.newGame(player, { name: 'Sunday game', seats: [{ playerId: player.id }] });
    const page = await site.open('/account', { player });
    const address = page.getByLabel("The webhook's address");
    await address.fill('my channel');
    await button(page, 'Add and test').click();
    await page.getByText('Paste the whole address').waitFor();

    await page.getByLabel('Service').selectOption('discord');
    await page.getByLabel('Games to tell').selectOption({ label: 'Sunday game' });
    await address.fill(` http://127.0.0.1:${channel.address().port}/secret-abcd `);
    await button(page, 'Add and test').click();
    await page.getByText('The test was accepted.').waitFor();
    assert.match(posts[0].content, /a test from Ladderpost/);
    await page.getByText('It tells one game: Sunday game').waitFor();
    assert.equal((await site.call('GET', '/webhooks', player)).items[0].gameId, game.id);

    status = 400;
    await button(page, 'Send a test').click();
    await page.getByText('The service said: “A forum wants a <b>thread_id</b>”').waitFor();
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
