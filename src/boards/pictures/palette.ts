export interface IndexedImage {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue of up to 256 colours. */
  readonly palette: Uint8Array;
  /** A palette index for each pixel. */
  readonly indices: Uint8Array;
}

const PALETTE_SIZE = 256;
/** Colours that agree in the top 5 bits of each channel are counted together. */
const BINS = 1 << 15;

interface Shade {
  readonly bin: number;
  readonly colour: number;
  /** The root of its pixel count, so that a rare shade at the edge of a digit still has a say. */
  readonly weight: number;
  /** The nearest palette entry so far, and the squared distance to it. */
  index: number;
  error: number;
}

/**
 * Reduces opaque RGBA pixels to 256 colours, which makes a PNG a third of the size. A drawing is a few
 * flat colours and their blends, so each entry simply goes to the shade that is worst served so far.
 * General quantisers take several times as long as the painting itself.
 */
export function toIndexed(rgba: Uint8Array, width: number, height: number): IndexedImage {
  const bins = new Uint16Array(width * height);
  const shades = countShades(rgba, bins);
  const palette: number[] = [];

  while (palette.length < Math.min(PALETTE_SIZE, shades.length)) {
    const { colour } = shades.reduce((a, b) => (b.error * b.weight > a.error * a.weight ? b : a));
    for (const shade of shades) {
      const error = squaredDistance(shade.colour, colour);
      if (error < shade.error) [shade.error, shade.index] = [error, palette.length];
    }
    palette.push(colour);
  }

  const indexOfBin = new Uint8Array(BINS);
  for (const { bin, index } of shades) indexOfBin[bin] = index;
  const indices = new Uint8Array(bins.length);
  for (let pixel = 0; pixel < bins.length; pixel++) indices[pixel] = indexOfBin[bins[pixel]];
  return { width, height, indices, palette: Uint8Array.from(palette.flatMap((c) => [c >> 16, c >> 8, c])) };
}

/** Fills in each pixel's bin. A bin's colour is found by majority vote, so flat colours stay exact. */
function countShades(rgba: Uint8Array, bins: Uint16Array): Shade[] {
  const [counts, leaders, leads] = [new Uint32Array(BINS), new Uint32Array(BINS), new Uint32Array(BINS)];
  for (let pixel = 0; pixel < bins.length; pixel++) {
    const colour = (rgba[4 * pixel] << 16) | (rgba[4 * pixel + 1] << 8) | rgba[4 * pixel + 2];
    const bin = ((colour >> 9) & 0x7c00) | ((colour >> 6) & 0x3e0) | ((colour >> 3) & 0x1f);
    bins[pixel] = bin;
    counts[bin]++;
    if (leads[bin] === 0) leaders[bin] = colour;
    leads[bin] += leaders[bin] === colour ? 1 : -1;
  }

  const shades: Shade[] = [];
  counts.forEach((count, bin) => {
    const weight = Math.sqrt(count);
    if (count > 0) shades.push({ bin, colour: leaders[bin], weight, index: 0, error: 3 * 256 ** 2 });
  });
  return shades;
}

function squaredDistance(a: number, b: number): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 0xff) - ((b >> 8) & 0xff);
  const blue = (a & 0xff) - (b & 0xff);
  return red * red + green * green + blue * blue;
}
