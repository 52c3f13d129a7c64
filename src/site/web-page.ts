import staticFiles from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { readFile } from 'node:fs/promises';
import { basePathOf, Config, packageFile } from '../platform/index.js';

/** All are one HTML file, whose script picks the screen. Any other path stays a problem 404. */
const PAGES = [
  '/',
  '/play/:id',
  '/replay/:id',
  '/design',
  '/account',
  '/confirm',
  '/sign-in',
  '/unsubscribe/:code',
];

/** Serves the bundled web page. These are not routes of the API, so the spec leaves them out. */
export async function serveWebPage(app: NestFastifyApplication): Promise<void> {
  const basePath = basePathOf(app.get(Config));
  await app
    .getHttpAdapter()
    .getInstance()
    .register(async (pages) => {
      // An asset's name holds a hash of its content, so it can be cached for good.
      await pages.register(staticFiles, {
        root: packageFile('dist/web/assets'),
        prefix: '/assets/',
        wildcard: false,
        preCompressed: true,
        immutable: true,
        maxAge: '1y',
      });
      for (const path of PAGES)
        pages.get(path, async (_request, reply) =>
          reply
            .type('text/html; charset=utf-8')
            .header('cache-control', 'no-cache')
            .send(await pageUnder(basePath)),
        );
    });
}

/** The page's HTML, with its links and files under the base path. */
async function pageUnder(basePath: string): Promise<string> {
  const html = await readFile(packageFile('dist/web/index.html'), 'utf8');
  return html.replace(/ (?:href|src)="(?=\/)/g, (attribute) => attribute + basePath);
}
