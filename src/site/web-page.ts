import staticFiles from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyRequest } from 'fastify';
import { readFile } from 'node:fs/promises';
import { escapeText } from '../drawing/index.js';
import { basePathOf, Config, packageFile, readLanguage } from '../platform/index.js';
import { wordsIn, type Language } from '../words/index.js';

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
        pages.get(path, async (request, reply) =>
          reply
            .type('text/html; charset=utf-8')
            .header('cache-control', 'no-cache')
            .header('vary', 'accept-language')
            .send(await pageFor(config, languageOf(request))),
        );
    });
}

/** The link's, or else the first of the browser's that we have. The page's script may know the reader better. */
function languageOf({ query, headers }: FastifyRequest): Language {
  const accepted = headers['accept-language']?.split(',').map((range) => range.split(';')[0].trim()) ?? [];
  return [(query as { language?: unknown }).language, ...accepted].map(readLanguage).find(Boolean) ?? 'en';
}

/** The page's HTML, with its messages filled in, its links and files under the base path, and what `web/api/server-mail.ts` reads. */
async function pageFor(config: Config, language: Language): Promise<string> {
  const html = await readFile(packageFile('dist/web/index.html'), 'utf8');
  const mail = [config.smtpUrl && 'sends', config.invitationsNeedAddress && 'host-must-confirm'].filter(
    Boolean,
  );
  const words = wordsIn(language);
  return html
    .replace('{language}', language)
    .replace(/\{([a-z-]+)\}/g, (slot, id: string) =>
      words.has(id) ? escapeText(words.say({ reason: id, params: {} })) : slot,
    )
    .replace(/ (?:href|src)="(?=\/)/g, (attribute) => attribute + basePathOf(config))
    .replace('</head>', `<meta name="mail" content="${mail.join(' ')}" /></head>`);
}
