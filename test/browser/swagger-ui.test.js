import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { useSite } from './support/site.js';

describe('the docs of the API', () => {
  const site = useSite();

  test('Swagger UI opens on the eight steps, which run as they stand, as do a search and a pause', async () => {
    const page = await site.open('/docs');
    await page.setViewportSize({ width: 1100, height: 1500 });
    const shown = page.locator('.opblock');
    await shown.first().waitFor();
    assert.deepEqual(await shown.evaluateAll((blocks) => blocks.map(({ id }) => id.split('-').at(-1))), [
      ...['createPlayer', 'createBoard', 'createGame', 'playTurn'],
      ...['getGame', 'listTurns', 'replayGame', 'auditGame'],
    ]);

    async function execute(operationId, id) {
      const block = page.locator(`.opblock[id$="-${operationId}"]`).first();
      await block.locator('.opblock-summary-control').click();
      if (id) {
        await block.getByPlaceholder('id', { exact: true }).fill(id);
        // Swagger UI takes a field's value only after a pause, or on Enter.
        await page.keyboard.press('Enter');
      }
      const [response] = await Promise.all([
        page.waitForResponse((answer) => answer.request().resourceType() === 'fetch'),
        block.getByRole('button', { name: 'Execute' }).click(),
      ]);
      assert.ok(response.ok(), await response.text());
      await block.locator('.opblock-summary-control').click();
      return response.json();
    }

    const { token } = await execute('createPlayer');
    await page.evaluate((value) => globalThis.ui.preauthorizeApiKey('bearer', value), token);
    await execute('createBoard');
    const { id } = await execute('createGame');
    for (const step of ['playTurn', 'getGame', 'listTurns', 'replayGame', 'auditGame'])
      await execute(step, id);

    for (const tag of ['players', 'games']) await page.locator(`[data-tag="${tag}"]`).click();
    assert.equal((await execute('listMyGames')).items[0].id, id);
    assert.ok((await execute('pauseGame', id)).pausedUntil);
  });
});
