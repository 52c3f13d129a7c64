import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { button, heading, inspect, useSite } from './support/site.js';

describe('the pages that mail links to', () => {
  const site = useSite();

  test('an address is confirmed, then signs its owner in on another device, once', async () => {
    site.expectConsoleError(/status of 4/);
    const player = await site.newPlayer('Ada');
    const page = await site.open('/account', { player });
    await page.getByLabel('Your e-mail').fill('ada@example.org');
    await button(page, 'Save').click();
    await page.getByText('Open the link that we mailed you').waitFor();
    await inspect(page, 'account');

    const confirmed = async () => (await site.call('GET', '/players/me', player)).emailConfirmed;
    await page.goto(await site.mailedLink('ada@example.org', '/confirm#'));
    await button(page, 'Confirm').waitFor();
    await inspect(page, 'confirm');
    assert.equal(await confirmed(), false);
    await button(page, 'Confirm').click();
    await page.getByText('Your address is confirmed.').waitFor();
    assert.equal(await confirmed(), true);

    const phone = await site.open('/');
    await phone.getByRole('link', { name: 'Sign in by mail' }).click();
    await phone.getByLabel('Your e-mail').fill('ada@example.org');
    await button(phone, 'Mail me a sign-in link').click();
    const link = await site.mailedLink('ada@example.org', '/sign-in#');
    await phone.goto(link);
    await button(phone, 'Sign in').click();
    await phone.getByRole('link', { name: 'Go to my games' }).click();
    await heading(phone, 'Hello, Ada').waitFor();

    await phone.goto(link);
    await button(phone, 'Sign in').click();
    await phone.getByText('This link is incomplete, used or too old.').waitFor();
    await inspect(phone, 'sign-in');
  });

  test('an invited guest unsubscribes', async () => {
    const host = await site.newPlayer('Ada');
    await site.newGame(host, { seats: [{ playerId: host.id }, { name: 'Bea', email: 'bea@example.org' }] });
    const page = await site.open(await site.mailedLink('bea@example.org', '/unsubscribe/'));
    await button(page, 'Unsubscribe').waitFor();
    await inspect(page, 'unsubscribe');
    await button(page, 'Unsubscribe').click();
    await page.getByText('You are unsubscribed.').waitFor();
    await button(page, 'Keep mailing me after all').click();
    await button(page, 'Unsubscribe').waitFor();
  });

  test('a browser whose token no longer works starts afresh', async () => {
    site.expectConsoleError(/status of 401/);
    const page = await site.open('/', { player: { ...(await site.newPlayer('Ada')), token: 'forgotten' } });
    await button(page, 'Let’s play').waitFor();
    assert.equal(await page.evaluate('localStorage.length'), 0);
  });
});
