import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { until } from './support/server.js';
import { button, heading, inspect, inView, playToTheEnd, region, useSite } from './support/site.js';

describe('a game that is fun', () => {
  const site = useSite();
  const scripted = (...script) => ({ source: 'scripted', script });
  const turnsOf = async ({ id }) => (await site.call('GET', `/games/${id}/turns`)).items;
  const ready = (page) => page.getByRole('button', { name: 'Roll', exact: true, disabled: false });
  const guests = (count) => Array.from({ length: count }, (_, n) => ({ name: `Alexandria ${n + 1}` }));

  async function newBoard(body) {
    const { token } = await site.newPlayer('Ada');
    return (await site.call('POST', '/boards', { token, body })).id;
  }

  /** Bea, by her link, against the computer. */
  async function againstBot(more, options) {
    const seats = [{ name: 'Bea' }, { name: 'Robo', bot: true }];
    const game = await site.newGame(await site.newPlayer('Ada'), { seats, ...more });
    return { game, page: await site.open(game.seats[0].playUrl, options) };
  }

  test('a tap during playback skips to the end and rolls, once', async () => {
    const { game, page } = await againstBot({ dice: scripted(2, 5, 1, 1) }, { motion: true });
    // With no frames, the first turn would be acted out for ever.
    await ready(page).waitFor();
    await page.evaluate('requestAnimationFrame = () => 0');
    await button(page, 'Roll').click();
    await heading(page, 'Bea rolls…').waitFor();
    await ready(page).dblclick();
    await page.getByRole('log').getByText('Robo rolled 5').waitFor();
    await ready(page).waitFor();
    assert.deepEqual(
      (await turnsOf(game)).map(({ seat }) => seat),
      [0, 1, 0, 1],
    );
  });

  test('a player picks a character that nobody has, and keeps it against the computer', async () => {
    const page = await site.open('/', { player: await site.newPlayer('Ada') });
    const play = page.getByRole('button', { name: 'Play the computer' });
    await play.click();
    await button(page, 'Pick a character for Ada').first().click();
    assert.ok(await button(page, 'Robot').isDisabled());
    await inspect(page, 'characters');
    await button(page, 'Unicorn').click();
    await page.locator('.piece [data-character=unicorn]').waitFor();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.goto('/');
    await play.click();
    await page.locator('.piece [data-character=unicorn]').waitFor();
  });

  test('a roll is heard until it is muted, which is remembered', async () => {
    const { game, page } = await againstBot({ dice: scripted(1) });
    await page.addInitScript(`
      window.notes = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };`);
    await page.reload();
    await ready(page).click();
    await until('a sound', () => page.evaluate('notes > 0'));
    await button(page, 'Sound').click();
    await page.reload();
    assert.equal(await button(page, 'Sound').getAttribute('aria-pressed'), 'false');
    await ready(page).click();
    await until('the turn', async () => (await turnsOf(game)).length === 4);
    await ready(page).waitFor();
    assert.equal(await page.evaluate('notes'), 0);
  });

  test('a win is cheered and its facts are told, with no confetti under reduced motion', async () => {
    const boardId = await newBoard({
      size: 50,
      jumps: [
        { from: 2, to: 38 },
        { from: 20, to: 49 },
      ],
    });
    const { game, page } = await againstBot({ boardId, dice: scripted(6, 2, 6, 1, 6, 1, 2, 1, 1) });
    await playToTheEnd(page);
    await page.getByText(/^Longest climb: .*Robo.*, from 2 to 38\.$/).waitFor();
    await page.getByText(/^What a comeback! .*Bea.* was 32 cells behind/).waitFor();
    await inView(button(page, 'Play again'));
    await inspect(page, 'cheer');
    assert.equal(await page.locator('.confetti').count(), 0);
    const moving = await site.open(game.seats[0].playUrl, { motion: true });
    await moving.locator('.confetti').waitFor();
  });

  test('the label under a piece stands in full beside Roll, and the picture can be saved', async () => {
    const text = 'Name three rivers of South America, and the sea into which each of them runs.';
    const boardId = await newBoard({ size: 100, labels: [{ cell: 3, text }] });
    const { page } = await againstBot({ boardId, dice: scripted(3, 1) });
    await ready(page).click();
    await inView(region(page, 'What happens now').getByText(text, { exact: true }));
    await inspect(page, 'label');
    for (const screen of ['play', 'replay']) {
      if (screen === 'replay') await page.getByRole('link', { name: 'Replay every turn' }).click();
      await page.waitForURL(`**/${screen}/**`);
      const link = page.getByRole('link', { name: 'Download the picture' });
      const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
      assert.equal(readFileSync(await download.path()).toString('latin1', 1, 4), 'PNG');
    }
  });

  test('after Start, the host sees the guests’ links and codes first', async () => {
    const page = await site.open('/?new', { player: await site.newPlayer('Ada') });
    await page.getByLabel('Name', { exact: true }).fill('Gus');
    await button(page, 'Start the game').click();
    const code = page.getByRole('img', { name: /QR code of .*Gus/ });
    await inView(page.getByLabel('For Gus to play from elsewhere'));
    await inView(code);
    await inspect(page, 'links-first');
    await button(page, 'Go to the board').click();
    await inView(page.locator('.viewport'));
  });

  test('with 16 seats the whole board and Roll are in view, upright and sideways', async () => {
    const host = await site.newPlayer('Ada');
    const game = await site.newGame(host, {
      seats: [{ playerId: host.id }, ...guests(15)],
      rules: { turnsPerRound: 2 },
      deadline: { seconds: 86_400 },
    });
    await site.call('POST', `/games/${game.id}/turns`, { token: host.token, body: { seat: 0 } });
    const pages = {
      host: await site.open(`/play/${game.id}`, { player: host }),
      guest: await site.open(game.seats[1].playUrl),
    };
    for (const [who, page] of Object.entries(pages)) {
      await region(page, 'Players').waitFor();
      for (const [width, height] of [
        [360, 640],
        [640, 360],
        [844, 390],
      ]) {
        const view = `sixteen-${who}-${width}`;
        await page.setViewportSize({ width, height });
        if (process.env.SCREENSHOTS)
          await page.screenshot({ path: `${process.env.SCREENSHOTS}/${view}.png` });
        const board = await page.locator('.layers').boundingBox();
        const prompt = await region(page, 'What happens now').boundingBox();
        const roll = await button(page, 'Roll').boundingBox();
        assert.ok(board.width >= 250, `${view}: the board is small`);
        assert.ok(
          board.y + board.height <= prompt.y || board.x + board.width <= prompt.x,
          `${view}: the board is covered`,
        );
        for (const box of [board, roll])
          assert.ok(
            box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width,
            `${view}: cut off`,
          );
      }
    }
  });
});
