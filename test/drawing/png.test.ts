import { Resvg } from '@resvg/resvg-wasm';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { paintPng } from '../../src/boards/pictures/paint.js';
import { CHARACTERS, drawPiece, drawSvg, layOut, numberBox, viewBox } from '../../src/drawing/index.js';
import { runs } from '../support/runs.js';
import { crowded, STANDARD, VARIED } from './boards.js';

/** resvg sets Latin text rightly by itself, and so can check ours. */
const font = { fontBuffers: [readFileSync('node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf')] };
const sizeOf = (png) => ({ width: png.readUInt32BE(16), height: png.readUInt32BE(20) });

function rasterise(svg, options = {}) {
  const { pixels, width } = new Resvg(svg, options).render();
  const grey = new Uint8Array(pixels.length / 4);
  for (let at = 0; at < grey.length; at++)
    grey[at] = (pixels[4 * at] + pixels[4 * at + 1] + pixels[4 * at + 2]) / 3;
  return { grey, width };
}

/** Decoded by resvg, which shares no code with the encoder. */
function decode(png) {
  const { width, height } = sizeOf(png);
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} image-rendering="optimizeSpeed" href="data:image/png;base64,${png.toString('base64')}"/>`;
  return rasterise(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`);
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const named = (name) => paintPng({ size: 4 }, { pieces: [{ name, cell: 1 }] });

test('at 20 pixels and with no colour, any two characters differ in a tenth of their pixels', async () => {
  // Painting loads the rasteriser that this test borrows.
  await named('Ada');
  const small = CHARACTERS.map((character) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-30 -30 60 60" width="20" height="20">${drawPiece(character)}</svg>`;
    return { character, grey: rasterise(svg, { background: '#fff' }).grey };
  });
  const alike = small.flatMap((one, index) =>
    small
      .slice(0, index)
      .filter(({ grey }) => grey.filter((value, at) => Math.abs(value - one.grey[at]) > 64).length < 40)
      .map(({ character }) => [one.character, character]),
  );
  expect(alike).toEqual([]);
});

test('the PNG is the SVG, small enough for a mail', async () => {
  const png = await paintPng(STANDARD, {});
  const exact = rasterise(drawSvg(STANDARD).svg, { background: '#1f3f4a', font });
  const { grey } = decode(png);
  expect(grey).toHaveLength(exact.grey.length);
  expect(mean(grey.map((value, at) => Math.abs(value - exact.grey[at])))).toBeLessThan(1);
  expect(png.length).toBeLessThan(130_000);
});

test.each([100, 400])('each of %i numbers is dark on light, under jumps and pieces', async (size) => {
  const allOn = (cell) => ({ pieces: Array.from({ length: 16 }, () => ({ cell })) });
  const bare = decode(await paintPng({ size }, allOn(0)));
  const busy = decode(await paintPng(crowded(size), allOn(size - 1)));
  const layout = layOut({ size });
  const view = viewBox(layout);
  const scale = bare.width / view.width;

  for (let cell = 1; cell <= size; cell++) {
    const box = numberBox(layout, cell);
    const [ink, paper] = [[], []];
    for (let y = box.y + 4; y < box.y + box.height - 4; y++)
      for (let x = box.x + 4; x < box.x + box.width - 4; x++) {
        const at = Math.floor((y - view.y) * scale) * bare.width + Math.floor((x - view.x) * scale);
        if (bare.grey[at] < 110) ink.push(busy.grey[at]);
        if (bare.grey[at] > 185) paper.push(busy.grey[at]);
      }
    expect(ink.length).toBeGreaterThan(20);
    expect(Math.max(...ink)).toBeLessThan(130);
    expect(Math.min(...paper)).toBeGreaterThan(140);
  }
});

test('a sheet for paper is light on ink, and tells a printer its size', async () => {
  const png = await paintPng(STANDARD, { style: 'print' });
  expect(1 - mean(decode(png).grey) / 255).toBeLessThan(0.08);
  const pixelsPerMm = png.readUInt32BE(png.indexOf('pHYs') + 4) / 1000;
  expect(sizeOf(png).width / pixelsPerMm).toBeCloseTo(184, 0);
  expect(sizeOf(png).height / pixelsPerMm).toBeCloseTo(250, 0);
});

test.each([1, 1024])('1,024 cells in %i columns are folded into a square', async (columns) => {
  expect(sizeOf(await paintPng({ size: 1024, columns }, {}))).toEqual({ width: 1597, height: 1711 });
});

describe('names', () => {
  test('no text upsets the painter', async () => {
    const unit = fc.oneof(
      fc.constantFrom(...'a1$क्ि李あ🦄 <&"שمح\u0301\u064e\u200d\u202e\u00ad\ufb01\uffff\u0000'),
      fc.integer({ min: 0, max: 0x2fff }).map((code) => String.fromCodePoint(code)),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(fc.string({ unit }), { minLength: 16, maxLength: 16 }), async (names) => {
        const png = await paintPng(VARIED, {
          title: names[0],
          pieces: names.map((name) => ({ name, cell: 1 })),
        });
        expect(sizeOf(png).width).toBe(556);
      }),
      { seed: 5, numRuns: runs(15) },
    );
  });
});

describe('a board is painted once, and its pieces for each picture', () => {
  const on = (...cells) => ({ pieces: cells.map((cell) => ({ cell })) });

  test('title, pieces and players stand where the SVG has them', async () => {
    const scene = { title: 'WWW Sunday WWW', currentSeat: 1, ...on(0, 17, 17, 40, 40, 40, 40, 40, 100) };
    const png = decode(await paintPng(STANDARD, scene));
    const exact = rasterise(drawSvg(STANDARD, scene).svg, { background: '#1f3f4a', font });
    expect(png.grey).toHaveLength(exact.grey.length);

    // Parts are put on whole pixels, so squares are compared rather than single pixels.
    const squares = ({ grey, width }) => {
      const sums = new Float64Array(grey.length);
      grey.forEach((value, at) => (sums[((at / width) >> 4) * width + ((at % width) >> 4)] += value / 256));
      return sums;
    };
    const wanted = squares(exact);
    expect(
      squares(png).reduce((worst, sum, at) => Math.max(worst, Math.abs(sum - wanted[at])), 0),
    ).toBeLessThan(12);
  });

  test('a picture keeps nothing of the one before, and its data is a sound zlib stream', async () => {
    const first = await paintPng(VARIED, on(3, 9));
    expect((await paintPng(VARIED, on(4, 9))).equals(first)).toBe(false);
    expect((await paintPng(VARIED, on(3, 9))).equals(first)).toBe(true);
    const { width, height } = sizeOf(first);
    expect(inflateSync(first.subarray(first.indexOf('IDAT') + 4))).toHaveLength((width + 1) * height);
  });
});
