import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { button, confirm, heading, inspect, playToTheEnd, useSite } from './support/site.js';

describe('playing', () => {
  const site = useSite();
  const scripted = (...script) => ({ source: 'scripted', script });
  const turnsOf = async ({ id }) => (await site.call('GET', `/games/${id}/turns`)).items;

  /** Two guests, Bea and Cy, and their host. */
  async function guestGame(more = {}) {
    const host = await site.newPlayer('Ada');
    return { host, game: await site.newGame(host, { seats: [{ name: 'Bea' }, { name: 'Cy' }], ...more }) };
  }

  test('a whole game in two windows, one from a mailed link, is verified and played again', async () => {
    const ada = await site.open('/?new');
    await ada.getByLabel('Your name').fill('Ada');
    await inspect(ada, 'welcome');
    await button(ada, 'Let’s play').click();
    await ada.getByLabel('Name', { exact: true }).fill('Grandma');
    await ada.getByLabel('E-mail (optional)').fill('grandma@example.org');
    await ada.getByLabel('A six rolls again').check();
    await inspect(ada, 'home');
    await ada.getByText('More rules').click();
    await ada.getByLabel('No exact roll').check();
    await ada.getByLabel('Finish on cell').fill('45');
    await ada.getByLabel('Pace').selectOption('One player at a time');
    await button(ada, 'Start the game').click();
    await ada.getByText('The game starts when Grandma accepts.').waitFor();
    await inspect(ada, 'waiting');

    const grandma = await site.open(await site.mailedLink('grandma@example.org', '/play/'));
    await button(grandma, 'Accept').waitFor();
    await inspect(grandma, 'invitation');
    await button(grandma, 'Accept').click();
    await heading(ada, 'Your turn, Ada').waitFor();
    await Promise.all([playToTheEnd(ada), playToTheEnd(grandma)]);

    const game = await site.call('GET', `/games/${ada.url().split('/').at(-1)}`);
    assert.deepEqual(game.deadline, { seconds: 86_400, onMiss: 'roll', restDays: [] });
    assert.deepEqual(game.rules.bonusRolls, [6]);
    const [winner, loser] = game.winnerSeat === 0 ? [ada, grandma] : [grandma, ada];
    const { name } = game.seats[game.winnerSeat];
    await heading(winner, `You won, ${name}!`).waitFor();
    await heading(loser, `${name} won`).waitFor();
    await inspect(winner, 'won');
    const turns = await turnsOf(game);
    assert.equal(new Set(turns.map(({ clientSeed }) => clientSeed)).size, turns.length);

    await grandma.getByRole('link', { name: 'Replay and check the dice' }).click();
    assert.equal(grandma.url(), `${site.url}/replay/${game.id}`);
    await button(grandma, 'Verify').click();
    await grandma.getByText('This game holds.').waitFor();
    await grandma
      .getByText(`It matches the ${turns.filter(({ seat }) => seat === 1).length} receipt`)
      .waitFor();

    await grandma.getByRole('link', { name: 'Back to the game' }).click();
    await button(grandma, 'Play again').click();
    await heading(grandma, 'Your turn, Grandma').waitFor();
  });

  test('the piece walks and climbs, and a watcher is told', async () => {
    const { game } = await guestGame({
      dice: scripted(2, 5),
      deadline: { seconds: 86_400 },
      name: 'Sunday game',
    });
    const bea = await site.open(game.seats[0].playUrl, { motion: true });
    const watcher = await site.open(`/play/${game.id}`);
    // With no timer to fall back on, only the stream can tell the watcher.
    await watcher.addInitScript('window.setInterval = () => 0');
    await watcher.reload();
    await watcher.getByText('You are watching').waitFor();
    assert.equal(await button(watcher, 'Roll').count(), 0);

    await button(bea, 'Roll').press('Enter');
    await bea.locator('.piece.lifted').waitFor();
    await heading(bea, 'Waiting for Cy').waitFor();
    await bea.getByRole('img', { name: 'Last throw: 2' }).waitFor();
    assert.equal(await bea.evaluate('document.activeElement.textContent'), 'Roll');
    await watcher.getByRole('log').getByText('Bea rolled 2 and climbed the ladder from 2 to 38.').waitFor();

    const cy = await site.open(game.seats[1].playUrl);
    await cy.getByRole('region', { name: 'What happened' }).getByText('Bea rolled 2').waitFor();
    const replay = cy.getByRole('link', { name: 'Replay every turn' });
    assert.equal(await replay.getAttribute('href'), `/replay/${game.id}`);
    await inspect(cy, 'play');
  });

  test('a short phone shows the whole board and Roll at once', async () => {
    const { game } = await guestGame({ deadline: { seconds: 86_400 } });
    const page = await site.open(game.seats[0].playUrl);
    await page.setViewportSize({ width: 360, height: 600 });
    const board = await page.locator('.board').boundingBox();
    const prompt = await page.getByRole('region', { name: 'What happens now' }).boundingBox();
    assert.ok(board.y + board.height <= prompt.y, 'the prompt covers the board');
    assert.ok(prompt.y + prompt.height <= 600.5, 'the prompt is cut off');
  });

  test('a guest erases their name', async () => {
    site.expectConsoleError(/status of 401/);
    const { game } = await guestGame();
    const page = await site.open(game.seats[0].playUrl);
    await page.getByText('Autopilot or resign').click();
    await button(page, 'Erase my name and address').click();
    await button(page, 'Yes').click();
    await heading(page, 'Your details are erased').waitFor();
    assert.deepEqual(
      (await site.call('GET', `/games/${game.id}`)).seats.map(({ name }) => name),
      [null, 'Cy'],
    );
  });

  test('on a shared screen a double tap rolls once, and the next tap is the next player’s', async () => {
    const { host, game } = await guestGame({ dice: scripted(1, 3) });
    const page = await site.open(`/play/${game.id}`, { player: host });
    await page.getByLabel('Bea plays at this screen').check();
    await page.getByLabel('Cy plays at this screen').check();
    await page.getByText('2 play here').waitFor();
    await button(page, 'Roll').dblclick();
    await heading(page, 'Your turn, Cy').waitFor();
    await page.getByRole('button', { name: 'Roll', disabled: false }).waitFor();
    assert.equal((await turnsOf(game)).length, 1);
    await button(page, 'Roll').click();
    await heading(page, 'Your turn, Bea').waitFor();
    assert.deepEqual(
      (await turnsOf(game)).map(({ seat }) => seat),
      [0, 1],
    );
  });

  test('a roll whose answer is lost is sent again, and played once', async () => {
    site.expectConsoleError(/ERR_CONNECTION_RESET/);
    const { game } = await guestGame();
    const page = await site.open(game.seats[0].playUrl);
    await page.route('**/turns', (route) => route.fetch().then(() => route.abort('connectionreset')), {
      times: 1,
    });
    const [repeat] = await Promise.all([page.waitForResponse('**/turns'), button(page, 'Roll').click()]);
    assert.equal(repeat.headers()['idempotent-replayed'], 'true');
    assert.equal((await turnsOf(game)).length, 1);
  });

  test('a page that was offline says so, then catches up', async () => {
    site.expectConsoleError(/ERR_INTERNET_DISCONNECTED/);
    const { game } = await guestGame();
    const page = await site.open(game.seats[1].playUrl);
    await heading(page, 'Waiting for Bea').waitFor();
    await page.context().setOffline(true);
    await page.getByText('No connection to the game').waitFor();
    await site.call('POST', `/games/${game.id}/turns`, { token: game.seats[0].token });
    await page.context().setOffline(false);
    await heading(page, 'Your turn, Cy').waitFor();
    assert.equal(await page.getByText('No connection to the game').count(), 0);
  });

  test('real dice are typed in', async () => {
    site.expectConsoleError(/status of 422/);
    const { game } = await guestGame({ dice: { source: 'manual' }, rules: { bonusRolls: [6] } });
    const page = await site.open(game.seats[0].playUrl);
    await page.getByLabel('What did your dice show?').fill('6');
    await button(page, 'Roll').click();
    await page.getByText('That is not one whole turn.').waitFor();
    await page.getByLabel('What did your dice show?').fill('6, 3');
    await button(page, 'Roll').click();
    await heading(page, 'Waiting for Cy').waitFor();
    assert.deepEqual((await turnsOf(game))[0].rolls, [6, 3]);
  });

  test('autopilot plays, and resigning asks first', async () => {
    const { game } = await guestGame();
    const page = await site.open(game.seats[0].playUrl);
    await page.getByText('Autopilot or resign').click();
    await confirm(page, 'Turn autopilot on');
    await page.getByRole('log').getByText('Bea, on autopilot, rolled').waitFor();
    await button(page, 'Resign').click();
    await button(page, 'No, go back').click();
    assert.equal((await turnsOf(game)).length, 1);
    await button(page, 'Resign').click();
    await button(page, 'Yes').click();
    await heading(page, 'Cy won').waitFor();
  });

  test('a link that the host replaced only watches, and a wrong one says what to do', async () => {
    site.expectConsoleError(/status of 40[14]/);
    const { host, game } = await guestGame();
    const page = await site.open(`/play/${game.id}`, { player: host });
    await button(page, 'Make a new link for Bea').click();
    await button(page, 'Yes').click();
    const renewed = await site.open(await page.getByLabel('For Bea to play').inputValue());
    await heading(renewed, 'Your turn, Bea').waitFor();
    await button(page, 'Copy').first().click();
    await button(page, 'Copied').waitFor();

    const old = await site.open(game.seats[0].playUrl);
    await old.getByText('This link no longer holds a seat').waitFor();
    assert.equal(await button(old, 'Roll').count(), 0);
    await old.goto('/play/nothing');
    await heading(old, 'There is no game here').waitFor();
    await inspect(old, 'missing');

    // A game that is removed while its page is open is answered for like one that never was.
    await renewed.route(`**/games/${game.id}`, (route) =>
      route.continue({ url: `${site.url}/games/nothing` }),
    );
    await renewed.evaluate('dispatchEvent(new Event("online"))');
    await renewed.getByText('The game has been removed').waitFor();
  });

  test('the host mends a mistyped address', async () => {
    // Declining ends the link's token, which the page may be reading with just then.
    site.expectConsoleError(/status of 401/);
    const host = await site.newPlayer('Ada');
    const game = await site.newGame(host, {
      seats: [{ playerId: host.id }, { name: 'Di', email: 'dj@example.org' }],
    });
    const page = await site.open(`/play/${game.id}`, { player: host });
    await page.getByText('Correct the name or address').click();
    await page.getByLabel('E-mail').fill('di@example.org');
    await button(page, 'Send the invitation').click();
    const di = await site.open(await site.mailedLink('di@example.org', '/play/'));
    await button(di, 'No, thank you').click();
    await button(di, 'Yes').click();
    await heading(di, 'You have declined').waitFor();
    await di.reload();
    await heading(di, 'You have declined').waitFor();
    await page.getByText('Di will not be playing.').waitFor();
    await page.getByText('The game starts when one more person joins.').waitFor();
  });

  test('a stranger joins from the lobby, and names stay text', async () => {
    const name = `<img src=x>${'W'.repeat(29)}`;
    const host = await site.newPlayer(name);
    await site.newGame(host, { seats: [{ playerId: host.id }, { open: true }], visibility: 'public' });
    await site.newGame(host, { seats: [{ open: true }, { open: true }], name: 'Newer' });
    const page = await site.open('/', { player: await site.newPlayer('Eve') });
    await page.getByRole('link', { name }).click();
    await button(page, 'Join as Eve').click();
    await heading(page, `Waiting for ${name}`).waitFor();
    assert.equal(await page.locator('main img').count(), 0);
    await inspect(page, 'long-name');

    const home = await site.open('/', { player: host });
    assert.match(
      await home.getByRole('region', { name: 'Your games' }).getByRole('link').first().innerText(),
      /Your turn/,
    );
    await inspect(home, 'my-games');
  });
});
