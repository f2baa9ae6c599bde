// Drives WebKitGTK, which has Safari's engine, by the W3C WebDriver protocol. Playwright drives only its own patched build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test as base, expect } from '../../e2e/support/test.ts';
import { findWebKitDriver } from '../../scripts/browsers.js';

export { expect };

/** WebDriver's codes for keys that are no character. */
export const KEYS = { Enter: '\uE007', F2: '\uE032' };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function send(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

/** The few commands that the tests need, for the session at this address. */
function pageAt(session) {
  const post = (path, body) => send('POST', `${session}/${path}`, body);
  const evaluate = (work, ...args) => post('execute/sync', { script: `return (${work})(...arguments)`, args });
  const act = (source) => post('actions', { actions: [{ id: source.type, ...source }] });
  return {
    evaluate,
    goto: (url) => post('url', { url }),
    waitFor: (condition, ...args) =>
      expect.poll(() => evaluate(condition, ...args), { message: `${condition}`, intervals: [100] }).toBeTruthy(),
    press: (value) => act({ type: 'key', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value })) }),
    click: ({ x, y }) =>
      act({
        type: 'pointer',
        actions: [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ],
      }),
    /** A PNG in base 64. */
    screenshot: () => send('GET', `${session}/screenshot`),
  };
}

/** Adds `webkit`: one window for all the tests, on a virtual screen. */
export const test = base.extend({
  webkit: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const port = await freePort();
      const address = `http://127.0.0.1:${port}`;
      const command = ['--auto-servernum', findWebKitDriver(), '--host=127.0.0.1', `--port=${port}`];
      const driver = spawn('xvfb-run', command, { detached: true, stdio: 'ignore' });
      await once(driver, 'spawn');
      try {
        await expect(() => send('GET', `${address}/status`)).toPass({ timeout: 30_000 });
        const capabilities = { alwaysMatch: { timeouts: { script: 150_000 } } };
        const { sessionId } = await send('POST', `${address}/session`, { capabilities });
        await use(pageAt(`${address}/session/${sessionId}`));
        await send('DELETE', `${address}/session/${sessionId}`);
      } finally {
        // The screen, the driver and the browser are one process group.
        process.kill(-driver.pid);
      }
    },
    { scope: 'worker', timeout: 60_000 },
  ],
});
