import jsQR from 'jsqr';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { until } from './support/server.js';
import { button, confirm, heading, inspect, inView, region, useSite } from './support/site.js';

const PROJECTOR = { width: 1280, height: 720 };
const CLASS =
  `Amara Ben Chloé Dmitri Esi Farid Grace Hana Ivan Jia Kofi Lena Mateo Nia Oskar Priya Quinn Rosa Sami Tariq
  Uma Viktor Wanjiru Ximena محمد`.split(/\s+/);

const unfold = (page, title) => page.locator('summary', { hasText: title }).click();

/** What a phone's camera would read. */
async function scan(code) {
  await code.locator('path[d^=M]').waitFor();
  const { side, pixels } = await code.evaluate((svg) => {
    const { OffscreenCanvas, Path2D } = svg.ownerDocument.defaultView;
    const side = 3 * svg.viewBox.baseVal.width;
    const pen = new OffscreenCanvas(side, side).getContext('2d');
    pen.scale(3, 3);
    pen.fillStyle = 'white';
    pen.fillRect(0, 0, side, side);
    pen.fillStyle = 'black';
    pen.fill(new Path2D(svg.firstChild.getAttribute('d')));
    return { side, pixels: [...pen.getImageData(0, 0, side, side).data] };
  });
  return jsQR(Uint8ClampedArray.from(pixels), side, side).data;
}

/** Holds a big screen to a projector's picture: nothing to scroll to, and names of at least 24 px. */
async function project(page, name) {
  await page.setViewportSize(PROJECTOR);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  assert.equal(await page.evaluate('document.documentElement.scrollHeight'), PROJECTOR.height);
  assert.ok(
    (await page.evaluate(
      "parseFloat(getComputedStyle(document.querySelector('main ul li, main ol li')).fontSize)",
    )) >= 24,
  );
}

/** The server gets the next such request, and the page never gets its answer. */
const loseAnswer = (page, url) =>
  page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });

describe('races, under the default limits', () => {
  const site = useSite({ settings: { RATE_LIMIT: '1200', WEBHOOK_ALLOW_PRIVATE: 'true' } });
  const get = (path, { token }) => site.call('GET', path, { token });
  const post = (path, { token }, body = {}) => site.call('POST', path, { token, body });
  const raceOn = (page, host) => get(`/races/${page.url().split('/').at(-1)}`, host);
  const roll = (entrant) => post(`/games/${entrant.gameId}/turns`, entrant);
  const cells = (size) => Array.from({ length: size }, (_, index) => index + 1);

  async function joinAs(page, name) {
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Join').click();
    await page.waitForURL(/\/race\//);
  }

  test('a quiz for 28 who join by code', async () => {
    site.expectConsoleError(/ERR_FAILED|ERR_INTERNET_DISCONNECTED|status of (404|429)/);
    const teacher = await site.newPlayer('Ms Okafor');
    const jumps = [
      [21, 42],
      [36, 57],
      [51, 72],
      [47, 26],
      [64, 45],
      [93, 68],
    ].map(([from, to]) => ({ from, to }));
    const labels = cells(99)
      .filter((cell) => !jumps.some(({ from }) => from === cell))
      .map((cell) => ({ cell, text: `${cell} + 7 = ?`, answers: [String(cell + 7)] }));
    await post('/boards', teacher, { name: 'Sums', size: 100, jumps, labels });

    const host = await site.open('/', { player: teacher });
    await host.getByRole('link', { name: 'Run a race' }).click();
    await host.getByText(/A finish takes about \d+ tasks/).waitFor();
    await host.getByLabel('The race’s name').fill('Class 4B sums');
    await unfold(host, 'Times, passes and rules');
    await host.getByLabel('may pass on').selectOption('1');
    await inspect(host, 'race-new');
    await button(host, 'Make the race').click();
    await heading(host, 'Waiting to start').waitFor();
    const race = await raceOn(host, teacher);
    assert.deepEqual([race.gate, race.rules.overshoot, race.passes], ['answer', 'win', 1]);
    const screen = await site.open(`/screen/${race.id}`, { player: teacher });
    await screen.getByText(race.joinCode).waitFor();

    const ada = await site.open('/');
    await ada.getByRole('link', { name: 'Join by code' }).click();
    await ada.getByLabel('code').fill('222222');
    await button(ada, 'Next').click();
    await ada.getByRole('alert').waitFor();
    await inspect(ada, 'race-join');
    await ada.getByLabel('code').fill(` ${race.joinCode.toLowerCase()}`);
    await button(ada, 'Next').click();
    await joinAs(ada, 'Ada');
    await heading(ada, 'You are in!').waitFor();
    const tokenless = [];
    ada.on('request', (request) => {
      const isCounted = request.resourceType() !== 'document' && !request.url().includes('/assets/');
      if (isCounted && !request.headers().authorization) tokenless.push(request.url());
    });

    // Bo scans the code, and the answer to his joining is lost.
    const bo = await site.open(await scan(screen.getByRole('img', { name: 'QR code' })));
    await loseAnswer(bo, '**/entrants');
    await bo.getByLabel('Your name').fill('Bo');
    await button(bo, 'Join').click();
    await bo.getByText('could not be reached').waitFor();
    await bo.reload();
    await joinAs(bo, 'Bo');
    const others = [];
    for (const name of [...CLASS, '<b>Rude</b>'])
      others.push(await post(`/races/${race.id}/entrants`, {}, { name, joinCode: race.joinCode }));
    await heading(screen, '28 entrants').waitFor();
    await project(screen, 'race-screen-waiting');

    await unfold(host, '<b>Rude</b>');
    await host.getByLabel('Their name').fill('Zed');
    await button(host, 'Rename').click();
    await screen.getByText('Zed').waitFor();
    await inspect(host, 'race-host-waiting');
    await button(screen, 'Start the race').click();

    // A tablet that slept through the start catches up as it wakes.
    await ada.context().setOffline(true);
    await ada.getByText('The connection is lost').waitFor();
    await ada.context().setOffline(false);
    await button(ada, 'Roll').click();
    const cell = parseInt(await ada.locator('.task').textContent());
    await ada.getByLabel('Your answer').fill('99');
    await ada.reload();
    assert.equal(await ada.getByLabel('Your answer').inputValue(), '99');
    for (const verdict of [
      'That is not right.',
      'not right either',
      new RegExp(`The answer is “\\W?${cell + 7}`),
    ]) {
      await button(ada, 'Check my answer').click();
      await ada.getByText(verdict).waitFor();
    }
    await inView(button(ada, 'Check my answer'));
    await inspect(ada, 'race-question');
    await ada.getByLabel('Your answer').fill(String(cell + 7));
    await button(ada, 'Check my answer').click();
    await ada.getByText('That is right!').waitFor();
    await inView(button(ada, 'Roll'));
    await inspect(ada, 'race-roll');
    await button(ada, 'Roll').click();
    await confirm(ada, 'Pass on this task');
    await ada.getByText('You passed on that task.').waitFor();
    assert.deepEqual(tokenless, []);

    // The teacher rewrites Bo's question while he looks at it, and closes his next for him.
    await button(bo, 'Roll').click();
    const bosCell = parseInt(await bo.locator('.task').textContent());
    await unfold(host, 'Correct a task');
    await host.getByLabel('The task to correct').selectOption(String(bosCell));
    await host.getByLabel('What it says').fill('Which is even?');
    await host.getByLabel('Right answers').fill('Eight');
    await host.getByLabel('Choices').fill('Seven | Eight | Nine');
    await button(host, 'Save').click();
    await button(bo, 'Eight').waitFor();
    await inspect(bo, 'race-choices');
    await button(bo, 'Eight').click();
    await button(bo, 'Roll').click();
    await host.locator('summary', { has: host.getByText('Bo', { exact: true }) }).click();
    await host
      .getByText(/Cell .* \+ 7/)
      .and(host.locator('p'))
      .waitFor();
    await confirm(host, 'Close this task');
    await bo.getByText('The host has closed that task for you.').waitFor();

    for (const [index, entrant] of others.entries())
      for (let left = index % 13; left >= 0; left--) {
        await roll(entrant);
        const { cell } = await get(`/games/${entrant.gameId}/task`, entrant);
        await post(`/games/${entrant.gameId}/task`, entrant, {
          answer: cell === bosCell ? 'eight' : String(cell + 7),
        });
      }
    const { items } = await get(`/races/${race.id}/standings`, teacher);
    const listed = () => screen.getByRole('list', { name: 'Standings' }).locator('bdi').allTextContents();
    await until(
      'the standings',
      async () => (await listed()).join() === items.map(({ name }) => name).join(),
    );
    await project(screen, 'race-screen-28');
    await inspect(screen, 'race-screen');

    await confirm(host, 'End the race');
    await heading(screen, 'won!').waitFor();
    await project(screen, 'race-screen-over');
    await heading(ada, /You came \d+/).waitFor();
    await region(host, 'Tasks missed most')
      .getByText(/missed in/)
      .first()
      .waitFor();
    await inspect(host, 'race-results');
    const [download] = await Promise.all([
      host.waitForEvent('download'),
      button(host, 'Download every try (CSV)').click(),
    ]);
    assert.equal(readFileSync(await download.path(), 'utf8').match(/Ada.*wrong/g).length, 3);
    const { items: turns } = await get(
      `/games/${new URL(ada.url()).pathname.split('/').at(-1)}/turns`,
      teacher,
    );
    assert.match(turns[0].clientSeed, /^\w{32,}$/);
  });

  test('six teams, with two moderators, a late entrant and an end date', async () => {
    site.expectConsoleError(/ERR_FAILED|status of (401|409|422)/);
    const leader = await site.newPlayer('Clan leader');
    const labels = cells(12).map((cell) => ({
      cell,
      text: `Defeat boss ${cell}, and show the loot that it dropped.`,
    }));
    const board = await post('/boards', leader, {
      size: 12,
      jumps: [],
      labels,
      dice: { source: 'scripted', script: [6, 6] },
    });
    const host = await site.open(`/?race&board=${board.id}`, { player: leader, timezoneId: 'Asia/Kolkata' });
    await host.getByLabel('A team event').click();
    await host.getByLabel('The race’s name').fill('Winter tiles');
    await unfold(host, 'Times, passes and rules');
    const year = new Date().getFullYear() + 1;
    await host.getByLabel('Ends by itself').fill(`${year}-01-15T18:00`);
    await button(host, 'Make the race').click();
    await host.getByText(/race ends on .*18:00/).waitFor();
    const race = await raceOn(host, leader);
    assert.equal(race.endsAt, `${year}-01-15T12:30:00.000Z`);

    await unfold(host, 'Add an entrant');
    for (const [name, email = ''] of [
      ['Otters', 'otters@example.org'],
      ['Bears'],
      ['Crows'],
      ['Deer'],
      ['Wolves'],
    ]) {
      await host.getByLabel('Name', { exact: true }).fill(name);
      await host.getByLabel('E-mail').fill(email);
      await button(host, 'Add').click();
      await host.getByText(new RegExp(`${name}.? is in`)).waitFor();
    }
    const link = await host.getByLabel(/The link for .?Wolves/).inputValue();
    await unfold(host, 'Moderators');
    const moderatorLink = await host.getByLabel('The moderators’ link', { exact: true }).inputValue();
    await button(host, 'Start the race').click();
    const [one, two, mo, kim] = await Promise.all(
      [link, link, moderatorLink, moderatorLink].map((url) => site.open(url)),
    );
    const wolves = { token: link.split('#')[1], gameId: new URL(link).pathname.split('/').at(-1) };

    // Both of the team's phones offer the roll, and the second is pressed before it has heard of the first.
    await button(two, 'Roll').waitFor();
    await two.route('**/entrants/me', (route) => route.abort());
    await button(one, 'Roll').click();
    await heading(one, 'Your task on 6').waitFor();
    await Promise.all([
      two.waitForResponse((response) => response.status() === 409),
      button(two, 'Roll').click(),
    ]);
    await two.unrouteAll();
    await heading(two, 'Your task on 6').waitFor();
    assert.equal((await get(`/games/${wolves.gameId}`, wolves)).nextTurn, 2);

    await one.getByLabel('What you did').fill('<i>Done</i> at last');
    await one.getByLabel('A link').fill('http://example.org/loot.png');
    await button(one, 'Send for approval').click();
    await one.getByText('begins with https://').waitFor();
    await inspect(one, 'race-proof');
    await one.getByLabel('A link').fill('https://example.org/loot.png');
    await one.route('**/entrants/me', (route) => route.abort());
    await loseAnswer(one, '**/task');
    await button(one, 'Send for approval').click();
    await one.getByText('could not be reached').waitFor();
    await Promise.all([
      one.waitForResponse((response) => response.ok() && response.url().endsWith('/task')),
      button(one, 'Send for approval').click(),
    ]);
    await one.unrouteAll();
    await two.getByText('<i>Done</i> at last').waitFor();
    assert.equal((await get(`/races/${race.id}/submissions`, leader)).items.length, 1);

    assert.match(
      await mo.getByRole('link', { name: 'https://example.org/loot.png' }).getAttribute('rel'),
      /noopener/,
    );
    await inspect(mo, 'race-moderator');
    await button(kim, 'Approve').waitFor();
    await kim.route('**/submissions?*', (route) => route.abort());
    await mo.getByLabel('A note').fill('The chat box is hidden.');
    await button(mo, 'Reject').click();
    await heading(mo, 'Nothing to review').waitFor();
    await button(kim, 'Approve').click();
    await kim.getByText('had already been settled').waitFor();
    await kim.unrouteAll();
    await heading(kim, 'Nothing to review').waitFor();
    await one.getByText('The chat box is hidden.').waitFor();
    assert.equal(await one.getByLabel('What you did').inputValue(), '<i>Done</i> at last');
    await button(one, 'Send for approval').click();
    await button(kim, 'Approve').click();
    await two.getByText('Approved!').waitFor();

    const late = await site.open(race.joinUrl);
    await inspect(late, 'race-name');
    await joinAs(late, 'Late Larks');
    await button(late, 'Roll').click();
    await late.getByText('2nd of 6').waitFor();
    await late.goto(race.joinUrl);
    await late.getByRole('link', { name: 'Carry on as' }).waitFor();
    await late.goto(site.url);
    await region(late, 'Your races').getByRole('link').click();
    await heading(late, 'Your task on 6').waitFor();

    // The goal has a task too, which the host approves.
    await button(two, 'Roll').click();
    await two.getByLabel('What you did').fill('The last one');
    await button(two, 'Send for approval').click();
    await button(host, 'Approve').waitFor();
    await inspect(host, 'race-host');
    await button(host, 'Approve').click();
    await heading(one, 'You finished 1st!').waitFor();
    await inspect(one, 'race-finished');
    const screen = await site.open(`/screen/${race.id}`);
    await screen.getByText('Late Larks').waitFor();
    assert.equal(await screen.getByText(race.joinCode).count(), 0);
    await project(screen, 'race-screen-6');

    await confirm(host, 'Replace the moderators’ link');
    await heading(kim, 'This link does not work').waitFor();
    await unfold(host, 'Joining');
    await button(host, 'Close joining').click();
    await button(host, 'Open joining').waitFor();
    await mo.goto(race.joinUrl);
    await mo.getByText('The host has closed joining.').waitFor();

    await unfold(host, 'Deer');
    await unfold(host, 'Show their link');
    await mo.goto(await host.getByLabel(/The link for .?Deer/).inputValue());
    await button(mo, 'Roll').waitFor();
    await confirm(host, 'Remove');
    await heading(mo, 'This link does not work').waitFor();

    const endsAt = new Date(Date.now() + 3000).toISOString();
    await site.call('PATCH', `/races/${race.id}`, { token: leader.token, body: { endsAt } });
    await heading(late, 'You came 2nd').waitFor();
    await heading(screen, /Wolves.? won!/).waitFor();
    await host.goto(site.url);
    await region(host, 'Your races').getByText('The race is over').waitFor();
    await inspect(host, 'race-home');
  });

  test('a chat channel is added for the race alone', async () => {
    const host = await site.newPlayer('Library');
    const race = await post('/races', host, { name: 'Spring reads' });
    const page = await site.open(`/host/${race.id}`, { player: host });
    await unfold(page, 'Slack and Discord');
    await page.getByLabel("The webhook's address").fill(`${site.url}/channel`);
    await button(page, 'Add and test').click();
    await page.getByText('It tells one race.').waitFor();
    assert.deepEqual(
      (await get('/webhooks', host)).items.map(({ raceId }) => raceId),
      [race.id],
    );
  });

  test('the big screen holds 500', async () => {
    const host = await site.newPlayer('Library');
    const race = await post('/races', host, { name: 'The whole town reads' });
    const screen = await site.open(`/screen/${race.id}`, { player: host });
    const entrants = [];
    for (const number of cells(500))
      entrants.push(await post(`/races/${race.id}/entrants`, host, { name: `Reader ${number}` }));
    await heading(screen, '500 entrants').waitFor();
    await project(screen, 'race-screen-500-waiting');
    await post(`/races/${race.id}/start`, host);
    for (const [index, entrant] of entrants.slice(0, 100).entries())
      for (let left = index % 6; left >= 0; left--) await roll(entrant);
    await screen.getByText('And 470 more').waitFor();
    await project(screen, 'race-screen-500');
  });
});
