import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { cellCentre, layOut, viewBox } from '../../dist/drawing/index.js';
import { button, heading, inspect, playToTheEnd, useSite } from './support/site.js';

async function clickCells(page, size, ...cells) {
  const layout = layOut({ size });
  const box = viewBox(layout);
  const board = page.locator('.overlay');
  const scale = (await board.boundingBox()).width / box.width;
  for (const { x, y } of cells.map((cell) => cellCentre(layout, cell)))
    await board.click({ position: { x: (x - box.x) * scale, y: (y - box.y) * scale } });
}

describe('designing and replaying', () => {
  const site = useSite();
  const boardWith = (page, summary) => page.locator('.board').getByRole('img', { name: summary }).waitFor();

  test('a board is designed, mended and played to the end', async () => {
    const page = await site.open('/design');
    await page.getByText('Size and settings').click();
    await page.getByLabel('Size').selectOption('25');
    await clickCells(page, 25, 3, 17, 19, 12, 17, 8);
    await page.getByText('The ladder from 3 to 17 ends where the snake from 17 to 8 starts').waitFor();
    assert.deepEqual(
      await page.locator('.faulty').evaluateAll((marks) => marks.map(({ dataset }) => dataset.cell)),
      ['3', '17'],
    );
    await inspect(page, 'designer-fault');

    await clickCells(page, 25, 17);
    await button(page, 'Remove').click();
    await page.getByText('3 throws at best').waitFor();
    await page.getByLabel('Your name').fill('Ada');
    await button(page, 'Go on to save or play it').click();
    await page.getByLabel('The board’s name').fill('Garden');
    await button(page, 'Play it').click();
    await button(page, '+ Computer').click();
    await button(page, 'Start the game').click();
    await playToTheEnd(page);

    const game = await site.call('GET', `/games/${page.url().split('/').at(-1)}`);
    const board = await site.call('GET', `/boards/${game.boardId}`);
    assert.equal(game.status, 'finished');
    assert.deepEqual(
      [board.name, ...board.jumps.map(({ from, to }) => [from, to])],
      ['Garden', [3, 17], [19, 12]],
    );
  });

  test('a board is typed, pasted, dropped and generated, and outlives a reload', async () => {
    site.expectConsoleError(/status of 422/);
    const page = await site.open('/design', { player: await site.newPlayer('Ada') });
    await page.getByText('Snakes and ladders (0)').click();
    await page.getByLabel('From cell').fill('40');
    await page.getByLabel('To cell').fill('2');
    await page.keyboard.press('Enter');
    await boardWith(page, '1 snake and 0 ladders');

    await page.getByText('Bring in a file').click();
    await page.getByLabel('Or paste').fill('ladder 4 14\nsnake 7 17');
    await button(page, 'Read it').click();
    await page.getByRole('alert').getByText('Line 2').waitFor();
    await page.getByLabel('Or paste').fill('ladder 4 14\nsnake 17 7');
    await button(page, 'Read it').click();
    await boardWith(page, '1 snake and 1 ladder');

    const dataTransfer = await page.evaluateHandle(`{
      const data = new DataTransfer();
      data.items.add(new File(['from,to\\n5,25\\n6,30'], 'board.csv'));
      data;
    }`);
    await page.dispatchEvent('.overlay', 'drop', { dataTransfer });
    await boardWith(page, '0 snakes and 2 ladders');
    await button(page, 'Undo').click();
    await page.reload();
    await boardWith(page, '1 snake and 1 ladder');

    await page.getByText('Make one for me').click();
    await page.getByLabel('Kind of board').selectOption('length');
    await page.getByLabel('Turns on average').fill('20');
    await button(page, 'Generate').click();
    await page.getByText(/^(19\.[6-9]|20\.[0-4]) turns on average/).waitFor();
    await page.getByLabel('Heat map').check();
    assert.equal(await page.locator('.heat').count(), 99);
    await page.getByText(/^Snakes and ladders \(/).click();
    await inspect(page, 'designer');

    const pdf = await page.pdf({ format: 'A4' });
    assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g).length, 1);
  });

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
