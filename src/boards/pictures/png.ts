import { crc32, deflateSync } from 'node:zlib';
import type { IndexedImage } from './palette.js';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_INDEXED = Buffer.from([8, 3, 0, 0, 0]);
const PER_METRE = Buffer.from([1]);

/** An indexed PNG. `dpi` tells a printer its size on paper. */
export function encodePng({ width, height, palette, indices }: IndexedImage, dpi: number): Buffer {
  // Each row is led by its filter type, and 0 (none) packs a palette image best.
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++)
    rows.set(indices.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);

  const density = uint32(Math.round(dpi / 0.0254));
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', uint32(width), uint32(height), EIGHT_BIT_INDEXED),
    chunk('pHYs', density, density, PER_METRE),
    chunk('PLTE', palette),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND'),
  ]);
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
