import staticFiles from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { readFile } from 'node:fs/promises';
import { escapeText } from '../drawing/index.js';
import { basePathOf, Config, packageFile } from '../platform/index.js';
import { wordsIn } from '../words/index.js';

/** All are one HTML file, whose script picks the screen. Any other path stays a problem 404. */
const PAGES = [
  '/',
  '/play/:id',
  '/replay/:id',
  '/design',
  '/join',
  '/join/:code',
  '/race/:id/:gameId',
  '/host/:id',
  '/moderate/:id',
  '/screen/:id',
  '/account',
  '/confirm',
  '/sign-in',
  '/unsubscribe/:code',
];

/** Serves the bundled web page. These are not routes of the API, so the spec leaves them out. */
export async function serveWebPage(app: NestFastifyApplication): Promise<void> {
  const config = app.get(Config);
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
            .send(await pageFor(config)),
        );
    });
}

/** The page's HTML, with its messages filled in, its links and files under the base path, and what `web/api/server-mail.ts` reads. */
async function pageFor(config: Config): Promise<string> {
  const html = await readFile(packageFile('dist/web/index.html'), 'utf8');
  const mail = [config.smtpUrl && 'sends', config.invitationsNeedAddress && 'host-must-confirm'].filter(
    Boolean,
  );
  const words = wordsIn('en');
  return html
    .replace(/\{([a-z-]+)\}/g, (slot, id: string) =>
      words.has(id) ? escapeText(words.say({ reason: id, params: {} })) : slot,
    )
    .replace(/ (?:href|src)="(?=\/)/g, (attribute) => attribute + basePathOf(config))
    .replace('</head>', `<meta name="mail" content="${mail.join(' ')}" /></head>`);
}
