import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { button, heading, useSite } from './support/site.js';

// `/games` is the hardest base path, since the API has routes that start the same way.
describe('a PUBLIC_URL with a path', () => {
  const site = useSite({ basePath: '/games' });

  for (const strips of [true, false]) {
    const proxy = `a proxy that ${strips ? 'strips' : 'keeps'} it`;

    test(`behind ${proxy}, every screen loads and every link stays under it`, async () => {
      site.proxy.strips = strips;
      const page = await site.open('/', { player: await site.newPlayer('Ada') });
      async function checkLinks() {
        const addresses = await page.$$eval('[href], [src]', (all) =>
          all.map(({ href, src }) => href ?? src),
        );
        assert.deepEqual(
          addresses.filter((address) => typeof address === 'string' && !address.startsWith(`${site.url}/`)),
          [],
        );
      }

      await page.getByText('Nobody else is looking for players').waitFor();
      await checkLinks();
      await page.getByRole('link', { name: 'Play with others' }).click();
      await button(page, '+ Computer').click();
      await checkLinks();
      await button(page, 'Start the game').click();
      await heading(page, 'Your turn, Ada').waitFor();
      const [stream] = await Promise.all([page.waitForResponse(/\/events/), page.reload()]);
      assert.equal(stream.status(), 200);
      await button(page, 'Roll').click();
      await page.getByRole('link', { name: 'Replay every turn' }).waitFor();
      await checkLinks();
      await page.getByRole('link', { name: 'Replay every turn' }).click();
      await button(page, 'Verify').waitFor();
      await checkLinks();
      await page.getByRole('link', { name: 'Design' }).click();
      await page.locator('.board').first().waitFor();
      await checkLinks();
      await page.goto(site.url);
      await page.getByRole('link', { name: 'Your account' }).click();
      await button(page, 'Sign out').waitFor();
      await checkLinks();
    });

    test(`behind ${proxy}, Swagger UI’s requests and Location headers work`, async () => {
      site.proxy.strips = strips;
      const page = await site.open('/docs#/players/createPlayer');
      const [made] = await Promise.all([
        page.waitForResponse(`${site.url}/players`),
        button(page, 'Execute').click(),
      ]);
      assert.equal(made.status(), 201);

      const { token } = await made.json();
      const game = await fetch(`${site.url}/games`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}` },
        body: JSON.stringify({ seats: [{ name: 'Bea' }] }),
      });
      const followed = await fetch(new URL(game.headers.get('location'), site.url));
      assert.equal((await followed.json()).id, (await game.json()).id);
    });
  }
});
