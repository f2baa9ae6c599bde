import { launch } from 'puppeteer-core';
import { findFirefox } from '../../scripts/browsers.js';
import { test as base, expect } from './test.ts';

export { expect };

const executablePath = findFirefox();

/** Starts a headless Firefox. Playwright drives only its own patched build, so this one is Puppeteer's. */
export function launchFirefox() {
  if (!executablePath) throw new Error('There is no Firefox. Install firefox-esr, or set FIREFOX_PATH.');
  return launch({ browser: 'firefox', executablePath, defaultViewport: { width: 1000, height: 640 } });
}

/**
 * Adds `firefox`, a Puppeteer page: `firefox.goto(`${server.site}critters/`)`. The test fails on an uncaught error.
 * Without Firefox it is skipped, unless CI is set.
 */
export const test = base.extend({
  /** Gives the worker's Firefox, which starts when it is first asked for. */
  sharedFirefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      let browser: ReturnType<typeof launchFirefox> | undefined;
      await use(() => (browser ??= launchFirefox()));
      await (await browser)?.close();
    },
    { scope: 'worker' },
  ],
  firefox: async ({ sharedFirefox }, use, testInfo) => {
    testInfo.skip(!executablePath && !process.env.CI, 'There is no Firefox.');
    const context = await (await sharedFirefox()).createBrowserContext();
    const page = await context.newPage();
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    await use(page);
    await context.close();
    expect(problems).toEqual([]);
  },
});
