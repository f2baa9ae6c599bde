import { defineConfig } from '@playwright/test';

// Playwright only runs these tests; the browser is the system's WebKitGTK. The site must be built.
export default defineConfig({
  testDir: '.',
  globalSetup: '../../e2e/support/build-harness.ts',
  outputDir: '../../test-results/webkit',
  workers: 1,
  forbidOnly: !!process.env.CI,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});
