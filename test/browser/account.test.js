import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { button, heading, inspect, useSite } from './support/site.js';

const signupKey = 'open+sesame==';

describe('accounts', () => {
  const site = useSite({ settings: { SIGNUP_KEY: signupKey } });
  const newPlayer = (name, email) => site.call('POST', '/players', { body: { name, email, signupKey } });
  const link = (page, name) => page.getByRole('link', { name, exact: true });

  test('an address confirmed on a phone signs it in beside the laptop, and brings the games sent to it', async () => {
    site.expectConsoleError(/status of 4/);
    const email = 'ada@example.org';
    await site.newGame(await newPlayer('Host'), { name: 'Sunday game', seats: [{ name: 'Ada', email }] });
    const player = await newPlayer('Ada');
    const laptop = await site.open('/account', { player });
    await laptop.getByLabel('Your e-mail').fill(email);
    await button(laptop, 'Save').click();
    await laptop.getByText('Open the link that we mailed you').waitFor();
    await inspect(laptop, 'account');

    const confirmed = async () => (await site.call('GET', '/players/me', player)).emailConfirmed;
    const phone = await site.open(`${await site.mailedLink(email, '/confirm#')}).`);
    await button(phone, 'Confirm').waitFor();
    assert.equal(await confirmed(), false);
    await button(phone, 'Confirm').click();
    await button(phone, 'Mail me a sign-in link').click();
    await phone.getByText('we are sending it a link').waitFor();
    await inspect(phone, 'confirmed');
    assert.equal(await confirmed(), true);

    const signInLink = await site.mailedLink(email, '/sign-in#');
    await phone.goto(`${signInLink}>`);
    await button(phone, 'Sign in').click();
    await link(phone, 'Go to my games').click();
    await phone.getByRole('link', { name: 'Sunday game' }).waitFor();
    assert.equal(await phone.getByText('has yet to prove').count(), 0);
    await phone.getByRole('link', { name: 'Sunday game' }).click();
    await phone.getByRole('button', { name: 'Accept' }).click();
    await phone.getByRole('button', { name: 'Roll' }).waitFor();

    await laptop.goto(site.url);
    await laptop.getByText(`This device has yet to prove that ${email} is yours`).waitFor();
    await inspect(laptop, 'home-unproved');
    await link(laptop, 'Your account').click();
    await laptop.getByText('and on 1 other device').waitFor();
    await laptop.getByText('Prove it with a sign-in link').click();
    await inspect(laptop, 'account-confirmed');
    await button(laptop, 'Sign out all others').click();
    await button(laptop, 'Yes').click();
    await laptop.getByText('on this device only').waitFor();

    await phone.goto(site.url);
    await phone.getByText('This device is no longer signed in as Ada.').waitFor();
    await button(phone, 'Let’s play').waitFor();
    await inspect(phone, 'signed-out');
    assert.equal(await phone.evaluate("localStorage.getItem('ladderpost:session')"), null);

    await phone.goto(signInLink);
    await button(phone, 'Sign in').click();
    await phone.getByText('This link is incomplete, used or too old.').waitFor();
    await phone.getByLabel('Your e-mail').fill(email);
    for (const verb of ['Mail me a sign-in link', 'Ask again', 'Ask again']) {
      await button(phone, verb).click();
      await phone.getByRole('button', { name: 'Ask again', disabled: false }).waitFor();
    }
    await phone.getByText(/No mail was sent.* ask again in (1 hour|\d+ minutes)/).waitFor();
    await inspect(phone, 'sign-in');

    await button(laptop, 'Sign out').click();
    await button(laptop, 'Let’s play').waitFor();
    assert.equal(await laptop.getByText('no longer signed in').count(), 0);
    await assert.rejects(confirmed, /unauthenticated/);
  });

  test('a confirmation that a cap holds back is not said to have gone, and one opened here proves the address', async () => {
    site.expectConsoleError(/status of 4/);
    const email = 'a.very.long.address.that.has.no.place.to.break@example.org';
    const owner = await newPlayer('Ben', email);
    const confirmation = await site.mailedLink(email, '/confirm#');
    for (const name of ['Cy', 'Di']) await newPlayer(name, email);

    const page = await site.open('/account', { player: await newPlayer('Ed', email) });
    await page.getByText(`No mail has gone to ${email}`).waitFor();
    await button(page, 'Send the link').click();
    await page.getByText('No new mail was sent. You can ask again in 1 day.').waitFor();
    await inspect(page, 'account-withheld');

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download all my data').click(),
    ]);
    assert.equal(JSON.parse(readFileSync(await download.path(), 'utf8')).player.name, 'Ed');

    const own = await site.open(confirmation, { player: owner });
    await button(own, 'Confirm').click();
    await link(own, 'Go to my games').waitFor();
    assert.equal((await site.call('GET', '/players/me', owner)).emailProved, true);
  });

  test('a player whose mail is off is told so, and turns it on', async () => {
    const email = 'ivy@example.org';
    const player = await newPlayer('Ivy', email);
    const code = new URL(await site.mailedLink(email, '/confirm#')).hash.slice(1);
    await site.call('POST', '/players/confirm', { token: player.token, body: { code } });
    await site.newGame(await newPlayer('Host'), { seats: [{ playerId: player.id }] });
    const { pathname } = new URL(await site.mailedLink(email, '/unsubscribe/'));

    for (const [scope, notice] of [
      ['game', 'Your mail is off for 1 game.'],
      ['all', 'you have unsubscribed from all games'],
    ]) {
      await site.call('POST', `${pathname}?scope=${scope}`);
      const page = await site.open('/account', { player });
      await page.getByText(notice).waitFor();
      if (scope === 'all') await inspect(page, 'account-mail-off');
      await button(page, 'Turn mail on again').click();
      await page.getByText('Your mail is on again.').waitFor();
      assert.equal((await site.call('GET', `${pathname}/status`)).unsubscribed, false);
    }
  });

  test('deleting an account says beforehand what goes and what stays', async () => {
    const email = 'hal@example.org';
    const game = await site.newGame(await newPlayer('Host'), { seats: [{ name: 'Hal', email }] });
    const player = await newPlayer('Hal', email);
    const page = await site.open('/account', { player });
    await button(page, 'Delete my account').click();
    await page
      .getByRole('dialog')
      .getByText('Seats that were invited by your address stay as they are')
      .waitFor();
    await inspect(page, 'account-delete');
    await button(page, 'Yes').click();
    await button(page, 'Let’s play').waitFor();
    await assert.rejects(site.call('GET', '/players/me', player), /unauthenticated/);
    const link = await site.mailedLink(email, `/play/${game.id}`);
    const { seats } = await site.call('GET', `/games/${game.id}`, { token: new URL(link).hash.slice(1) });
    assert.deepEqual([seats[0].name, seats[0].status], ['Hal', 'invited']);
  });

  test('a closed server asks for its key, or takes it from a link', async () => {
    site.expectConsoleError(/status of 403/);
    const page = await site.open('/');
    await page.getByLabel('Your name').fill('Flo');
    await button(page, 'Let’s play').click();
    await page.getByText('This server is for invited people.').waitFor();
    await inspect(page, 'closed');
    await page.getByLabel('Sign-up key').fill(signupKey);
    await button(page, 'Let’s play').click();
    await heading(page, 'Hello, Flo').waitFor();

    for (const address of [`/#signupKey=${signupKey}.`, `/?signupKey=${encodeURIComponent(signupKey)}`]) {
      const invited = await site.open(address);
      await invited.getByLabel('Your name').fill('Gus');
      await button(invited, 'Let’s play').click();
      await heading(invited, 'Hello, Gus').waitFor();
      assert.equal(invited.url(), `${site.url}/`);
    }
  });

  test('a browser whose token no longer works starts afresh', async () => {
    site.expectConsoleError(/status of 401/);
    const page = await site.open('/', { player: { ...(await newPlayer('Ada')), token: 'forgotten' } });
    await button(page, 'Let’s play').waitFor();
    assert.equal(await page.evaluate('localStorage.length'), 0);
  });
});
