import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { until } from './support/server.js';
import { button, confirm, heading, inspect, inView, region, useSite } from './support/site.js';

const HOUR = 3600;

describe('the page deals plainly', () => {
  const site = useSite();
  const turnsOf = async ({ id }) => (await site.call('GET', `/games/${id}/turns`)).items;
  const post = ({ id }, what, token, body) => site.call('POST', `/games/${id}/${what}`, { token, body });
  const openAs = (player, { id }, more) => site.open(`/play/${id}`, { player, ...more });

  /** Ada hosts and has the first seat. Each name is a guest's. */
  async function adaAnd(others, more = {}) {
    const ada = await site.newPlayer('Ada');
    const seats = [
      { playerId: ada.id },
      ...others.map((name) => (typeof name === 'string' ? { name } : name)),
    ];
    return { ada, game: await site.newGame(ada, { seats, ...more }) };
  }

  describe('it says only what is true', () => {
    test('a guest who is elsewhere is not the host, and rolling for them is a deliberate act', async () => {
      const ada = await site.open('/?new', { player: await site.newPlayer('Ada') });
      await ada.getByLabel('Name', { exact: true }).fill('Gus');
      await button(ada, 'Start the game').click();
      const gus = await site.open(await ada.getByLabel('For Gus to play from elsewhere').inputValue());
      await button(ada, 'Roll').click();
      await heading(gus, 'Your turn, Gus').waitFor();
      await heading(ada, 'Waiting for Gus').waitFor();
      assert.ok(await button(ada, 'Roll').isDisabled());
      await inspect(ada, 'guest-elsewhere');

      await confirm(ada, 'Roll for Gus');
      await heading(ada, 'Your turn, Ada').waitFor();
      const [, turn] = await turnsOf({ id: ada.url().split('/').at(-1) });
      assert.deepEqual([turn.seat, turn.playedBy, turn.onBehalf], [1, 'player', true]);
      await region(gus, 'What happened').getByText(turn.text).waitFor();

      await ada.getByText('Autopilot or resign').click();
      await confirm(ada, 'Resign');
      await heading(ada, 'Gus won').waitFor();
      await heading(gus, 'You won, Gus!').waitFor();
    });

    test('a guest at this screen is rolled for with Roll, as are those of a game that 1.0 started', async () => {
      const page = await site.open('/?new', { player: await site.newPlayer('Ada') });
      await page.getByLabel('Name', { exact: true }).fill('Gus');
      await page.getByLabel('Plays at this screen').check();
      await button(page, 'Start the game').click();
      await button(page, 'Roll').click();
      await heading(page, 'Your turn, Gus').waitFor();

      const { ada, game } = await adaAnd(['Hal']);
      await post(game, 'turns', ada.token);
      const old = await openAs(ada, game, { stored: { [`links:${game.id}`]: { 1: game.seats[1].playUrl } } });
      await heading(old, 'Your turn, Hal').waitFor();
      await old.getByText('Who plays where').click();
      await old.getByLabel('Hal plays at this screen').uncheck();
      await heading(old, 'Waiting for Hal').waitFor();
      assert.equal(await old.getByLabel('For Hal to play').inputValue(), game.seats[1].playUrl);
    });

    test('time left is rounded down, and goes by the server’s clock', async () => {
      const { ada, game } = await adaAnd(['Gus'], { deadline: { seconds: 37.5 * HOUR } });
      const page = await openAs(ada, game);
      assert.equal(await page.getByRole('timer').innerText(), '37 hours left');
      await page.clock.install({ time: Date.now() - 30 * HOUR * 1000 });
      await page.reload();
      assert.equal(await page.getByRole('timer').innerText(), '37 hours left');
    });

    test('lists are filtered before they are cut', async () => {
      const eve = await site.newPlayer('Eve');
      const open = { visibility: 'public' };
      await adaAnd([{ open: true }], { ...open, name: 'Has room', deadline: { seconds: HOUR } });
      const { game: joined } = await adaAnd([{ open: true }, { open: true }], { ...open, name: 'Joined' });
      await post(joined, 'join', eve.token);
      for (let count = 1; count <= 6; count++) await adaAnd([{ playerId: eve.id }], open);

      const page = await site.open('/', { player: eve });
      const lobby = region(page, 'Open to anyone').getByRole('link');
      await lobby.first().waitFor();
      assert.deepEqual(await lobby.allInnerTexts(), ['Has room\n1 seat free, 1 hour for each turn']);
      await region(page, 'Your games').getByText('Joined').waitFor();
      assert.equal(await region(page, 'Your games').getByText('You are invited').count(), 6);
    });

    test('the form offers every board, also past the first page of them', async () => {
      const ada = await site.newPlayer('Ada');
      const store = (name) => site.call('POST', '/boards', { token: ada.token, body: { name, size: 10 } });
      await Promise.all(Array.from({ length: 100 }, () => store('Older')));
      const { id } = await store('Newest');
      const choice = (await site.open('/?new', { player: ada })).getByLabel('Board', { exact: true });
      assert.deepEqual(await choice.selectOption({ label: 'Newest' }), [id]);
    });

    test('someone who has resigned is told so, and a seat that nobody took never "left"', async () => {
      const { ada, game } = await adaAnd(['Gus', 'Hana', { open: true }]);
      await post(game, 'start', ada.token);
      await post(game, 'resign', game.seats[1].token);
      const page = await site.open(game.seats[1].playUrl);
      await heading(page, 'You are out of this game').waitFor();
      assert.doesNotMatch(await page.locator('main').innerText(), /Open seat|Player 4/);
    });

    test('a fault stands beside its field in the page’s words, and goes with its cause', async () => {
      site.expectConsoleError(/status of 422|ERR_INTERNET_DISCONNECTED/);
      const page = await site.open('/?new', { player: await site.newPlayer('Ada') });
      await page.getByLabel('Name', { exact: true }).fill('Gus');
      const address = page.getByLabel('E-mail (optional)');
      await address.fill('gus@example');
      await button(page, 'Start the game').click();
      await inView(page.getByRole('alert'));
      assert.equal(
        await page.getByRole('alert').innerText(),
        'Type one whole address, such as ada@example.org.',
      );
      assert.equal(await address.and(page.locator(':focus[aria-invalid]')).count(), 1);
      await address.fill('');
      await page.getByRole('alert').waitFor({ state: 'detached' });

      await page.getByText('More rules').click();
      await page.getByLabel('Dice').selectOption('2');
      await page.getByLabel('Finish on cell').fill('30');
      await page.getByLabel('Bounce back').uncheck();
      await button(page, 'Start the game').click();
      await inView(page.getByRole('alert'));
      assert.match(await page.getByRole('alert').innerText(), /^With these rules a piece could get stuck/);

      await page.getByLabel('Bounce back').check();
      await page.context().setOffline(true);
      await button(page, 'Start the game').click();
      const unreachable = page.getByText('could not be reached');
      await unreachable.waitFor();
      await page.context().setOffline(false);
      await unreachable.waitFor({ state: 'detached' });
    });
  });

  describe('it springs no surprise', () => {
    test('autopilot asks first, and a double tap neither answers nor undoes', async () => {
      const { ada, game } = await adaAnd([{ name: 'Robin', bot: true }]);
      const page = await openAs(ada, game);
      await page.getByText('Autopilot or resign').click();
      await button(page, 'Turn autopilot on').dblclick();
      await page.getByRole('dialog').getByText('will play this game to its end at once').waitFor();
      await button(page, 'Yes').dispatchEvent('click', { detail: 2 });
      await button(page, 'No, go back').click();
      assert.deepEqual(await turnsOf(game), []);
    });

    test('a joiner sees the deadline first, can leave, and can be removed', async () => {
      // The page may be reading the table talk just as the seat goes.
      site.expectConsoleError(/status of 403/);
      const deadline = { seconds: HOUR, onMiss: 'forfeit' };
      const { ada, game } = await adaAnd([{ open: true }, { open: true }], { deadline });
      const eve = await openAs(await site.newPlayer('Eve'), game);
      await inView(eve.getByText('You have 1 hour for each turn. After that, you are out').first());
      await button(eve, 'Join as Eve').click();
      await confirm(eve, 'Leave this game');
      await heading(eve, 'You have left the game').waitFor();

      await eve.getByRole('link', { name: 'Look at the game' }).click();
      await button(eve, 'Join as Eve').click();
      await button(eve, 'Leave this game').waitFor();
      await confirm(await openAs(ada, game), 'Remove Eve');
      await eve.getByText('You no longer have a seat in this game.').waitFor();
    });

    test('a guest finds the way back, also into a rematch, where the host has their link', async () => {
      const { ada, game } = await adaAnd(['Gus', 'Hana'], { name: 'Sunday' });
      const gus = await site.open(game.seats[1].playUrl);
      await heading(gus, 'Waiting for Ada').waitFor();
      await gus.getByRole('link', { name: 'Games' }).click();
      await region(gus, 'Your games').getByText('Waiting for Ada').waitFor();
      await inspect(gus, 'guest-home');

      await post(game, 'abort', ada.token);
      const rematch = await post(game, 'rematch', game.seats[2].token);
      await gus.reload();
      await gus.getByRole('link', { name: 'Your turn, Gus' }).click();
      await heading(gus, 'Your turn, Gus').waitFor();

      const host = await openAs(ada, rematch);
      assert.equal(await host.getByLabel('For Gus to play').inputValue(), gus.url());
    });
  });

  describe('it can be read by everyone', () => {
    test('a name in Arabic does not turn its sentence round', async () => {
      const { ada, game } = await adaAnd(['محمد', 'ليلى'], { dice: { source: 'scripted', script: [2] } });
      await post(game, 'resign', ada.token, { seat: 0 });
      await post(game, 'turns', game.seats[1].token);
      await post(game, 'resign', game.seats[2].token);
      const page = await site.open(`/play/${game.id}`);

      /** Whether each of the words is drawn to the right of the one before. */
      const readsInOrder = (locator, words) =>
        locator.evaluate((element, sought) => {
          const text = [...element.childNodes].find(({ data }) => data?.includes(sought[0]));
          const lefts = sought.map((word) => {
            const range = element.ownerDocument.createRange();
            range.setStart(text, text.data.indexOf(word));
            range.setEnd(text, text.data.indexOf(word) + word.length);
            return range.getBoundingClientRect().left;
          });
          return lefts.every((left, index) => index === 0 || left > lefts[index - 1]);
        }, words);
      assert.ok(await readsInOrder(heading(page, 'won'), ['محمد', 'won']));
      await region(page, 'What happened').getByText('\u2068محمد\u2069 rolled 2').waitFor();

      const three = await site.newGame(ada, { seats: ['محمد', 'ليلى', 'Di'].map((name) => ({ name })) });
      await page.goto(`${site.url}/play/${three.id}`);
      await page.setViewportSize({ width: 1280, height: 800 });
      assert.ok(
        await readsInOrder(page.getByRole('heading', { level: 1, name: 'Di' }), ['محمد', 'ليلى', 'Di']),
      );
    });

    test('on a small phone the result and the places come into view, and the focus goes to them', async () => {
      const { ada, game } = await adaAnd(['Gus', 'Hana'], {
        rules: { winningCell: 3, playUntil: 'all' },
        dice: { source: 'scripted', script: [1, 3, 3] },
      });
      await post(game, 'turns', ada.token);
      await post(game, 'turns', game.seats[1].token);
      const page = await site.open(game.seats[2].playUrl);
      await button(page, 'Roll').focus();
      await page.evaluate('scrollTo(0, 150)');
      await page.keyboard.press('Enter');
      const places = page.getByRole('list', { name: 'Places' });
      await inView(places);
      await inView(heading(page, 'Gus won'));
      assert.match(await places.innerText(), /^1st[^]+Gus\s+2nd[^]+Hana\s+3rd[^]+Ada$/);
      assert.equal(await page.evaluate('document.activeElement.textContent'), 'Gus won');
      await inspect(page, 'places');
    });

    test('on a small phone a missed deadline is in view', async () => {
      const { ada, game } = await adaAnd(['Gus'], { deadline: { seconds: 1 }, rules: { entryRolls: [6] } });
      await until('a missed deadline', async () => (await turnsOf(game)).length > 0);
      await site.call('PATCH', `/games/${game.id}`, {
        token: ada.token,
        body: { deadline: { seconds: HOUR } },
      });
      const page = await openAs(ada, game);
      await inView(page.locator('.missed-deadline').getByText('Ada, out of time'));
      await inView(button(page, 'Roll'));
      await inspect(page, 'missed-deadline');
    });

    test('laid out from right to left, the page flips and the board does not', async () => {
      const { ada, game } = await adaAnd(['Gus']);
      const page = await openAs(ada, game);
      const leftOf = async (locator) => (await locator.first().boundingBox()).x;
      const places = async () => ({
        piece: await leftOf(page.locator('.piece')),
        board: await leftOf(page.locator('.drawing svg')),
        marker: await leftOf(region(page, 'Players').locator('.marker')),
      });
      const before = await places();
      await page.evaluate('document.dir = "rtl"');
      const after = await places();
      assert.deepEqual({ ...after, marker: after.marker > 180 }, { ...before, marker: true });
      await inspect(page, 'right-to-left');
    });

    test('a page whose words do not arrive says so, and tries again with its link whole', async () => {
      site.expectConsoleError(/ERR_FAILED/);
      const { game } = await adaAnd(['Gus']);
      const page = await site.open(game.seats[1].playUrl);
      await page.getByText('You are Gus').waitFor();
      await page.route('**/assets/words-*', (route) => route.abort(), { times: 1 });
      await page.reload();
      await heading(page, 'The page did not load').waitFor();
      await button(page, 'Try again').click();
      await page.getByText('You are Gus').waitFor();
    });

    test('the header survives text of twice the size', async () => {
      const { ada, game } = await adaAnd(['Gus']);
      const page = await openAs(ada, game);
      await button(page, 'Roll').waitFor();
      await page.evaluate('document.documentElement.style.fontSize = "212.5%"');
      for (const link of await page.getByRole('banner').getByRole('link').all()) {
        await inView(link);
        const lines = await link.evaluate((element) => {
          const range = element.ownerDocument.createRange();
          range.selectNode(element.lastChild);
          return range.getClientRects().length;
        });
        assert.equal(lines, 1);
      }
      for (const text of [page.getByRole('heading', { level: 1 }), page.getByText('You are Ada')])
        assert.ok(await text.evaluate(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth));
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
    });
  });
});
