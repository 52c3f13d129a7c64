import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { button, heading, inspect, inView, region, useSite } from './support/site.js';

describe('home, on a server that sends no mail', () => {
  const site = useSite({ settings: { SMTP_URL: '' } });
  const gameOn = (page) => site.call('GET', `/games/${page.url().split('/').at(-1)}`);

  test('one tap plays the computer, and the game is then in view at home', async () => {
    const page = await site.open('/', { player: await site.newPlayer('Ada') });
    await page.getByRole('button', { name: 'Play the computer' }).click();
    await heading(page, 'Your turn, Ada').waitFor();
    assert.deepEqual(
      (await gameOn(page)).seats.map(({ kind }) => kind),
      ['player', 'bot'],
    );
    await page.goto(site.url);
    await inView(region(page, 'Your games').getByText('Your turn, Ada'));
    await inspect(page, 'doors');
  });

  test('a refresh that fails leaves the list as it was', async () => {
    site.expectConsoleError(/ERR_FAILED/);
    const player = await site.newPlayer('Ada');
    await site.newGame(player, { name: 'Sunday game', seats: [{ playerId: player.id }] });
    const page = await site.open('/', { player });
    const games = region(page, 'Your games');
    const comeBack = () => page.evaluate("dispatchEvent(new Event('visibilitychange'))");
    await games.getByText('Sunday game').waitFor();
    await page.route('**/players/me/games*', (route) => route.abort());
    await comeBack();
    await games.getByText('could not be refreshed').waitFor();
    assert.equal(await games.getByText('Sunday game').count(), 1);
    await page.unrouteAll();
    await comeBack();
    await games.getByText('could not be refreshed').waitFor({ state: 'detached' });
  });

  test('a game is listed only if its host ticks that', async () => {
    const player = await site.newPlayer('Ada');
    for (const visibility of ['unlisted', 'public']) {
      const page = await site.open('/?new', { player });
      await button(page, '+ Open seat').click();
      if (visibility === 'public') await page.getByLabel('List this game').click();
      await button(page, 'Start the game').click();
      await page.waitForURL(/\/play\//);
      assert.equal((await gameOn(page)).visibility, visibility);
    }
  });

  test('a host is steered to links, and nobody is told that they were mailed', async () => {
    const page = await site.open('/?new', { player: await site.newPlayer('Ada') });
    await page.getByText('This server sends no mail.').waitFor();
    assert.equal(await page.getByLabel('E-mail').count(), 0);
    await page.getByLabel('Name', { exact: true }).fill('Gus');
    await inspect(page, 'no-mail');
    await button(page, 'Start the game').click();
    await page.getByLabel('For Gus to play from elsewhere').waitFor();

    await page.goto(`${site.url}/account`);
    await page.getByLabel('Your e-mail').fill('ada@example.org');
    await button(page, 'Save').click();
    await page.getByText('nothing has gone to ada@example.org').waitFor();

    const visitor = await site.open('/account');
    await visitor.getByLabel('Your e-mail').fill('ada@example.org');
    await button(visitor, 'Mail me a sign-in link').click();
    await visitor.getByText('a link has been saved').waitFor();
  });
});
