import type { Point } from '../../drawing/index.js';
import { colourAt, faded, type Palette } from './palette.js';
import { encodePng, packRows, type PackedRows } from './png.js';
import type { Raster } from './rasterizer.js';

/** Only a band that has been stamped on is compressed again. Thinner bands would make the file larger. */
const ROWS_IN_BAND = 16;
/** Levels of zlib: a background is compressed once, and a stamped band for each picture. */
const LEVELS = { background: 7, stamped: 1 };

/** A picture that is painted once, and that any number of canvases start from. */
export interface Background {
  readonly width: number;
  readonly height: number;
  readonly palette: Palette;
  /** In the form that `packRows` takes. */
  readonly rows: Uint8Array;
  readonly bands: readonly PackedRows[];
}

/** Rows of one colour that a canvas has above and below its background. */
export interface Margins {
  readonly top: number;
  readonly bottom: number;
  readonly colour: number;
}

export function backgroundOf({ width, height, rgba }: Raster, palette: Palette): Background {
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      rows[y * (width + 1) + 1 + x] = palette.indexOf(colourAt(rgba, y * width + x));
  }
  const bands = Array.from({ length: Math.ceil(height / ROWS_IN_BAND) }, (_, index) =>
    packRows(bandAt(rows, width, index), LEVELS.background),
  );
  return { width, height, palette, rows, bands };
}

/** One picture in the making. (0, 0) is the top left corner of its background. */
export class Canvas {
  private readonly above: Uint8Array;
  private readonly below: Uint8Array;
  /** Copies of the background's bands, by their index. */
  private readonly stamped = new Map<number, Uint8Array>();

  constructor(
    private readonly background: Background,
    private readonly margins: Margins = { top: 0, bottom: 0, colour: 0 },
  ) {
    this.above = this.blankRows(margins.top);
    this.below = this.blankRows(margins.bottom);
  }

  /** Lays a picture over this one. What falls outside is lost. */
  stamp({ width, height, rgba }: Raster, corner: Point): void {
    const { palette } = this.background;
    const [first, end] = [Math.max(0, -corner.x), Math.min(width, this.background.width - corner.x)];
    for (let y = 0; y < height; y++) {
      let row: Uint8Array | undefined;
      for (let x = first; x < end; x++) {
        const alpha = rgba[4 * (y * width + x) + 3];
        if (alpha === 0) continue;
        row ??= this.rowAt(corner.y + y);
        if (!row) break;
        const showing = faded(palette.colours[row[corner.x + x]], 1 - alpha / 255);
        row[corner.x + x] = palette.indexOf(colourAt(rgba, y * width + x) + showing);
      }
    }
  }

  toPng(dpi: number): Buffer {
    const { width, height, palette, bands } = this.background;
    const pack = (rows: Uint8Array): PackedRows => packRows(rows, LEVELS.stamped);
    const middle = [...bands];
    for (const [index, rows] of this.stamped) middle[index] = pack(rows);
    const [above, below] = [this.above, this.below].map((rows) => (rows.length > 0 ? [pack(rows)] : []));
    const header = {
      width,
      height: this.margins.top + height + this.margins.bottom,
      colours: palette.colours,
      dpi,
    };
    return encodePng(header, [...above, ...middle, ...below]);
  }

  /** The pixels of a row, which may be written to. */
  private rowAt(y: number): Uint8Array | undefined {
    const { width, height, rows } = this.background;
    const { top, bottom } = this.margins;
    const rowOf = (band: Uint8Array, index: number): Uint8Array =>
      band.subarray(index * (width + 1) + 1, (index + 1) * (width + 1));
    if (y < -top || y >= height + bottom) return undefined;
    if (y < 0) return rowOf(this.above, top + y);
    if (y >= height) return rowOf(this.below, y - height);

    const index = Math.floor(y / ROWS_IN_BAND);
    const band = this.stamped.get(index) ?? bandAt(rows, width, index).slice();
    this.stamped.set(index, band);
    return rowOf(band, y % ROWS_IN_BAND);
  }

  private blankRows(count: number): Uint8Array {
    const { width, palette } = this.background;
    const rows = new Uint8Array(count * (width + 1)).fill(palette.indexOf(this.margins.colour));
    for (let y = 0; y < count; y++) rows[y * (width + 1)] = 0;
    return rows;
  }
}

function bandAt(rows: Uint8Array, width: number, index: number): Uint8Array {
  const length = ROWS_IN_BAND * (width + 1);
  return rows.subarray(index * length, (index + 1) * length);
}
