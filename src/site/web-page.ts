import staticFiles from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { packageFile } from '../platform/index.js';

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
        pages.get(path, (_request, reply) =>
          reply
            .header('cache-control', 'no-cache')
            .sendFile('index.html', packageFile('dist/web'), { cacheControl: false }),
        );
    });
}
