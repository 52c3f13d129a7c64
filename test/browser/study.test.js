import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { button, heading, inspect, useSite } from './support/site.js';

describe('replaying', () => {
  const site = useSite();

  async function botGame() {
    const seats = ['Robin', 'Wren', 'Finch'].map((name) => ({ name, bot: true }));
    const { id } = await site.newGame(await site.newPlayer('Ada'), { seats, rules: { overshoot: 'win' } });
    const page = await site.open(`/play/${id}`);
    await page.getByRole('link', { name: 'Replay and check the dice' }).click();
    return { id, page };
  }

  test('the slider shows any turn, with the chances that the API gives', async () => {
    const { id, page } = await botGame();
    await page.getByRole('slider').fill('9');
    await button(page, 'Next').click();
    await heading(page, 'Turn 10 of').waitFor();
    await page.getByText((await site.call('GET', `/games/${id}/turns/10`)).text).waitFor();
    await button(page, 'Verify').click();
    await page.getByText('This game holds.').waitFor();
    await inspect(page, 'replay');

    const { winChanceBySeat } = await site.call('GET', `/games/${id}/odds?turn=10`);
    const shown = await page
      .getByRole('region', { name: 'Chance of winning' })
      .locator('li b')
      .allInnerTexts();
    assert.deepEqual(
      shown,
      winChanceBySeat.map((chance) => `${Math.round(100 * chance)}%`),
    );
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'CSV' }).click(),
    ]);
    assert.match(download.suggestedFilename(), /\.csv$/);
  });

  test('Verify finds a changed throw, and a receipt that does not match', async () => {
    const { id, page } = await botGame();
    const json = await site.call('GET', `/games/${id}/record`);
    const [move] = json.turns[4].moves;
    move.dice = [(move.dice[0] % 6) + 1];
    await page.route('**/record', (route) => route.fulfill({ json }), { times: 1 });
    await button(page, 'Verify').click();
    await page.getByText('This record does not hold.').waitFor();
    await page.getByText('Turn 5:').waitFor();

    await page.evaluate(
      (id) => localStorage.setItem(`ladderpost:receipts:${id}`, `{"2":"${'0'.repeat(64)}"}`),
      id,
    );
    await button(page, 'Verify').click();
    await page.getByText('Turn 2: The receipt does not match').waitFor();
  });
});
