import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

/** Red, green, blue and alpha for each pixel, with the colours already multiplied by alpha. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

let loading: Promise<void> | undefined;

/**
 * Turns a drawing into pixels. It uses no font of the machine's, so a picture is the same everywhere.
 * With no `background`, what the drawing leaves bare is clear.
 */
export async function rasterize(svg: string, width: number, background?: string): Promise<Raster> {
  // Only a thread that paints loads the painter and the shaper.
  const { withOutlines } = await import('./outlines.js');
  await (loading ??= initWasm(
    readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')),
  ));

  // WebAssembly memory is not collected with its JavaScript handles, so both are freed by hand.
  const renderer = new Resvg(await withOutlines(svg), { fitTo: { mode: 'width', value: width }, background });
  try {
    const image = renderer.render();
    const raster = { width: image.width, height: image.height, rgba: image.pixels };
    image.free();
    return raster;
  } finally {
    renderer.free();
  }
}
