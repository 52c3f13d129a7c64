import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { button, confirm, heading, inspect, inView, region, useSite } from './support/site.js';

const WEEK = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];

describe('the page says why', () => {
  const site = useSite();
  const post = ({ id }, what, token, body) => site.call('POST', `/games/${id}/${what}`, { token, body });
  const prompt = (page) => region(page, 'What happens now');

  async function table(more = {}) {
    const ada = await site.newPlayer('Ada');
    const seats = [{ playerId: ada.id }, { name: 'Ben' }, { name: 'Cy' }];
    return { ada, game: await site.newGame(ada, { seats, ...more }) };
  }

  test('only a seat in reach can catch, and the loser of a tie is told the rule', async () => {
    const rules = { turnsPerRound: 2, bonusRolls: [] };
    const { token } = await site.newPlayer('Di');
    const board = await site.call('POST', '/boards', { token, body: { size: 4 } });
    const { ada, game } = await table({ boardId: board.id, rules, dice: { source: 'manual' } });
    const [, ben, cy] = game.seats;
    for (const face of [1, 3]) await post(game, 'turns', cy.token, { throws: [[face]] });
    await post(game, 'turns', ada.token, { seat: 0, throws: [[2]] });
    await post(game, 'resign', ada.token, { seat: ben.seat, onBehalf: true });
    const page = await site.open(cy.playUrl);
    await inView(prompt(page).getByText('Ada can still catch Cy.', { exact: true }));
    await region(page, 'Players').getByText('taken out by the host').waitFor();
    await post(game, 'turns', ada.token, { seat: 0, throws: [[2]] });
    await prompt(page).getByText('Cy reached the goal before Ada, but both took 2 turns').waitFor();
    await inspect(page, 'beaten');
  });

  test('a pause says who, why and until when, and offers only the days that are left', async () => {
    const { ada, game } = await table({ deadline: { seconds: 3600 } });
    const ben = await site.open(game.seats[1].playUrl);
    await ben.getByText('Pause the clock').click();
    assert.equal(await ben.getByLabel('For how long').locator('option').last().textContent(), '14 days');
    await ben.getByLabel('Why').fill('At <b>sea</b>');
    await button(ben, 'Pause').click();
    await heading(ben, 'Paused, and waiting for Ada').waitFor();
    const told = /Ben paused the clock until .*Reason: “At <b>sea<\/b>”/;
    for (const name of ['What happens now', 'What happened'])
      await region(ben, name).getByText(told).waitFor();
    await inspect(ben, 'paused');

    const watcher = await site.open(`/play/${game.id}`);
    await prompt(watcher).getByText('Ben paused the clock').waitFor();
    assert.doesNotMatch(await watcher.locator('main').innerText(), /sea/);
    const home = await site.open('/', { player: ada });
    await home.getByRole('link', { name: told }).waitFor();
    await inspect(home, 'paused-list');

    await confirm(ben, 'End the pause');
    await ben.getByLabel('For how long').selectOption('13 days');
    assert.equal(await ben.getByRole('option', { name: '14 days' }).count(), 0);
  });

  test('a rest day and autopilot are named beside the clock', async () => {
    const restDays = [0, 1].map((ahead) => WEEK[(new Date().getUTCDay() + ahead) % 7]);
    const { game } = await table({ deadline: { seconds: 3600, restDays }, timeZone: 'UTC' });
    const { token, playUrl } = game.seats[1];
    await site.call('PATCH', `/games/${game.id}/seats/1`, { token, body: { autopilot: true } });
    const page = await site.open(playUrl);
    await prompt(page).getByText('The clock stands still on').waitFor();
    await prompt(page).getByText('Ben is on autopilot.').waitFor();
  });

  test('a missed round is one line, with the turns that it cost', async () => {
    const { game } = await table({ rules: { turnsPerRound: 4 }, deadline: { seconds: 1, onMiss: 'skip' } });
    const page = await site.open(game.seats[2].playUrl);
    await region(page, 'What happened')
      .getByText('Cy missed the deadline and lost 4 turns.')
      .last()
      .waitFor();
    assert.equal(await page.getByText('lost a turn').count(), 0);
  });

  test('talk says who wrote at a shared screen, and loads though each answer is slower than the polling', async () => {
    const { ada, game } = await table();
    const host = await site.open(`/play/${game.id}`, { player: ada });
    await host.getByLabel('Ben plays at this screen').check();
    await host.getByLabel('Who is writing').selectOption('Ben');
    await host.getByLabel('Say something').fill('My go');
    await button(host, 'Send').click();
    await host.locator('.talk li', { hasText: /^Ben.*My go/ }).waitFor();
    await inspect(host, 'shared-talk');

    const cy = await site.open('/');
    await cy.route('**/messages?*', async (route) => {
      await cy.evaluate('dispatchEvent(new Event("visibilitychange"))');
      await route.continue();
    });
    await cy.goto(game.seats[2].playUrl);
    await region(cy, 'Table talk').getByText('My go').waitFor();
  });

  test('a refresh that fails leaves a list as it was', async () => {
    const { ada } = await table();
    const home = await site.open('/', { player: ada });
    await home.getByText('Your turn, Ada').waitFor();
    site.expectConsoleError(/ERR_FAILED/);
    await home.route('**/players/me/games?*', (route) => route.abort());
    await home.evaluate('dispatchEvent(new Event("visibilitychange"))');
    await home.getByText('could not be refreshed').waitFor();
    await home.getByText('Your turn, Ada').waitFor();
  });

  test('a refusal is said in its own words, and not those of its code', async () => {
    const { ada, game } = await table();
    const page = await site.open(`/play/${game.id}`, { player: ada });
    site.expectConsoleError(/503/);
    const json = { status: 503, code: 'unavailable', reason: 'game-crowded', params: {}, detail: '' };
    await page.route('**/abort', (route) =>
      route.fulfill({ status: 503, contentType: 'application/problem+json', json }),
    );
    await page.getByText('Autopilot or resign').click();
    await confirm(page, 'Stop the game for everyone');
    await page.getByText('Too many requests are changing this game at once.').waitFor();
  });
});
