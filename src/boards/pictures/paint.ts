import { LRUCache } from 'lru-cache';
import {
  arrange,
  CHARACTER_COLOURS,
  drawSvg,
  INK,
  layOut,
  PRINT_DPI,
  THEMES,
  viewBox,
  type Part,
  type Scene,
} from '../../drawing/index.js';
import type { BoardInput } from '../../engine/index.js';
import { backgroundOf, Canvas, type Background } from './canvas.js';
import { chooseColours, faded, Palette } from './palette.js';
import { rasterize, type Raster } from './rasterizer.js';

/** Mail clients and phones give up on longer images. */
const LONGEST_SIDE = 8000;
const SCREEN_DPI = 96;
/** Fewer colours make a smaller file, which matters in a picture that has been shrunk for a mail. */
const BOARD_COLOURS = { full: 189, shrunk: 48 };
const MIB = 2 ** 20;

const WHITE = 0xffffff;
const FRAME = colourOf(THEMES.screen.frame);
/** What the pieces and the captions need, beside the colours of a board. */
const PART_COLOURS = [
  ...shades(colourOf(THEMES.screen.caption), FRAME, 8),
  ...shades(WHITE, colourOf(INK), 5),
  ...Object.values(CHARACTER_COLOURS)
    .map(colourOf)
    .flatMap((colour) => [colour, mixed(colour, WHITE, 0.5), mixed(colour, colourOf(INK), 0.5)]),
];

/* Painting a board takes many times as long as the rest, so each thread keeps those that it has painted. */
const boards = new LRUCache<string, Background>({
  maxSize: 12 * MIB,
  sizeCalculation: ({ rows }) => rows.length,
});
const sprites = new LRUCache<string, Raster>({
  maxSize: 8 * MIB,
  sizeCalculation: ({ rgba }) => rgba.length,
});

/** The drawing as a PNG. One for the screen is shrunk, if need be, to about `mostPixels`. */
export function paintPng(board: BoardInput, scene: Scene, mostPixels = Infinity): Promise<Buffer> {
  return scene.style === 'print' ? paintForPaper(board, scene) : paintForScreen(board, scene, mostPixels);
}

async function paintForPaper(board: BoardInput, scene: Scene): Promise<Buffer> {
  const { svg, width } = drawSvg(board, scene);
  const raster = await rasterize(svg, width, THEMES.print.frame);
  return new Canvas(backgroundOf(raster, new Palette(chooseColours(raster.rgba, 256)))).toPng(PRINT_DPI);
}

async function paintForScreen(board: BoardInput, scene: Scene, mostPixels: number): Promise<Buffer> {
  const layout = layOut(board);
  const { box, parts, ...full } = arrange(layout, scene);
  if (Math.max(full.width, full.height) > LONGEST_SIDE && board.columns !== undefined)
    return paintForScreen({ ...board, columns: undefined }, scene, mostPixels);

  const view = viewBox(layout);
  const width = Math.min(full.width, Math.round(Math.sqrt((mostPixels * view.width) / view.height)));
  const zoom = width / view.width;
  const background = await paintBoard(board, scene, width, width < full.width ? 'shrunk' : 'full');
  const top = Math.round((view.y - box.y) * zoom);
  const bottom = Math.max(0, Math.round((full.height * width) / full.width) - top - background.height);

  const canvas = new Canvas(background, { top, bottom, colour: FRAME });
  for (const part of parts) {
    const { at, reach, scale } = part;
    canvas.stamp(await paintPart(part, scale * zoom), {
      x: Math.round((at.x + reach.x * scale - view.x) * zoom),
      y: Math.round((at.y + reach.y * scale - view.y) * zoom),
    });
  }
  return canvas.toPng(SCREEN_DPI);
}

function paintBoard(
  board: BoardInput,
  { language }: Scene,
  width: number,
  size: 'full' | 'shrunk',
): Promise<Background> {
  // Only these rules show on a board, so games with other dice or another pace share its picture.
  const { winningCell, startCell } = board.rules ?? {};
  const drawn = { ...board, dice: undefined, rules: { winningCell, startCell } };
  return kept(boards, `${width} ${language} ${JSON.stringify(drawn)}`, async () => {
    const { svg } = drawSvg(drawn, { language });
    const raster = await rasterize(svg, width, THEMES.screen.frame);
    return backgroundOf(
      raster,
      new Palette([...chooseColours(raster.rgba, BOARD_COLOURS[size]), ...PART_COLOURS]),
    );
  });
}

function paintPart({ markup, reach }: Part, zoom: number): Promise<Raster> {
  const [width, height] = [Math.ceil(reach.width * zoom), Math.ceil(reach.height * zoom)];
  const view = [reach.x, reach.y, width / zoom, height / zoom].join(' ');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${view}" width="${width}" height="${height}">${markup}</svg>`;
  return kept(sprites, svg, () => rasterize(svg, width));
}

async function kept<Value extends object>(
  cache: LRUCache<string, Value>,
  key: string,
  make: () => Promise<Value>,
): Promise<Value> {
  const value = cache.get(key) ?? (await make());
  cache.set(key, value);
  return value;
}

function colourOf(hex: string): number {
  return Number.parseInt(hex.slice(1), 16);
}

function mixed(from: number, to: number, share: number): number {
  return faded(from, 1 - share) + faded(to, share);
}

function shades(from: number, to: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => mixed(from, to, index / (count - 1)));
}
