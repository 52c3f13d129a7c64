/** Gives a whole number from 0 to `total` − 1. */
export type Random = (total: number) => number;

/** The same numbers for the same seed on every platform: Doty-Humphrey's sfc32. Not for dice or secrets. */
export function seededRandom(seed: string): Random {
  let [a, b, c, counter] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 1];
  const next = (): number => {
    const output = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return output >>> 0;
  };

  for (let index = 0; index < seed.length; index++) {
    a ^= seed.charCodeAt(index);
    for (let round = 0; round < 12; round++) next();
  }
  return (total) => Math.floor((next() / 2 ** 32) * total);
}
