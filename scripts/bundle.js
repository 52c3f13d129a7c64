// Bundles the web page into dist/web, and fails if the play page's script has outgrown its budget.
import { build } from 'esbuild';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, relative, resolve, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

const SOURCE = 'src/web';
const TARGET = 'dist/web';
const PLAY_BUDGET_BYTES = 60_000;

/** In the page's HTML, `{main.tsx}` stands for the address of what is built from that file. */
const SLOT = /\{([\w./]+)\}/g;
const html = readFileSync(`${SOURCE}/index.html`, 'utf8');

const digestForBrowsers = {
  name: 'digest-for-browsers',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/digest\.js$/ }, () => ({ path: resolve(SOURCE, 'replay/digest.ts') })),
};

/** The pure folders do nothing as they load, so what the page does not use of a folder's face is left out. */
const pureFaces = {
  name: 'pure-faces',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
      const file = resolve(resolveDir, path.replace(/\.js$/, '.ts'));
      const isPure = /^src\/(engine|drawing|record|analysis)\//.test(
        relative('.', file).replaceAll(sep, '/'),
      );
      return isPure ? { path: file, sideEffects: false } : undefined;
    }),
};

rmSync(TARGET, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [...new Set([...html.matchAll(SLOT)].map(([, file]) => `${SOURCE}/${file}`))],
  outdir: `${TARGET}/assets`,
  entryNames: '[name]-[hash]',
  loader: { '.svg': 'copy' },
  tsconfig: `${SOURCE}/tsconfig.json`,
  plugins: [digestForBrowsers, pureFaces],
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

// A Set's loop also visits what is added during it.
const playScripts = new Set([builtFrom('main.tsx')]);
for (const script of playScripts)
  for (const { path, kind } of outputs[script].imports)
    if (kind === 'import-statement') playScripts.add(path);

let playBytes = 0;
for (const path of Object.keys(outputs)) {
  const packed = gzipSync(readFileSync(path), { level: 9 });
  writeFileSync(`${path}.gz`, packed);
  if (playScripts.has(path)) playBytes += packed.length;
}

const preloads = [...playScripts].map((path) => `<link rel="modulepreload" href="${address(path)}" />`);
writeFileSync(
  `${TARGET}/index.html`,
  html.replace(SLOT, (_, file) => address(builtFrom(file))).replace('</head>', `${preloads.join('')}</head>`),
);

console.error(`The play page's script is ${playBytes} bytes gzipped, of ${PLAY_BUDGET_BYTES} allowed.`);
if (playBytes > PLAY_BUDGET_BYTES) {
  console.error('That is too much: load what the play page does not need with import().');
  process.exit(1);
}
