// Tells the designer which characters a PNG can draw. Run it, after a build, whenever the fonts change.
import { writeFileSync } from 'node:fs';
import { fontWith } from '../dist/boards/pictures/fonts.js';

/** No font of ours reaches past Unicode's third plane. */
const END = 0x30000;

const lengths = [0];
for (let code = 0; code < END; code++) {
  const isDrawn = (await fontWith(String.fromCodePoint(code), false)) !== undefined;
  if (isDrawn !== (lengths.length % 2 === 0)) lengths.push(0);
  lengths[lengths.length - 1]++;
}

writeFileSync(
  'src/web/designer/drawable.ts',
  `/** Written by scripts/drawable.js: the lengths, in base 36, of the stretches of Unicode that a PNG cannot and can draw, by turns. */
export const STRETCHES =
  '${lengths.map((length) => length.toString(36)).join(' ')}';
`,
);
