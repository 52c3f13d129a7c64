import { readFileSync } from 'node:fs';
import * as analysis from '../../src/library/analysis.js';
import * as engine from '../../src/library/engine.js';
import * as verifier from '../../src/library/verifier.js';

test.each(Object.entries({ engine, analysis, verifier }))(
  'ladderpost/%s exports exactly the names that the manual promises',
  (entry, exported) => {
    const manual = readFileSync('docs/clients.md', 'utf8').split('\n');
    const row = manual.find((line) => line.startsWith(`| \`ladderpost/${entry}\``));
    expect(Object.keys(exported).sort()).toEqual(row.match(/(?<=`)\w+(?=`)/g).sort());
  },
);
