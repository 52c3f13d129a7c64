import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { until } from './support/server.js';
import { button, confirm, heading, inspect, inView, region, useSite } from './support/site.js';

const DAY = 86_400;

describe('a game over days', () => {
  const site = useSite();
  const read = ({ id }, what = '', token) => site.call('GET', `/games/${id}${what}`, { token });
  const post = ({ id }, what, token, body) => site.call('POST', `/games/${id}/${what}`, { token, body });
  const openAs = (player, { id }, more) => site.open(`/play/${id}`, { player, ...more });

  async function adaAnd(others, more = {}) {
    const ada = await site.newPlayer('Ada');
    return { ada, game: await site.newGame(ada, { seats: [{ playerId: ada.id }, ...others], ...more }) };
  }

  /** A game that Di has accepted from her mail. */
  async function gameByMail(email, more) {
    const { ada, game } = await adaAnd([{ name: 'Di', email }], more);
    const link = await site.mailedLink(email, '/play/');
    await post(game, 'accept', new URL(link).hash.slice(1));
    return { ada, game, link };
  }

  test('an address makes the form offer about 8 rounds, and the game gets its rest days and zone', async () => {
    const page = await site.open('/?new', {
      player: await site.newPlayer('Ada'),
      timezoneId: 'Europe/Lisbon',
    });
    await page.getByLabel('Name', { exact: true }).fill('Ben');
    await button(page, '+ Computer').click();
    await button(page, '+ Computer').click();
    await page.getByText('about 94 turns: 3 months or so at one a day').waitFor();
    await page.getByLabel('E-mail (optional)').fill('ben@example.org');
    await page.getByText('about 8 rounds: a week or so at one a day').waitFor();

    await page.getByText('More rules').click();
    await page.getByLabel('Landing on someone').check();
    await page.getByText('Players go one at a time, since landing on someone').waitFor();
    await page.getByLabel('Landing on someone').uncheck();
    await page.getByText('Rest days').click();
    await page.getByLabel('Sunday').check();
    await page.getByLabel('Saturday').check();
    await inspect(page, 'pace');
    await button(page, 'Start the game').click();
    await page.getByText('The game starts when Ben accepts.').waitFor();

    const game = await read({ id: page.url().split('/').at(-1) });
    assert.deepEqual(
      [game.rules.turnsPerRound, game.timeZone, game.deadline.restDays],
      [3, 'Europe/Lisbon', ['saturday', 'sunday']],
    );
    const ben = await site.open(await site.mailedLink('ben@example.org', '/play/'));
    await region(ben, 'What happens now')
      .getByText('still on Saturdays and Sundays, Western European Time')
      .waitFor();
    await inView(button(ben, 'Accept'));
  });

  test('one tap acts out all my turns of a round, and the page shows who has yet to roll', async () => {
    const { game } = await adaAnd([{ name: 'Ben' }, { name: 'Cy' }], { rules: { turnsPerRound: 5 } });
    const ben = await site.open(game.seats[1].playUrl, { motion: true });
    await ben.getByText('Round 1 (5 turns)').waitFor();
    assert.equal(await ben.locator('.latest').textContent(), 'Whoever reaches 100 in the fewest turns wins.');
    await ben.evaluate(`
      window.tumbles = 0;
      new MutationObserver(([{ target }]) => target.matches('.tumbling') && tumbles++)
        .observe(document.querySelector('.dice'), { attributeFilter: ['class'] });`);
    await button(ben, 'Roll').click();
    await heading(ben, 'Waiting for Ada and Cy').waitFor();
    assert.equal(await ben.evaluate('tumbles'), 5);
    assert.equal(await region(ben, 'What happened').getByText('Ben rolled').count(), 5);
    assert.equal(await region(ben, 'Players').getByText('yet to roll').count(), 2);
  });

  test('whoever reaches the goal in a round has not won while another can catch them', async () => {
    const { ada, game } = await adaAnd([{ name: 'Ben' }], {
      rules: { turnsPerRound: 3, winningCell: 3, overshoot: 'win' },
      dice: { weights: [0, 0, 0, 0, 0, 1] },
    });
    const ben = await site.open(game.seats[1].playUrl);
    await button(ben, 'Roll').click();
    await heading(ben, 'You reached the goal').waitFor();
    await inView(ben.locator('.race').getByText('Ada can still catch Ben.'));
    assert.doesNotMatch(await ben.locator('main').innerText(), /\bwon\b/);
    await inspect(ben, 'race');
    await post(game, 'turns', ada.token);
    await heading(ben, 'Ada won').waitFor();
  });

  test('a player pauses the clock, everyone sees it, and the host ends it', async () => {
    const { ada, game } = await adaAnd([{ name: 'Ben' }, { name: 'Cy' }], { deadline: { seconds: DAY } });
    const ben = await site.open(game.seats[1].playUrl);
    await ben.getByText('Pause the clock').click();
    await ben.getByLabel('For how long').selectOption('14 days');
    await button(ben, 'Pause').click();
    await button(ben, 'End the pause').waitFor();

    const cy = await site.open(game.seats[2].playUrl);
    await inView(region(cy, 'What happens now').getByText('Ben paused the clock until'));
    await cy.getByText('The clock is paused').click();
    await cy.getByText('Anyone can still roll').waitFor();
    assert.equal(await button(cy, 'End the pause').count(), 0);

    const host = await openAs(ada, game);
    await host.getByText('The clock is paused').click();
    await confirm(host, 'End the pause');
    await host.getByRole('timer').getByText('23 hours left').waitFor();
  });

  test('table talk reaches the table as text, and no watcher', async () => {
    const { ada, game } = await adaAnd([{ name: 'Ben' }]);
    const ben = await site.open(game.seats[1].playUrl);
    await ben.getByLabel('Say something').fill('Mind the <b>snake</b>');
    await ben.getByLabel('Say something').press('Enter');
    await region(ben, 'Table talk').getByText('Mind the <b>snake</b>', { exact: true }).waitFor();
    assert.equal(await ben.getByLabel('Say something').inputValue(), '');
    await post(game, 'messages', ada.token, { text: 'I always do' });
    await region(ben, 'Table talk').getByText('I always do', { exact: true }).waitFor();
    await inspect(ben, 'talk');

    const watcher = await site.open(`/play/${game.id}`);
    await region(watcher, 'Players').waitFor();
    assert.equal(await region(watcher, 'Table talk').count(), 0);
  });

  test('Send after a lost answer posts once, and the author or the host deletes a message for everyone', async () => {
    site.expectConsoleError(/ERR_CONNECTION_RESET/);
    const { ada, game } = await adaAnd([{ name: 'Ben' }]);
    const said = async () => (await read(game, '/messages', ada.token)).items.map(({ text }) => text);
    const earlier = ['First', 'Two', 'Three', 'Four', 'Five'];
    for (const text of earlier) await post(game, 'messages', ada.token, { text });
    const ben = await site.open(game.seats[1].playUrl);
    const line = (page, text) => region(page, 'Table talk').getByRole('listitem').filter({ hasText: text });
    await ben.route('**/messages', (route) => route.fetch().then(() => route.abort('connectionreset')), {
      times: 1,
    });
    await ben.getByLabel('Say something').fill('Oops');
    await button(ben, 'Send').click();
    await ben.getByText('could not be reached').waitFor();
    const [repeat] = await Promise.all([ben.waitForResponse('**/messages'), button(ben, 'Send').click()]);
    assert.equal(repeat.headers()['idempotent-replayed'], 'true');
    await line(ben, 'First').waitFor({ state: 'detached' });
    await button(ben, 'Show earlier messages').click();
    await line(ben, 'First').waitFor();

    // Ben may delete only his own line, so there is one such button.
    await button(ben, 'Delete').click();
    await ben.getByRole('dialog').getByText('Delete “Oops” for everyone?').waitFor();
    assert.deepEqual(await said(), [...earlier, 'Oops']);
    await button(ben, 'Yes').click();
    await line(ben, 'Oops').waitFor({ state: 'detached' });

    await post(game, 'messages', game.seats[1].token, { text: 'Rude' });
    await line(ben, 'Rude').waitFor();
    await confirm(line(await openAs(ada, game), 'Rude'), 'Delete');
    await line(ben, 'Rude').waitFor({ state: 'detached' });
    assert.deepEqual(await said(), earlier);
  });

  test('a public game hides an invited name, and its invitation says that it is public', async () => {
    const { game } = await adaAnd([{ name: 'Dinah', email: 'public@example.org' }], { visibility: 'public' });
    const watcher = await site.open(`/play/${game.id}`);
    await watcher.getByText('The game starts when everyone who is invited accepts.').waitFor();
    await region(watcher, 'Players').getByText('Someone').waitFor();
    assert.doesNotMatch(await watcher.content(), /Dinah/);

    const dinah = await site.open(await site.mailedLink('public@example.org', '/play/'));
    await inView(dinah.getByText('This game is public'));
    await inspect(dinah, 'public-invitation');
    await button(dinah, 'Accept').click();
    await region(watcher, 'Players').getByText('Dinah').waitFor();
  });

  test('a host sees a failed address at the top and in the list, and changes it', async () => {
    const { ada, game } = await gameByMail('old@example.org');
    site.mailbox.unknown.add('old@example.org');
    await post(game, 'seats/1/link', ada.token);
    await until(
      'the refusal',
      async () => (await read(game, '', ada.token)).seats[1].mailStatus === 'failed',
    );

    const page = await site.open('/', { player: ada });
    await page.getByRole('link', { name: 'Mail to Di could not be delivered.' }).click();
    await heading(page, 'Your turn, Ada').waitFor();
    await inView(page.getByText('Mail to Di could not be delivered.'));
    await page.getByText('Change the address').click();
    await inspect(page, 'mail-failed');
    assert.equal(await page.getByText('Mail Di a new link').count(), 0);
    await page.getByLabel('E-mail').fill('new@example.org');
    await button(page, 'Send a link to this address').click();
    await page.getByText('Di’s address becomes new@example.org').waitFor();
    const firstLink = await site.mailedLink('new@example.org', '/play/');

    await button(page, 'Send a link to this address').click();
    const again = await until('a second mail', () => site.mailbox.to('new@example.org')[1]);
    const link = again.text.match(/http\S+\/play\/[^\s>]+/)[0];
    assert.notEqual(link, firstLink);
    await page.getByText('Mail a new link to new@example.org?').waitFor({ state: 'attached' });
    const di = await site.open(link);
    await di.getByText('You are Di').waitFor();
    await page.getByText('Di plays by mail at new@example.org').waitFor({ state: 'attached' });
  });

  test('an invitation is sent again, and a new link for someone who unsubscribed is warned of', async () => {
    const { ada, game } = await adaAnd([{ name: 'Di', email: 'again@example.org' }]);
    const page = await openAs(ada, game);
    await page.getByText('The last mail went out.').waitFor();
    await page.getByText('Correct the name or address').click();
    await button(page, 'Send the invitation').click();
    await until('a second invitation', () => site.mailbox.to('again@example.org').length === 2);

    await fetch(await site.mailedLink('again@example.org', '/unsubscribe/'), { method: 'POST' });
    await page.reload();
    await page.getByText('Di has turned mail off, and is not told').waitFor();
    await button(page, 'Send Di’s invitation again').click();
    await page.getByRole('dialog').getByText('nothing can be sent until they turn it on again').waitFor();
  });

  test('a player whose mail is off is told so in the game, and turns it on there', async () => {
    const email = 'off@example.org';
    const ada = await site.call('POST', '/players', { body: { name: 'Ada', email } });
    const code = new URL(await site.mailedLink(email, '/confirm')).hash.slice(1);
    await site.call('POST', '/players/confirm', { token: ada.token, body: { code } });
    const game = await site.newGame(ada, { seats: [{ name: 'Ben' }, { playerId: ada.id }] });
    await post(game, 'turns', game.seats[0].token);
    const link = await site.mailedLink(email, '/unsubscribe/');
    await fetch(`${link}?scope=game`, { method: 'POST' });

    const page = await openAs(ada, game);
    await inView(button(page, 'Turn mail on again'));
    await inspect(page, 'mail-off');
    await button(page, 'Turn mail on again').click();
    await button(page, 'Turn mail on again').waitFor({ state: 'detached' });
    assert.equal((await (await fetch(`${link}/status`)).json()).unsubscribed, false);
  });

  test('a clock that waits for someone to play says so', async () => {
    const { ada, game } = await adaAnd([{ name: 'Ben' }], { deadline: { seconds: DAY } });
    await post(game, 'abort', ada.token);
    const rematch = await post(game, 'rematch', ada.token);
    const page = await openAs(ada, rematch);
    await inView(page.getByText('The clock starts when someone plays.'));
    await post(rematch, 'turns', rematch.seats[0].token);
    await page.getByRole('timer').getByText('23 hours left').waitFor();
  });

  test('a link still plays with a mark pasted after it, and a signed-in host keeps the controls', async () => {
    const { ada, game, link } = await gameByMail('ada@example.org');
    for (const mark of ['.', ')', '>']) {
      const page = await site.open(link + mark);
      await page.getByText('You are Di').waitFor();
      assert.equal(page.url(), link);
    }
    await (await site.open(`/play/${game.id}.`)).getByText('You are watching').waitFor();

    const page = await site.open(link, { player: ada });
    await page.getByText('You are Di').waitFor();
    await page.getByText('Autopilot or resign').click();
    await confirm(page, 'Stop the game for everyone');
    await page.getByText('The host stopped it.').waitFor();
  });

  test('a game whose host has gone says why it ended, and offers no rematch', async () => {
    const { ada, game } = await adaAnd([{ name: 'Ben' }, { open: true }]);
    await site.call('DELETE', '/players/me', { token: ada.token });
    const page = await site.open(game.seats[1].playUrl);
    await page.getByText('deleted their account').waitFor();
    await page.getByRole('link', { name: 'Start a new game' }).waitFor();
    assert.equal(await button(page, 'Play again').count(), 0);
  });
});

describe('a game on a server that sends no mail', () => {
  const site = useSite({ settings: { SMTP_URL: '' } });

  test('the host is told so, and invites by link instead', async () => {
    const ada = await site.newPlayer('Ada');
    const game = await site.newGame(ada, {
      seats: [{ playerId: ada.id }, { name: 'Di', email: 'di@example.org' }],
    });
    const page = await site.open(`/play/${game.id}`, { player: ada });
    await inView(page.getByText('This server sends no mail, so none reaches Di.'));
    await inspect(page, 'no-mail');
    assert.doesNotMatch(await page.locator('main').innerText(), /went out|you are mailed|invitation again/);
    await confirm(page, 'Invite Di by link instead');
    assert.equal(
      await page.getByLabel('Send this link to someone').inputValue(),
      `${site.url}/play/${game.id}`,
    );
  });
});
