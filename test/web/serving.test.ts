import { useService } from '../support/service.js';

const service = useService();
const get = (path) => fetch(service.url() + path);

test.each([
  '/',
  '/play/any',
  '/replay/any',
  '/design',
  '/account',
  '/confirm',
  '/sign-in',
  '/unsubscribe/any',
])('%s is the page, never cached, under a strict policy', async (path) => {
  const { status, headers } = await get(path);
  expect(status).toBe(200);
  expect(headers.get('content-type')).toMatch(/^text\/html/);
  expect(headers.get('cache-control')).toBe('no-cache');
  expect(headers.get('content-security-policy')).toMatch(/default-src 'self'/);
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe/);
});

test('all that the page names is served compressed, to be cached for good', async () => {
  const assets = (await (await get('/')).text()).match(/\/assets\/[^"]+/g);
  expect(new Set(assets.map((path) => path.split('.').at(-1)))).toEqual(new Set(['svg', 'css', 'js']));
  for (const path of assets) {
    const { status, headers } = await get(path);
    expect([status, headers.get('content-encoding')]).toEqual([200, 'gzip']);
    expect(headers.get('cache-control')).toMatch(/immutable/);
  }
});

test.each(['/play', '/play/a/b', '/nothing', '/index.html', '/assets/', '/assets/nothing.js'])(
  '%s is a problem 404',
  async (path) => {
    const response = await get(path);
    expect([response.status, (await response.json()).code]).toEqual([404, 'not-found']);
  },
);

test('the page is told that this server sends no mail', async () => {
  expect(await (await get('/')).text()).toContain('<meta name="mail" content="" />');
});

test.each([
  ['/', 'fr-CH, ar-EG;q=0.9, en;q=0.8', 'lang="ar" dir="rtl"'],
  ['/confirm?language=es-MX', 'ar', 'lang="es" dir="ltr"'],
  ['/?language="><b>', 'fr', 'lang="en" dir="ltr"'],
])('%s for a browser that reads %s has %s', async (path, accepted, attributes) => {
  const response = await fetch(service.url() + path, { headers: { 'accept-language': accepted } });
  expect(await response.text()).toContain(attributes);
});
