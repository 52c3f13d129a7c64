import { constants, crc32, deflateRawSync } from 'node:zlib';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_INDEXED = Buffer.from([8, 3, 0, 0, 0]);
const PER_METRE = Buffer.from([1]);
const ZLIB_HEADER = Buffer.from([0x78, 0x9c]);
const LAST_BLOCK = Buffer.from([0x03, 0x00]);
const ADLER_MODULUS = 65_521;

/** Some rows of a picture, compressed by themselves, so that any picture that has those rows can reuse them. */
export interface PackedRows {
  readonly deflated: Buffer;
  /** What the rows add to the Adler-32 checksum of a zlib stream (RFC 1950). */
  readonly length: number;
  readonly sum: number;
  readonly sumOfSums: number;
}

export interface PngHeader {
  readonly width: number;
  readonly height: number;
  /** Each is 0xRRGGBB. */
  readonly colours: readonly number[];
  /** Tells a printer the picture's size on paper. */
  readonly dpi: number;
}

/** Each row is its filter type, which is 0, and then a palette index for each pixel. */
export function packRows(rows: Uint8Array, level: number): PackedRows {
  let sum = 0;
  let sumOfSums = 0;
  for (let at = 0; at < rows.length; at++) {
    sum += rows[at];
    sumOfSums += sum;
  }
  const deflated = deflateRawSync(rows, { level, finishFlush: constants.Z_SYNC_FLUSH });
  return { deflated, length: rows.length, sum, sumOfSums };
}

export function encodePng({ width, height, colours, dpi }: PngHeader, bands: readonly PackedRows[]): Buffer {
  const density = uint32(Math.round(dpi / 0.0254));
  const palette = Buffer.alloc(3 * colours.length);
  colours.forEach((colour, index) => palette.writeUIntBE(colour, 3 * index, 3));
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', uint32(width), uint32(height), EIGHT_BIT_INDEXED),
    chunk('pHYs', density, density, PER_METRE),
    chunk('PLTE', palette),
    chunk('IDAT', ZLIB_HEADER, ...bands.map(({ deflated }) => deflated), LAST_BLOCK, adler32(bands)),
    chunk('IEND'),
  ]);
}

function adler32(bands: readonly PackedRows[]): Buffer {
  let [low, high] = [1, 0];
  for (const { length, sum, sumOfSums } of bands) {
    high = (high + length * low + sumOfSums) % ADLER_MODULUS;
    low = (low + sum) % ADLER_MODULUS;
  }
  return uint32(high * 2 ** 16 + low);
}

function chunk(type: string, ...data: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
