import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { drawSvg, PRINT_DPI, THEMES, type Scene } from '../../drawing/index.js';
import type { BoardInput } from '../../engine/index.js';
import { legibleIn } from './font.js';
import { toIndexed } from './palette.js';
import { encodePng } from './png.js';

/** Mail clients and phones give up on longer images. */
const LONGEST_SIDE = 8000;
const SCREEN_DPI = 96;

interface Kit {
  readonly font: Buffer;
  readonly legible: (text: string) => string;
}

let kit: Promise<Kit> | undefined;

/** The drawing as a PNG. It uses no font of the machine's, so it is the same everywhere. */
export async function paintPng(board: BoardInput, scene: Scene): Promise<Buffer> {
  const { font, legible } = await (kit ??= loadKit());
  const style = scene.style ?? 'screen';
  let drawing = drawSvg(board, { ...scene, legible });
  if (Math.max(drawing.width, drawing.height) > LONGEST_SIDE)
    drawing = drawSvg({ ...board, columns: undefined }, { ...scene, legible });

  // WebAssembly memory is not collected with its JavaScript handles, so both are freed by hand.
  const painter = new Resvg(drawing.svg, {
    fitTo: { mode: 'width', value: drawing.width },
    background: THEMES[style].frame,
    font: { fontBuffers: [font] },
  });
  try {
    const image = painter.render();
    try {
      const indexed = toIndexed(image.pixels, image.width, image.height);
      return encodePng(indexed, style === 'print' ? PRINT_DPI : SCREEN_DPI);
    } finally {
      image.free();
    }
  } finally {
    painter.free();
  }
}

async function loadKit(): Promise<Kit> {
  const packages = createRequire(import.meta.url);
  const font = await readFile(packages.resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'));
  await initWasm(await readFile(packages.resolve('@resvg/resvg-wasm/index_bg.wasm')));
  return { font, legible: legibleIn(font) };
}
