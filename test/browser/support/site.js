import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { chromium } from 'playwright-core';
import { PATIENCE_MS, startServer, until } from './server.js';

const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1280, height: 800 };
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
/** Dark differs from light only in its colours, so the other rules are not tried twice. */
const AXE_OPTIONS = { light: {}, dark: { runOnly: ['color-contrast', 'link-in-text-block'] } };

/** The headless shell is the same engine with no window around it, and takes half the time. */
function findChromium() {
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const folders = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
  if (!path) throw new Error('No Chromium on PATH. Install it, or set CHROMIUM_PATH.');
  return path;
}

/** Browsers withhold these on plain HTTP, except from localhost. The page must do without. */
function dropSecureOnlyApis() {
  delete Crypto.prototype.randomUUID;
  delete Crypto.prototype.subtle;
  delete Navigator.prototype.clipboard;
}

/** A server and a browser for the tests of one file. A test fails on any console error that it did not expect. */
export function useSite(options) {
  let browser;
  let errors = [];
  let expected = [];

  const site = {
    /** A window with storage of its own, as on another device. `player` is signed in, and `stored` is in the storage. */
    async open(address, { player, motion = false, stored = {}, timezoneId, locale } = {}) {
      const localStorage = Object.entries({ ...(player && { session: player }), ...stored }).map(
        ([key, value]) => ({ name: `ladderpost:${key}`, value: JSON.stringify(value) }),
      );
      const context = await browser.newContext({
        baseURL: site.url,
        viewport: PHONE,
        timezoneId,
        locale,
        reducedMotion: motion ? 'no-preference' : 'reduce',
        storageState: { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] },
      });
      context.setDefaultTimeout(PATIENCE_MS);
      await context.addInitScript(dropSecureOnlyApis);
      const page = await context.newPage();
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      page.on('pageerror', (error) => errors.push(error.stack));
      page.on(
        'request',
        (request) => request.url().startsWith(site.url) || errors.push(`Fetched ${request.url()}`),
      );
      await page.goto(address.startsWith('/') ? site.url + address : address);
      return page;
    },

    /** Chromium logs each failed request, also one that a test brings about. */
    expectConsoleError: (pattern) => expected.push(pattern),

    newPlayer: (name) => site.call('POST', '/players', { body: { name } }),
    newGame: ({ token }, body) => site.call('POST', '/games', { token, body }),
  };

  before(async () => {
    Object.assign(site, await startServer(options));
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    });
  });

  afterEach(async () => {
    const unexpected = errors.filter((error) => !expected.some((pattern) => pattern.test(error)));
    await Promise.all(browser.contexts().map((context) => context.close()));
    [errors, expected] = [[], []];
    assert.deepEqual(unexpected, []);
  });

  after(async () => {
    await browser?.close();
    await site.stop?.();
  });
  return site;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name });

/**
 * Holds the screen to axe and to its window's width, on a desktop and a phone, dark and light.
 * With SCREENSHOTS set to a folder, it saves a picture of each.
 */
export async function inspect(page, name) {
  await page.locator('.loading').first().waitFor({ state: 'detached' });
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  for (const viewport of [DESKTOP, PHONE]) {
    for (const colorScheme of ['dark', 'light']) {
      const view = `${name}-${viewport.width}-${colorScheme}`;
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      await page.evaluate('scrollTo(0, 0)');
      if (process.env.SCREENSHOTS)
        await page.screenshot({
          path: join(process.env.SCREENSHOTS, `${view}.png`),
          fullPage: true,
          caret: 'initial',
        });

      const options = { resultTypes: ['violations'], preload: false, ...AXE_OPTIONS[colorScheme] };
      const findings = await page.evaluate(async (given) => {
        const { violations } = await globalThis.axe.run(given);
        return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      }, options);
      assert.deepEqual(findings, [], view);
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), viewport.width, view);
    }
  }
}

/** Presses a button that asks first, and says yes. */
export async function confirm(page, name) {
  await button(page, name).click();
  await button(page, 'Yes').click();
}

/** Waits until all of an element is inside the window, with nothing over its middle. */
export function inView(locator) {
  return until(`${locator} to be in view`, () =>
    locator.evaluate((element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      const page = element.ownerDocument;
      const uppermost = page.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return top >= 0 && bottom <= page.defaultView.innerHeight + 0.5 && element.contains(uppermost);
    }),
  );
}

export const region = (page, name) => page.getByRole('region', { name });

/** Presses Roll whenever it is ready, until the game is over. */
export async function playToTheEnd(page) {
  const ready = page.getByRole('button', { name: 'Roll', exact: true, disabled: false });
  const over = page.getByRole('link', { name: 'Replay and check the dice' });
  for (;;) {
    await ready.or(over).waitFor();
    if (await over.isVisible()) return;
    await Promise.all([
      page.waitForResponse((response) => response.request().method() === 'POST'),
      ready.click(),
    ]);
  }
}
