import { paintPng } from '../../src/boards/pictures/paint.js';
import { drawSvg, drawText } from '../../src/drawing/index.js';
import { LANGUAGES } from '../../src/words/index.js';
import { newRace } from '../races/support.js';
import { outcome } from '../support/client.js';
import { useService } from '../support/service.js';
import { STANDARD, VARIED } from './boards.js';

const api = useService();
const NO_SUCH_ID = '00000000-0000-4000-8000-000000000000';
let host;

beforeAll(async () => {
  host = await api.newPlayer();
});

async function textOf(path) {
  const response = await api.get(path).expect(200);
  return response.text ?? response.body.toString();
}

describe('a board', () => {
  const scene = (style) => ({ style, title: 'Standard' });

  describe.each([
    ['', 'screen'],
    ['?style=print', 'print'],
  ])('with the query "%s"', (query, style) => {
    test.each([
      ['svg', 'image/svg+xml; charset=utf-8', () => drawSvg(STANDARD, scene(style)).svg],
      ['png', 'image/png', () => paintPng(STANDARD, scene(style))],
      ['txt', 'text/plain; charset=utf-8', () => drawText(STANDARD, scene(style))],
    ])('is drawn as %s for anyone', async (format, type, expected) => {
      const response = await api.get(`/boards/standard/image.${format}${query}`).expect(200);
      expect(response.headers).toMatchObject({
        'content-type': type,
        'cache-control': 'public, max-age=86400',
      });
      expect(Buffer.from(response.text ?? response.body).equals(Buffer.from(await expected()))).toBe(true);
    });
  });

  test('that was stored keeps its name as text', async () => {
    const { body } = await host.post('/boards', { ...VARIED, name: '<b>蛇' }).expect(201);
    expect(await textOf(`/boards/${body.id}/image.svg`)).toContain('>&#60;b&#62;蛇</text>');
    expect(await textOf(`/boards/${body.id}/image.txt`)).toBe(drawText(VARIED, { title: '<b>蛇' }));
  });

  test('is made once for more callers than the workers would queue', async () => {
    const calls = Array.from({ length: 40 }, () => api.get('/boards/milton-bradley/image.png'));
    expect(new Set((await Promise.all(calls)).map(outcome))).toEqual(new Set(['200']));
  });
});

describe('a game', () => {
  test('is drawn as it stands, or after any turn', async () => {
    const game = await host.newGame({ name: 'Sunday', script: [2, 5] });
    await host.roll(game);
    await host.roll(game);
    const at = (query) => textOf(`/games/${game.id}/image.txt${query}`);
    expect(await at('')).toMatch(/^Sunday\n[^]*\[A\] on 38, to play +Ann\n +\[B\] on 5 +Ben/);
    expect(await at('?turn=1')).toMatch(/\[A\] on 38 +Ann\n +\[B\] at the start, to play +Ben/);
    expect(await at('?turn=0')).toContain('Start: [AB]');
    expect(await at('?turn=2')).toBe(await at(''));

    const pieces = [
      { name: 'Ann', cell: 38 },
      { name: 'Ben', cell: 0 },
    ];
    const scene = { style: 'print', title: 'Sunday', pieces, currentSeat: 1 };
    expect(await textOf(`/games/${game.id}/image.svg?turn=1&style=print`)).toBe(drawSvg(STANDARD, scene).svg);
    const { body } = await api.get(`/games/${game.id}/image.png?turn=1&style=print`).expect(200);
    expect(body.equals(await paintPng(STANDARD, scene))).toBe(true);
  });

  test('shows its own goal, and its winner', async () => {
    const game = await host.newGame({ rules: { winningCell: 30 }, script: [2] });
    await host.roll(game);
    const text = await textOf(`/games/${game.id}/image.txt`);
    expect(text).toContain('2 -> 30');
    expect(text).toMatch(/\[A\] on 30, winner +Ann/);
  });

  test('that waits has nobody to play', async () => {
    const game = await host.newGame({ seats: [{ name: 'Ann' }, { open: true }] });
    expect(await textOf(`/games/${game.id}/image.txt`)).toMatch(
      /\[A\] at the start +Ann\n +\[B\] at the start +Open seat/,
    );
  });

  test('is not sent again until it changes', async () => {
    const game = await host.newGame();
    const path = `/games/${game.id}/image.png`;
    const { headers } = await api.get(path).expect(200).expect('cache-control', 'private, no-cache');
    await api.get(path).set('If-None-Match', headers.etag).expect(304);
    await host.roll(game);
    await api.get(path).set('If-None-Match', headers.etag).expect(200);
  });

  test('loses an erased name, also at past turns', async () => {
    const game = await host.newGame();
    const path = `/games/${game.id}/image.svg?turn=0`;
    expect(await textOf(path)).toContain('>Ben<');
    await api.as(game.seats[1].token).delete(`/games/${game.id}/seats/1`).expect(204);
    expect((await textOf(path)).match(/>(Ben|Player 2)</g)).toEqual(['>Player 2<']);
  });

  test.each(['turn=1', 'turn=-1', 'turn=x', 'style=fancy'])(
    'refuses ?%s, and names the field',
    async (query) => {
      const game = await host.newGame();
      const { body } = await api.get(`/games/${game.id}/image.svg?${query}`).expect(422);
      expect(body.errors.map(({ pointer }) => pointer)).toEqual([`/${query.split('=')[0]}`]);
    },
  );
});

describe('?language=', () => {
  const paths = {};

  beforeAll(async () => {
    const game = await host.newGame({ seats: [{ name: 'प्रिया' }, { open: true }] });
    Object.assign(paths, { board: '/boards/standard', game: `/games/${game.id}` });
    paths.race = (await newRace(host, { name: 'दौड़' })).path;
  });

  test.each(['board', 'game', 'race'])('gives a %s another PNG in each language', async (kind) => {
    const tags = new Set();
    for (const language of LANGUAGES)
      tags.add((await api.get(`${paths[kind]}/image.png?language=${language}`).expect(200)).headers.etag);
    expect(tags.size).toBe(LANGUAGES.length);
    expect(await textOf(`${paths[kind]}/image.svg?language=es-MX`)).toContain('>SALIDA<');
    expect(outcome(await api.get(`${paths[kind]}/image.png?language=xx`))).toBe('422 invalid-request');
  });

  test.each(['hi', 'ar'])('leaves no English on a sheet in %s', async (language) => {
    const query = `?style=print&language=${language}`;
    const svg = await textOf(`${paths.game}/image.svg${query}`);
    const words = [...svg.matchAll(/aria-label="([^"]*)|<text[^>]*>([^<]*)/g)].map(([, a, b]) => a ?? b);
    expect(words.length).toBeGreaterThan(10);
    expect(words.join(' ')).not.toMatch(/[a-z]/i);
    expect(await textOf(`${paths.game}/image.txt${query}`)).not.toMatch(/[a-z]{3}|\p{Bidi_Control}/iu);
  });
});

test.each([
  '/boards/nothing/image.png',
  '/boards/standard/image.gif',
  `/games/${NO_SUCH_ID}/image.svg`,
  '/games/nothing/image.txt',
])('%s is not found', async (path) => {
  expect(outcome(await api.get(path))).toBe('404 not-found');
});
