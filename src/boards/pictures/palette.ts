/** Colours that agree in the top 5 bits of each channel are treated as one. */
const BINS = 1 << 15;

interface Shade {
  readonly colour: number;
  /** The root of its pixel count, so that a rare shade at the edge of a digit still has a say. */
  readonly weight: number;
  /** The squared distance to the nearest colour that has been chosen. */
  error: number;
}

/** Up to 256 colours, each as 0xRRGGBB. */
export class Palette {
  private readonly indexOfBin = new Int16Array(BINS).fill(-1);

  constructor(readonly colours: readonly number[]) {}

  /** The index of the nearest colour. */
  indexOf(colour: number): number {
    const bin = binOf(colour);
    if (this.indexOfBin[bin] < 0) {
      // The answer must depend on the bin alone, or a picture would depend on those painted before it.
      const own = this.colours.findIndex((each) => binOf(each) === bin);
      const distances = this.colours.map((each) => squaredDistance(each, (colour & 0xf8f8f8) | 0x040404));
      this.indexOfBin[bin] = own >= 0 ? own : distances.indexOf(Math.min(...distances));
    }
    return this.indexOfBin[bin];
  }
}

export function colourAt(rgba: Uint8Array, pixel: number): number {
  return (rgba[4 * pixel] << 16) | (rgba[4 * pixel + 1] << 8) | rgba[4 * pixel + 2];
}

/** Each channel of a colour times `share`, which is from 0 to 1. */
export function faded(colour: number, share: number): number {
  return (
    (((colour >> 16) * share) << 16) | ((((colour >> 8) & 0xff) * share) << 8) | ((colour & 0xff) * share)
  );
}

/**
 * The colours that best stand for opaque pixels. A drawing is a few flat colours and their blends, so each
 * choice simply goes to the shade that is worst served so far. General quantisers take several times as long
 * as the painting itself.
 */
export function chooseColours(rgba: Uint8Array, most: number): number[] {
  const shades = countShades(rgba);
  const colours: number[] = [];
  while (colours.length < Math.min(most, shades.length)) {
    const { colour } = shades.reduce((a, b) => (b.error * b.weight > a.error * a.weight ? b : a));
    for (const shade of shades) shade.error = Math.min(shade.error, squaredDistance(shade.colour, colour));
    colours.push(colour);
  }
  return colours;
}

/** A bin's colour is found by majority vote, so flat colours stay exact. */
function countShades(rgba: Uint8Array): Shade[] {
  const [counts, leaders, leads] = [new Uint32Array(BINS), new Uint32Array(BINS), new Uint32Array(BINS)];
  for (let pixel = 0; pixel < rgba.length / 4; pixel++) {
    const colour = colourAt(rgba, pixel);
    const bin = binOf(colour);
    counts[bin]++;
    if (leads[bin] === 0) leaders[bin] = colour;
    leads[bin] += leaders[bin] === colour ? 1 : -1;
  }

  const shades: Shade[] = [];
  counts.forEach((count, bin) => {
    if (count > 0) shades.push({ colour: leaders[bin], weight: Math.sqrt(count), error: 3 * 256 ** 2 });
  });
  return shades;
}

function binOf(colour: number): number {
  return ((colour >> 9) & 0x7c00) | ((colour >> 6) & 0x3e0) | ((colour >> 3) & 0x1f);
}

function squaredDistance(a: number, b: number): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 0xff) - ((b >> 8) & 0xff);
  const blue = (a & 0xff) - (b & 0xff);
  return red * red + green * green + blue * blue;
}
