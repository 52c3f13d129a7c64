import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { legibleIn } from './font.js';

/** Red, green, blue and alpha for each pixel, with the colours already multiplied by alpha. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

/** Turns SVG into pixels. It uses no font of the machine's, so a picture is the same everywhere. */
export class Rasterizer {
  readonly legible: (text: string) => string;

  private constructor(private readonly font: Buffer) {
    this.legible = legibleIn(font);
  }

  /** Once for each thread. */
  static async load(): Promise<Rasterizer> {
    const packages = createRequire(import.meta.url);
    await initWasm(await readFile(packages.resolve('@resvg/resvg-wasm/index_bg.wasm')));
    return new Rasterizer(await readFile(packages.resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf')));
  }

  /** With no `background`, what the SVG leaves bare is clear. */
  rasterize(svg: string, width: number, background?: string): Raster {
    // WebAssembly memory is not collected with its JavaScript handles, so both are freed by hand.
    const renderer = new Resvg(svg, {
      fitTo: { mode: 'width', value: width },
      background,
      font: { fontBuffers: [this.font] },
    });
    try {
      const image = renderer.render();
      const raster = { width: image.width, height: image.height, rgba: image.pixels };
      image.free();
      return raster;
    } finally {
      renderer.free();
    }
  }
}
