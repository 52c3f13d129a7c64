// Bundles the web page into dist/web, and fails if the play page's script has outgrown its budget.
import { build } from 'esbuild';
import { hash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, relative, resolve, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { faultsIn, namedIn, wordsFile } from './catalogue/page-words.js';
import { languages, readLanguage } from './catalogue/read.js';

const SOURCE = 'src/web';
const TARGET = 'dist/web';
const PLAY_BUDGET_BYTES = 60_000;

/** In the page's HTML, `{main.tsx}` stands for the address of what is built from that file. */
const SLOT = /\{([\w/]+\.\w+)\}/g;
const html = readFileSync(`${SOURCE}/index.html`, 'utf8');

/** Two modules of the pure folders have a twin for browsers: Node's hashes, and the whole catalogue. */
const browserTwins = {
  name: 'browser-twins',
  setup(bundler) {
    bundler.onResolve({ filter: /\/digest\.js$/ }, () => ({ path: resolve(SOURCE, 'replay/digest.ts') }));
    bundler.onResolve({ filter: /^\.\/languages\.js$/ }, () => ({
      path: resolve(SOURCE, 'ui/languages.ts'),
    }));
  },
};

/** The pure folders do nothing as they load, so what the page does not use of a folder's face is left out. */
const pureFaces = {
  name: 'pure-faces',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
      const file = resolve(resolveDir, path.replace(/\.js$/, '.ts'));
      const isPure = /^src\/(words|engine|drawing|record|analysis)\//.test(
        relative('.', file).replaceAll(sep, '/'),
      );
      return isPure ? { path: file, sideEffects: false } : undefined;
    }),
};

/**
 * esbuild makes a file of each set of modules that the same scripts need, and many small files gzip badly.
 * If every script that is loaded later needs all of the main one, that stays in one piece.
 */
const mainInOnePiece = {
  name: 'main-in-one-piece',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import'
        ? { namespace: 'later', path: relative('.', resolve(resolveDir, path)).replaceAll(sep, '/') }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'later' }, ({ path }) => ({
      contents: `import './${SOURCE}/main.tsx'; export * from './${path}';`,
      resolveDir: '.',
    }));
  },
};

rmSync(TARGET, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [...new Set([...html.matchAll(SLOT)].map(([, file]) => `${SOURCE}/${file}`))],
  outdir: `${TARGET}/assets`,
  entryNames: '[name]-[hash]',
  loader: { '.svg': 'copy' },
  tsconfig: `${SOURCE}/tsconfig.json`,
  plugins: [mainInOnePiece, browserTwins, pureFaces],
  target: ['es2022', 'safari16.4'],
  format: 'esm',
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
});
const { outputs } = metafile;

const builtFrom = (file) =>
  Object.keys(outputs).find(
    (path) => (outputs[path].entryPoint ?? Object.keys(outputs[path].inputs)[0]) === `${SOURCE}/${file}`,
  );
const address = (path) => `/assets/${basename(path)}`;

/** A screen is a file `…-page.tsx`. The play screen is in the main script, since mail links to it. */
const screenOf = (script) => /([\w-]+)-page\.js$/.exec(outputs[script].entryPoint)?.[1];
const main = builtFrom('main.tsx');

/** The scripts that are loaded with this one. With `later`, also the parts that they can ask for afterwards. */
function scriptsWith(first, { later = false } = {}) {
  const scripts = new Set([first]);
  // A Set's loop also visits what is added during it.
  for (const script of scripts)
    for (const { path, kind } of outputs[script].imports)
      if (kind === 'import-statement' || (later && !screenOf(path))) scripts.add(path);
  return [...scripts];
}

const codeOf = (script) => scriptsWith(script, { later: true }).map((path) => readFileSync(path, 'utf8'));
const screens = Object.keys(outputs).filter(screenOf);

// Every screen loads the words of `play`, and the others their own besides.
const words = new Map();
for (const language of languages()) {
  const entries = readLanguage(language);
  const shared = namedIn(codeOf(main).join(), entries);
  words.set(`${language}-play`, wordsFile(shared, entries));
  words.set(`${language}-faults`, wordsFile(faultsIn(entries), entries));
  for (const script of screens) {
    const own = namedIn(codeOf(script).join(), entries).filter((id) => !shared.includes(id));
    words.set(`${language}-${screenOf(script)}`, wordsFile(own, entries));
  }
}
const wordsHash = hash('sha256', [...words.values()].join()).slice(0, 8);
const wordsPath = (name) => `${TARGET}/assets/words-${wordsHash}-${name}.json`;
for (const [name, text] of words) writeFileSync(wordsPath(name), text);

const sizes = new Map();
for (const path of [...Object.keys(outputs), ...[...words.keys()].map(wordsPath)]) {
  const packed = gzipSync(readFileSync(path), { level: 9 });
  writeFileSync(`${path}.gz`, packed);
  sizes.set(path, packed.length);
}

const playScripts = scriptsWith(main);
const preloads = playScripts.map((path) => `<link rel="modulepreload" href="${address(path)}" />`);
writeFileSync(
  `${TARGET}/index.html`,
  html
    .replace(SLOT, (_, file) => address(builtFrom(file)))
    .replace('<html', `<html data-words="${wordsHash}"`)
    .replace('</head>', `${preloads.join('')}</head>`),
);

const playWords = Math.max(...languages().map((language) => sizes.get(wordsPath(`${language}-play`))));
const playBytes = playScripts.reduce((sum, path) => sum + sizes.get(path), playWords);
console.error(`The play screen's script and words are ${playBytes} bytes gzipped, of ${PLAY_BUDGET_BYTES}.`);
if (playBytes > PLAY_BUDGET_BYTES) {
  console.error('That is too much: load what the play screen does not need at first with import().');
  process.exit(1);
}
