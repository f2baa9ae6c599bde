// The built site with a real relay beside it, as `npm start` serves them.
import { fileURLToPath } from 'node:url';
import { serveRelay } from '@skitter/relay';
import sirv from 'sirv';
import { test as base, expect } from '../support/test.ts';

export { expect };

const DIST = fileURLToPath(new URL('../../packages/web/site/dist', import.meta.url));

/** `page.goto('duel/?host')` opens a room. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  relay: async ({}, use) => {
    const relay = await serveRelay({ port: 0, fallback: sirv(DIST, { dev: true }) });
    await use(relay);
    await relay.close();
  },
  baseURL: ({ relay }, use) => use(`http://127.0.0.1:${relay.port}/`),
});
