import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { cellCentre, layOut, viewBox } from '../../dist/drawing/index.js';
import { button, confirm, heading, inspect, inView, playToTheEnd, useSite } from './support/site.js';

async function clickCells(page, size, ...cells) {
  const layout = layOut({ size });
  const box = viewBox(layout);
  const board = page.locator('.overlay');
  const scale = (await board.boundingBox()).width / box.width;
  for (const { x, y } of cells.map((cell) => cellCentre(layout, cell)))
    await board.click({ position: { x: (x - box.x) * scale, y: (y - box.y) * scale } });
}

const boardWith = (page, summary) => page.locator('.board').getByRole('img', { name: summary }).waitFor();
const unfold = (page, title) => page.locator('summary', { hasText: title }).click();
const alert = (page) => page.getByRole('alert');
const nameField = (page) => page.getByLabel('The board’s name');
const API_WORDS = /\?\w+=|URL|curl|Set \w+ to|set edges|null|winningCell|skipTurns|(Line \d+: ){2}/;

/** Fills the dialog that is open, by the labels of its fields, and closes it. */
async function answerDialog(page, values) {
  for (const [label, value] of Object.entries(values)) {
    const field = page.getByRole('dialog').getByLabel(label);
    await (/happens|piece/.test(label) ? field.selectOption({ label: value }) : field.fill(value));
  }
  await button(page, 'Done').click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

async function paste(page, text) {
  await page.getByLabel('Or paste').fill(text);
  await button(page, 'Read it').click();
}

/** Which way each printed page lies. With SCREENSHOTS set to a folder, it keeps the PDF. */
async function printedPages(page, name, options = {}) {
  const path = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, `${name}.pdf`);
  const pdf = await page.pdf({ format: 'A4', path, ...options });
  const boxes = pdf.toString('latin1').matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g);
  return Array.from(boxes, ([, width, height]) => (Number(width) > Number(height) ? 'sideways' : 'upright'));
}

const SUMS = {
  name: 'Sums',
  size: 36,
  columns: 9,
  jumps: [
    { from: 3, to: 16 },
    { from: 29, to: 8, skipTurns: 2 },
  ],
  specials: [{ cell: 9, card: true }],
  deck: Array.from({ length: 20 }, (_, n) => ({ text: `Card number ${n + 1}`, move: n % 3 || null })),
  labels: [
    { cell: 5, text: '3 × 4' },
    { cell: 12, text: 'Name three animals that live in the sea, and one that flies.' },
  ],
  rules: { winningCell: 30, overshoot: 'bounce' },
};

describe('the designer', () => {
  const site = useSite();
  const store = ({ token }, body) => site.call('POST', '/boards', { token, body });
  const boardsOf = async ({ token }) => (await site.call('GET', '/boards', { token })).items.slice(2);

  async function save(page) {
    await button(page, 'Save').click();
    await page.getByText('Saved.').waitFor();
  }

  test('a board is designed, mended and played to the end', async () => {
    const page = await site.open('/design');
    await page.getByText('Size and settings').click();
    await page.getByLabel('Size', { exact: true }).selectOption('25');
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

    await page.getByText('Or paste a list').click();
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

  test('a label says which of its letters a PNG cannot draw', async () => {
    const page = await site.open('/design');
    await clickCells(page, 100, 12);
    await button(page, 'Edit').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Label').fill('नमस्ते مرحبا 你好 こんにちは 🦄 안녕');
    await dialog.getByText('in place of 안 녕.').waitFor();
    await answerDialog(page, {});
    await page.getByText('The label of cell 12 has characters that show as').waitFor();
  });

  test('all that a board has is edited, and a retried Save stores it once', async () => {
    site.expectConsoleError(/ERR_FAILED/);
    const player = await site.newPlayer('Ada');
    const page = await site.open('/design', { player });
    await clickCells(page, 100, 12);
    await button(page, 'Edit').click();
    await inspect(page, 'designer-cell');
    await answerDialog(page, { Label: '<b>3 × 4</b>', 'What happens': 'Draw a card' });
    await page.locator('.board').getByText('<b>3').waitFor();
    await inView(alert(page).getByText('the deck is empty'));

    await unfold(page, 'Cards');
    await button(page, 'Add a card').click();
    await answerDialog(page, { says: 'A puddle', 'The piece': 'Goes back', 'How many': '3', miss: '1' });
    await unfold(page, 'Labels');
    for (const [cell, values] of [
      ['40', { 'What happens': 'A snake', 'Down to': '7', Poison: '2' }],
      ['50', { 'What happens': 'Go back', 'How many': '4' }],
      ['60', { 'What happens': 'Miss turns', 'How many': '1' }],
    ]) {
      await page.getByLabel('Cell number').fill(cell);
      await button(page, 'Edit the cell').click();
      await answerDialog(page, values);
    }
    await button(page, '50 back 4').click();
    await answerDialog(page, { 'How many': '5' });
    await unfold(page, 'Rules and dice');
    await page.getByLabel('Bounce back').check();
    await nameField(page).fill('Puddles');
    await inspect(page, 'designer-everything');

    const loseAnswer = (route) => route.fetch().then(() => route.abort());
    await page.route('**/boards', loseAnswer, { times: 1 });
    await button(page, 'Save').click();
    await page.getByText('could not be reached').waitFor();
    await page.reload();
    assert.equal(await nameField(page).inputValue(), 'Puddles');
    await save(page);

    const [board, ...others] = await boardsOf(player);
    assert.deepEqual(others, []);
    assert.deepEqual(
      [board.name, board.rules.overshoot, board.labels, board.deck, board.jumps, board.specials],
      [
        'Puddles',
        'bounce',
        [{ cell: 12, text: '<b>3 × 4</b>' }],
        [{ text: 'A puddle', move: -3, skipTurns: 1 }],
        [{ from: 40, to: 7, kind: 'snake', skipTurns: 2 }],
        [
          { cell: 12, move: null, skipTurns: null, card: true },
          { cell: 50, move: -5, skipTurns: null, card: null },
          { cell: 60, move: null, skipTurns: 1, card: null },
        ],
      ],
    );
  });

  test('saved boards are opened, changed, copied, played and deleted', async () => {
    const player = await site.newPlayer('Ada');
    const sums = await store(player, SUMS);
    const page = await site.open('/design', { player });
    await clickCells(page, 100, 4, 14);
    await unfold(page, 'My boards (1)');
    await button(page, 'Open Sums').click();
    await boardWith(page, '36 cells');
    await button(page, 'Open the draft Unnamed board').waitFor();
    await inspect(page, 'designer-my-boards');

    await nameField(page).fill('Harder sums');
    await save(page);
    await confirm(page, 'Delete the earlier one');
    await button(page, 'Open Sums').waitFor({ state: 'detached' });
    await button(page, 'Copy Harder sums').click();
    await save(page);
    const [harder, copy, ...others] = await boardsOf(player);
    assert.deepEqual(
      [harder, copy, others],
      [
        { ...sums, id: harder.id, name: 'Harder sums' },
        { ...sums, id: copy.id, name: 'Copy of Harder sums' },
        [],
      ],
    );

    await confirm(page, 'Delete Copy of Harder sums');
    await page.getByText('Saved.').waitFor({ state: 'detached' });
    await page.getByRole('link', { name: 'Play Harder sums' }).click();
    assert.equal(await page.getByLabel('Board', { exact: true }).inputValue(), harder.id);
    assert.equal((await boardsOf(player)).length, 1);
  });

  test('any board opens by its link, and two tabs keep their own work', async () => {
    site.expectConsoleError(/status of 404/);
    const { id } = await store(await site.newPlayer('Ada'), SUMS);
    const draftOfOld = { size: 25, jumps: [{ from: 3, to: 17 }] };
    const one = await site.open('/design', { stored: { draft: draftOfOld } });
    await boardWith(one, '25 cells with 0 snakes and 1 ladder');
    await nameField(one).fill('One');
    const two = await one.context().newPage();
    await two.goto(`${site.url}/design`);
    await nameField(two).fill('Two');
    await two.waitForFunction(`JSON.parse(localStorage['ladderpost:drafts']).length === 2`);
    for (const [page, name] of [
      [one, 'One'],
      [two, 'Two'],
    ]) {
      await page.reload();
      assert.equal(await nameField(page).inputValue(), name);
    }
    await one.close();

    await two.goto(`${site.url}/design?board=${id}`);
    await boardWith(two, '36 cells');
    await nameField(two).fill('My sums');
    await two.reload();
    assert.equal(await nameField(two).inputValue(), 'My sums');
    await unfold(two, 'My boards (2)');
    await confirm(two, 'Discard the draft Two');
    await button(two, 'Open the draft One').click();
    await boardWith(two, '25 cells');

    await two.goto(`${site.url}/design?board=nothing`);
    await heading(two, 'There is no board here').waitFor();
  });

  test('generating and resizing lose nothing, and each fault is in view with a remedy', async () => {
    const player = await site.newPlayer('Ada');
    const sums = await store(player, SUMS);
    const page = await site.open(`/design?board=${sums.id}`, { player });
    await unfold(page, 'Size and settings');
    await page.getByLabel('Size', { exact: true }).selectOption('25');
    await inView(button(page, 'Remove all that is off the board'));
    await button(page, 'Remove all that is off the board').click();
    await inView(alert(page).getByText('set to finish on cell 30'));
    assert.doesNotMatch(await alert(page).innerText(), API_WORDS);
    await page.getByLabel('Size', { exact: true }).selectOption('49');
    await alert(page).waitFor({ state: 'detached' });

    await unfold(page, 'Make one for me');
    await button(page, 'Generate').click();
    await page.getByText('Undo brings back the 1 ladder that it had').waitFor();
    await save(page);
    const made = (await boardsOf(player)).at(-1);
    assert.deepEqual(made, { ...sums, id: made.id, size: 49, jumps: made.jumps });
    assert.equal(made.jumps.length, 4);
  });

  test('figures and messages go when their cause does, and speak of the page', async () => {
    const page = await site.open('/design', { player: await site.newPlayer('Ada') });
    await page.getByText('17 throws at best').waitFor();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/analysis', (route) => released.then(() => route.continue()));
    await clickCells(page, 100, 2, 99);
    await page.getByText('throws at best').waitFor({ state: 'detached' });
    release();
    await page.getByText('2 throws at best').waitFor();

    await unfold(page, 'Rules and dice');
    await page.getByLabel('A six rolls again').check();
    await page.getByText('More rules').click();
    await page.getByLabel('sends them back').check();
    await page.getByText('for a piece alone').waitFor();
    await page.getByLabel('Dice', { exact: true }).selectOption('2');
    await page.getByLabel('Bounce back').uncheck();
    await clickCells(page, 100, 2);
    await button(page, 'Remove').click();
    await inView(alert(page).getByText('A piece can get to cell 99'));
    assert.doesNotMatch(await page.locator('.page').innerText(), API_WORDS);
    await page.getByText('cannot be saved, played or printed').waitFor();
    await button(page, 'Bounce back').click();
    await page.getByText('cannot be saved, played or printed').waitFor({ state: 'detached' });
  });

  test("an import takes the designer's size, asks where it must, and reads a mended file", async (t) => {
    site.expectConsoleError(/status of 422/);
    const page = await site.open('/design');
    await unfold(page, 'Size and settings');
    await page.getByLabel('Size', { exact: true }).selectOption('36');
    await unfold(page, 'Or paste');
    await paste(page, 'Ladder,3,16\nSnake,35,22');
    await boardWith(page, '36 cells with 1 snake and 1 ladder');

    await paste(page, 'Size,30\nSnake,32,10\nLadder,1,32');
    await inView(alert(page).getByText('The size is 30, but cell 32 is in use'));
    await inspect(page, 'designer-import-size');
    await page.getByLabel('How many cells in all?').fill('40');
    await button(page, 'Read it again').click();
    await button(page, 'Allow chains, and read it again').waitFor();
    assert.doesNotMatch(await alert(page).innerText(), API_WORDS);
    await button(page, 'Allow chains, and read it again').click();
    await boardWith(page, '40 cells');
    assert.doesNotMatch(await alert(page).innerText(), API_WORDS);
    await button(page, 'Undo').click();
    await alert(page).waitFor({ state: 'detached' });

    const folder = mkdtempSync(join(tmpdir(), 'designer-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const [file, chooser] = [join(folder, 'board.csv'), page.getByLabel('Choose a file')];
    writeFileSync(file, 'from,to\n4,l4\n');
    await chooser.setInputFiles(file);
    await alert(page).getByText('Line 2: "l4"').waitFor();
    assert.equal(await chooser.inputValue(), '');
    await page.getByLabel('Chains').selectOption('follow');
    writeFileSync(file, 'from,to\n4,14\n14,20\n');
    await chooser.setInputFiles(file);
    await boardWith(page, '0 snakes and 2 ladders');

    const pasteCells = (target) =>
      page.locator(target).evaluate((element) => {
        const { DataTransfer, ClipboardEvent } = element.ownerDocument.defaultView;
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', 'from\tto\tlabel\n17\t7\tcat\n');
        clipboardData.items.add(new File(['picture'], 'image.png', { type: 'image/png' }));
        return element.dispatchEvent(
          new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
        );
      });
    assert.equal(await pasteCells('textarea'), true, 'A paste into a field is left to the field');
    await pasteCells('body');
    await page.getByText('The board was read: 36 cells, 1 snake and 1 label.').waitFor();
  });

  const choose = (page, buffer) =>
    page.getByLabel('Choose a file').setInputFiles({ name: 'quiz.csv', mimeType: 'text/csv', buffer });
  const downloaded = async (page, name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).first().click()]);
    return readFileSync(await file.path());
  };

  test("a teacher's sheet becomes a quiz, in the letters that it was saved in", async () => {
    site.expectConsoleError(/status of 422/);
    const player = await site.newPlayer('Ada');
    const page = await site.open('/design', { player });
    const sums = Array.from({ length: 12 }, (_, n) => `${n + 1} x 12 = ?,${12 * (n + 1)}`);
    const sheet = [
      'Question,Answer',
      '\xca\xee\xf8\xea\xe0?,cat',
      `${'Name a word. '.repeat(12)},any`,
      ...sums,
    ];
    await choose(page, Buffer.from(sheet.join('\r\n'), 'latin1'));
    await button(page, 'Кошка? Cyrillic').waitFor();
    await inspect(page, 'designer-charsets');
    await button(page, 'Кошка? Cyrillic').click();
    await inView(button(page, 'Add snakes and ladders'));
    await button(page, 'Add snakes and ladders').click();
    await boardWith(page, '25 cells with 2 snakes and 2 ladders');
    await page.getByText('is cut short with “…”').waitFor();
    await inspect(page, 'designer-quiz');
    await button(page, 'Repeat the tasks on the 7 empty cells').click();
    assert.deepEqual(await printedPages(page, 'quiz'), ['upright', 'upright']);
    assert.equal((await downloaded(page, 'Download the picture')).toString('latin1', 1, 4), 'PNG');
    await button(page, 'Run a race').click();
    await page.getByLabel('The race’s name').fill('Tables');
    await button(page, 'Make the race').click();
    await page.waitForURL(/host/);
    const race = await site.call('GET', `/races/${page.url().split('/').at(-1)}`, { token: player.token });

    const [{ id, jumps, labels }] = await boardsOf(player);
    const cells = [...jumps.map(({ from }) => from), ...labels.map(({ cell }) => cell)];
    assert.deepEqual([race.boardId, race.gate], [id, 'answer']);
    assert.deepEqual([cells.length, new Set(cells).size], [25, 25]);
    assert.deepEqual(labels[0], { cell: 1, text: 'Кошка?', answers: ['cat'] });

    await page.goto(`${site.url}/design?board=${id}`);
    await clickCells(page, 25, 1);
    await button(page, 'Edit').click();
    assert.equal(await page.getByLabel('Right answers').inputValue(), 'cat');
    await answerDialog(page, { 'Right answers': 'cat\na cat', Choices: 'cat\ndog' });
    await save(page);
    assert.match(String(await downloaded(page, 'Download as CSV')), /^1,Кошка\?,cat \| a cat,cat \| dog,/m);
    await unfold(page, 'My boards');
    await button(page, 'Open Unnamed board (2)').waitFor();
  });

  test('no paste, import, reload or double click loses anything', async () => {
    const player = await site.newPlayer('Ada');
    const page = await site.open(`/design?board=${(await store(player, SUMS)).id}`, { player });
    const pasteText = (text) =>
      page.locator('body').evaluate((body, text) => {
        const { DataTransfer, ClipboardEvent } = body.ownerDocument.defaultView;
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      }, text);
    const chooseFirstCell = async () => {
      await page.locator('.overlay').click({ position: { x: 30, y: 30 } });
      await page.locator('.chosen').waitFor();
    };

    await chooseFirstCell();
    await pasteText('12 - 5');
    await page.locator('.board').getByText('12 - 5').waitFor();
    await page.locator('.chosen').waitFor({ state: 'detached' });
    await chooseFirstCell();
    await pasteText('a'.repeat(301));
    await button(page, 'Done').click();
    await page.getByText('That is 301 characters, and 300 is the most.').waitFor();
    await inspect(page, 'designer-long-label');
    await button(page, 'Cancel').click();

    await choose(page, Buffer.from('12 - 5'));
    await page.getByText('would lose 20 cards and 3 labels').waitFor();
    await button(page, 'Replace').click();
    await boardWith(page, '1 snake and 0 ladders');
    await page.reload();
    await button(page, 'Undo').click();
    await unfold(page, 'Cards (20)');
    await button(page, 'Remove card 1').dblclick();
    await page.getByText('Cards (19)').waitFor();

    await choose(page, Buffer.from('Task\nHop\nSkip\nJump'));
    await button(page, 'Replace').click();
    await unfold(page, 'Labels');
    await button(page, '4 “Jump”').waitFor();
    await unfold(page, 'Snakes and ladders (2)');
    await button(page, 'Remove the ladder 3 to 16').dblclick();
    await boardWith(page, '1 snake and 0 ladders');
    await page.getByText('Cards (19)').waitFor();
  });

  test('print gives the whole board on one page and every card, but no faulty board', async () => {
    const player = await site.newPlayer('Ada');
    await store(player, SUMS);
    const page = await site.open('/design', { player });
    await page.evaluate('window.prints = 0; window.print = () => prints++; null');
    await clickCells(page, 100, 4, 14);
    assert.equal((await printedPages(page, 'plain', { landscape: true })).length, 1);

    await clickCells(page, 100, 14, 2);
    await button(page, 'Print').click({ force: true });
    assert.equal(await page.evaluate('prints'), 0);
    assert.equal(
      await page.locator('.printout').textContent(),
      'This board has a fault. Mend it, then print it.',
    );

    await unfold(page, 'My boards');
    await button(page, 'Print Sums').click();
    await page.waitForFunction('prints === 1');
    assert.deepEqual(
      await page.locator('.printed-cards p').allTextContents(),
      SUMS.deck.map(({ text }) => text),
    );
    const pages = await printedPages(page, 'sums', { preferCSSPageSize: true });
    assert.deepEqual(pages, ['sideways', 'upright', 'upright', 'upright']);
  });
});
