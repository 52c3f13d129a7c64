import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { LANGUAGE_NAMES, wordsIn } from '../../dist/words/index.js';
import { until } from './support/server.js';
import { button, heading, inspect, useSite } from './support/site.js';

const [ar, es, hi, id] = ['ar', 'es', 'hi', 'id'].map((language) => wordsIn(language).t);
const spoken = (page) => page.locator('html').evaluate(({ lang, dir }) => `${lang} ${dir}`);
const openSwitch = (page) => page.getByRole('banner').getByRole('button').click();

async function choose(page, language) {
  await openSwitch(page);
  await Promise.all([page.waitForEvent('load'), button(page, LANGUAGE_NAMES[language]).click()]);
}

/** Words in Latin letters, among all that is shown or read out, besides the product's name. */
const latinWords = (page) =>
  page.locator('html').evaluate((root) => {
    const labels = [...root.querySelectorAll('[aria-label]')].map(({ ariaLabel }) => ariaLabel);
    const text = [root.querySelector('title').text, root.querySelector('body').textContent, ...labels];
    return text.join(' ').match(/\b(?!Ladderpost|API)[a-z]{2,}/gi) ?? [];
  });

describe('languages', () => {
  const site = useSite();
  const get = (path, token) => site.call('GET', path, { token });

  test("an invited seat's page is in the language that its host picked, until its holder picks another", async () => {
    const host = await site.open('/', { locale: 'es-MX', timezoneId: 'America/Mexico_City' });
    await host.getByLabel(es('account-name')).fill('لوسيا');
    await host.getByLabel(es('account-name')).press('Enter');
    await host.getByRole('link', { name: es('home-door-others') }).click();
    const { token } = JSON.parse(await host.evaluate('localStorage["ladderpost:session"]'));
    const me = await get('/players/me', token);
    assert.deepEqual([me.language, me.timeZone], ['es', 'America/Mexico_City']);

    await host.getByLabel(es('home-seat-name'), { exact: true }).fill('ليلى');
    await host.getByLabel(es('home-seat-email')).fill('layla@example.org');
    const language = host.getByRole('main').getByLabel(es('frame-language'));
    assert.equal(await language.inputValue(), 'es');
    await language.selectOption({ label: 'العربية' });
    await button(host, es('home-start')).click();

    const link = new URL(await site.mailedLink('layla@example.org', '/play/'));
    const seat = async () => (await get(link.pathname.replace('play', 'games'), link.hash.slice(1))).seats[1];
    const page = await site.open(link.href, { timezoneId: 'Africa/Cairo' });
    await button(page, ar('waiting-accept')).click();
    await heading(page, ar('seats-title')).waitFor();
    await page.locator('.table.active').waitFor();
    assert.equal(await spoken(page), 'ar rtl');
    assert.deepEqual(await latinWords(page), []);
    const loaded = await page.evaluate('performance.getEntriesByType("resource").map(({ name }) => name)');
    assert.deepEqual(loaded.join().match(/(?<=words-\w+-)[\w-]+/g), ['ar-play']);
    await until('the zone', async () => (await seat()).timeZone === 'Africa/Cairo');

    // The replay has no seat to ask.
    await page.goto(link.pathname.replace('play', 'replay'));
    await heading(page, ar('verify-title')).waitFor();

    await page.goto(link.href);
    await choose(page, 'hi');
    await heading(page, hi('seats-title')).waitFor();
    assert.equal(await spoken(page), 'hi ltr');
    await openSwitch(page);
    await page.getByLabel(hi('frame-time-zone')).selectOption('Asia/Tokyo');
    await button(page, hi('account-save')).click();
    await page.getByText(hi('account-saved')).waitFor();
    await inspect(page, 'language-switch');
    await page.reload();
    await heading(page, hi('seats-title')).waitFor();
    const saved = await seat();
    assert.deepEqual([saved.language, saved.timeZone], ['hi', 'Asia/Tokyo']);
  });

  test("a choice comes before a link's language, and that before the browser's", async () => {
    const page = await site.open('/account?language=id', { locale: 'ar-EG' });
    await heading(page, id('account-sign-in')).waitFor();
    await choose(page, 'hi');
    await heading(page, hi('account-sign-in')).waitFor();
    await page.getByRole('link', { name: hi('frame-design') }).waitFor();
  });

  test("a host's choice is saved to the player, and a guest's link takes nothing from the host's device", async () => {
    const ada = await site.newPlayer('Ada');
    const game = await site.newGame(ada, { seats: [{ playerId: ada.id }, { name: 'Gus', language: 'es' }] });
    const page = await site.open(game.seats[1].playUrl, { player: ada, timezoneId: 'Asia/Jakarta' });
    await choose(page, 'id');
    await heading(page, id('seats-title')).waitFor();
    const { seats } = await get(`/games/${game.id}`, ada.token);
    assert.deepEqual(
      seats.map(({ language, timeZone }) => [language, timeZone]),
      [
        ['id', 'Asia/Jakarta'],
        ['es', null],
      ],
    );
  });

  test("an entrant joins in the browser's language, and can change it", async () => {
    const { token } = await site.newPlayer('Ada');
    const race = await site.call('POST', '/races', { token, body: { name: 'दौड़' } });
    const entrant = async () => (await get(`/races/${race.id}/entrants`, token)).items[0];
    const page = await site.open(`/join/${race.joinCode}`, { locale: 'hi-IN', timezoneId: 'Asia/Dubai' });
    await page.getByLabel(hi('race-page-join-name')).fill('मीरा');
    await button(page, hi('race-page-join')).click();
    await button(page, hi('race-page-leave')).waitFor();
    assert.deepEqual(await latinWords(page), []);
    const joined = await entrant();
    assert.deepEqual([joined.language, joined.timeZone], ['hi', 'Asia/Dubai']);
    await choose(page, 'ar');
    await button(page, ar('race-page-leave')).waitFor();
    assert.equal((await entrant()).language, 'ar');
  });
});
