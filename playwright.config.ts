import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './scripts/browsers.js';

/** `npm test` runs these: the web library's tests. The rest take longer than it may. */
const QUICK = 'library/*.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/build-harness.ts',
  projects: [
    { name: 'quick', testMatch: QUICK },
    { name: 'slow', testIgnore: QUICK },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env.CI,
  // Many tests play in real time, which a busy machine can upset. One that needs another try is reported as flaky.
  retries: process.env.CI ? 2 : 0,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 780 },
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
});
