// Node's module hooks for the tests. An import from `src` gets the built file in `dist`, so what is tested is what
// ships. The tests themselves, and the web page's sources, which are only built as a bundle, are compiled here.
import { transformFile } from '@swc/core';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const [SOURCES, BUILT, WEB] = ['src/', 'dist/', 'src/web/'].map(
  (folder) => new URL(`../../${folder}`, import.meta.url).href,
);

const isTypeScript = (url) => /\.ts(\?|$)/.test(url);

export function resolve(specifier, context, next) {
  if (!specifier.startsWith('.') || !isTypeScript(context.parentURL)) return next(specifier, context);
  const { href } = new URL(specifier, context.parentURL);
  if (href.startsWith(SOURCES) && !href.startsWith(WEB)) return next(href.replace(SOURCES, BUILT), context);
  const typed = href.replace(/\.js$/, '.ts');
  return next(existsSync(new URL(typed)) ? typed : href, context);
}

export async function load(url, context, next) {
  if (!isTypeScript(url)) return next(url, context);
  const { code } = await transformFile(fileURLToPath(url), {
    sourceMaps: 'inline',
    jsc: {
      target: 'es2022',
      parser: { syntax: 'typescript', decorators: true },
      transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
    },
  });
  return { format: 'module', source: code, shortCircuit: true };
}
