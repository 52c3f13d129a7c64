import assert from 'node:assert/strict';
import { before, describe, test } from 'node:test';
import { until } from './support/server.js';
import { button, heading, inspect, inView, region, useSite } from './support/site.js';

const bots = (...names) => names.map((name) => ({ name, bot: true }));
const guests = (count) => Array.from({ length: count }, (_, seat) => ({ name: `Guest ${seat + 1}` }));

/** Whether a seat's piece lies in the part of the board that is shown. */
const isShown = (page, seat) =>
  page
    .locator('.piece > g')
    .nth(seat)
    .evaluate((piece) => {
      const inner = piece.getBoundingClientRect();
      const outer = piece.closest('.viewport').getBoundingClientRect();
      return (
        inner.left >= outer.left &&
        inner.right <= outer.right &&
        inner.top >= outer.top &&
        inner.bottom <= outer.bottom
      );
    });

describe('the replay and the board', () => {
  const site = useSite();
  let host;
  before(async () => (host = await site.newPlayer('Ada')));

  const act = ({ id }, action, body) =>
    site.call('POST', `/games/${id}/${action}`, { token: host.token, body });
  const newBoard = async (body) => (await site.call('POST', '/boards', { token: host.token, body })).id;

  async function verify(page) {
    await button(page, 'Verify').click();
    return region(page, 'Were the dice fair?').getByRole('alert').innerText();
  }

  test('Verify names each way in which the page differs from the record', async () => {
    const boardId = await newBoard({ size: 20, jumps: [{ from: 4, to: 14 }] });
    // Ann goes 2, 4 to 14, 16, 18 and 20. Ben goes 1, 2, 3 and 5.
    const dice = { source: 'scripted', script: [2, 1, 2, 1, 2, 1, 2, 2, 2] };
    const { id } = await site.newGame(host, { boardId, seats: bots('Ann', 'Ben'), dice });
    const page = await site.open(`/replay/${id}`);
    assert.match(await verify(page), /This game holds\..*9 turns.*the host chose every throw/s);

    const [game, turns, record, odds] = ['', '/turns', '/record', '/odds/history'].map(
      (path) => `/games/${id}${path}`,
    );
    const dropLast = (list) => list.splice(-2);
    // prettier-ignore
    for (const [name, edits, expected] of [
      ['the winner', { [game]: (json) => (json.winnerSeat = 1) }, /says that Ben won, but by the record Ann did/],
      ['a place', { [game]: (json) => (json.seats[1].place = 2) }, /Ben has place 2 here, but no place by the record/],
      ['a piece', { [game]: (json) => (json.cells[1] = 19) }, /Ben is on cell 19 here, but on 5/],
      ['the rules', { [game]: (json) => (json.rules.overshoot = 'win') }, /The rules on this page are not those/],
      ['the board', { [`/boards/${boardId}`]: (json) => (json.jumps[0].to = 15) }, /The board on this page is not/],
      ["a move's effects", { [turns]: ({ items }) => (items[2].moves[0].effects = []) }, /Turn 3 has other throws or moves/],
      ["a turn's cell", { [turns]: ({ items }) => (items[1].toCell = 9) }, /Turn 2 goes from cell 0 to 9 here, but from 0 to 1/],
      ['the chances', { [odds]: ({ points }) => (points[4].winChanceBySeat = [0, 1]) }, /chances of winning after turn 4/],
      ['the last turns', { [turns]: (json) => dropLast(json.items), [record]: (json) => dropLast(json.turns) },
        /Ann won, but by the record nobody did.*stops before its end.*9 turns, but the record has 7/s],
      ['a seat that the game lacks', { [turns]: ({ items }) => (items[3].seat = 5), [record]: (json) => (json.turns[3].seat = 5) },
        /Turn 4: The rules do not allow it/],
      ['an engine of the future', { [record]: (json) => (json.setup.engine = 9) }, /cannot be read, so nothing was checked/],
    ]) {
      await page.unrouteAll();
      for (const [path, edit] of Object.entries(edits)) {
        const json = await site.call('GET', path);
        edit(json);
        await page.route(({ pathname }) => pathname === path, (route) => route.fulfill({ json }));
      }
      await page.reload();
      await page.locator('.chart').waitFor();
      const said = await verify(page);
      assert.match(said, expected, name);
      assert.doesNotMatch(said, /holds/, name);
      await inView(page.getByRole('alert'));
    }
  });

  test('the page tells a turn from its moves, with its labels and the places that it settled', async () => {
    const boardId = await newBoard({ size: 6, labels: [{ cell: 3, text: 'Half way' }] });
    const dice = { weights: [0, 0, 1, 0, 0, 0] };
    const { id } = await site.newGame(host, {
      boardId,
      seats: bots('Ann', 'Ben'),
      dice,
      rules: { turnsPerRound: 1 },
    });
    const json = await site.call('GET', `/games/${id}/turns`);
    const texts = json.items.map(({ text }) => text);
    assert.match(texts.join(), /Half way.*Ann won/);

    const page = await site.open('/');
    for (const turn of json.items) turn.text = 'Not this.';
    await page.route('**/turns?*', (route) => route.fulfill({ json }));
    await page.goto(`${site.url}/play/${id}`);
    const story = region(page, 'What happened').locator('li > span');
    await story.first().waitFor();
    assert.deepEqual(await story.allInnerTexts(), texts.slice(-3));
    await page.goto(`${site.url}/replay/${id}`);
    assert.equal(await page.locator('.latest').innerText(), texts.at(-1));
  });

  test('a restored game says why it uses no client seeds, and no other game does', async () => {
    const { id } = await site.newGame(host, { seats: guests(2) });
    const page = await site.open(`/play/${id}`);
    const notice = page.getByText('restored from a backup');
    await region(page, 'Players').waitFor();
    assert.equal(await notice.count(), 0);

    const json = { ...(await site.call('GET', `/games/${id}`)), clientSeedsIgnored: true };
    await page.route(`**/games/${id}`, (route) => route.fulfill({ json }));
    for (const screen of ['play', 'replay']) {
      await page.goto(`${site.url}/${screen}/${id}`);
      await notice.waitFor();
    }
  });

  test('a game of rounds is replayed by round, verifies while it goes on, and lists what the host imposed', async () => {
    const seats = [{ name: 'Ann' }, { name: 'محمد' }, { open: true }];
    const game = await site.newGame(host, {
      boardId: await newBoard({ size: 6 }),
      seats,
      rules: { turnsPerRound: 2 },
      dice: { source: 'manual' },
    });
    await act(game, 'start');
    for (const [seat, face] of [
      [1, 1],
      [0, 1],
      [0, 1],
      [1, 1],
      [1, 4],
    ])
      await act(game, 'turns', { seat, throws: [[face]] });

    const page = await site.open(`/replay/${game.id}`);
    await heading(page, 'Turn 6 of 6, in round 2').waitFor();
    const told = page.locator('.latest');
    assert.match(
      await told.innerText(),
      /^\u2068محمد\u2069 rolled 4.*reached the goal in 3 turns\. Ann can still catch/,
    );
    await inView(told);

    await act(game, 'turns', { seat: 0, throws: [[1]], onBehalf: true });
    assert.match(
      await verify(page),
      /This game holds\..*gone on for 1 turn.*nobody took was put out of the game by the host at turn 1/s,
    );
    await page.reload();
    await page
      .getByText(/^The host threw the dice for Ann\. Ann rolled 1 and moved to 3\. .محمد. won\.$/)
      .waitFor();
    assert.match(await verify(page), /This game holds\./);
    await inspect(page, 'replay-rounds');
  });

  test('a large board starts legible on a phone, follows the piece in turn, and can be seen whole', async () => {
    const boardId = await newBoard({ size: 400, jumps: [{ from: 2, to: 385 }] });
    const game = await site.newGame(host, {
      boardId,
      seats: guests(2),
      dice: { source: 'scripted', script: [2, 1] },
    });
    const page = await site.open(`/play/${game.id}`, { player: host });
    const boardWidth = async () => (await page.locator('.overlay').boundingBox()).width;
    const follows = (seat) => until(`seat ${seat} in view`, () => isShown(page, seat));

    await follows(0);
    assert.ok((await boardWidth()) / 20 >= 24);
    await act(game, 'turns', { seat: 0 });
    await act(game, 'turns', { seat: 1 });
    await page.getByText('Guest 2 rolled 1').first().waitFor({ state: 'attached' });
    await follows(0);
    assert.equal(await isShown(page, 1), false);

    await page.setViewportSize({ width: 1280, height: 800 });
    await follows(1);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.locator('.zoomed').waitFor();
    await follows(0);

    await button(page, 'Zoom in').click();
    await follows(0);
    assert.ok((await boardWidth()) / 20 >= 48);
    await inspect(page, 'large-board');
    await button(page, 'Zoom out').click();
    await button(page, 'Zoom out').click();
    assert.ok((await boardWidth()) <= 360);
    await follows(1);
  });

  test('a crowd too small to tell apart is listed under the board, until zoom makes it clear', async () => {
    const game = await site.newGame(host, { seats: guests(7), dice: { source: 'scripted', script: [5] } });
    for (let seat = 0; seat < 6; seat++) await act(game, 'turns', { seat });
    const page = await site.open(`/replay/${game.id}`);
    const crowd = page.locator('.crowds li');
    assert.equal(await crowd.innerText(), 'On 5');
    assert.equal(await crowd.locator('.marker').count(), 6);
    await inspect(page, 'crowd');
    await button(page, 'Zoom in').click();
    await crowd.waitFor({ state: 'detached' });
  });
});
