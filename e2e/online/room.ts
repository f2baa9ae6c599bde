// A page of the library's own that plays online, and a real relay for it.
import { serveRelay } from '@skitter/relay';
import { test as base, expect } from '../support/firefox.ts';

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  relay: async ({}, use) => {
    const relay = await serveRelay({ port: 0 });
    await use(relay);
    await relay.close();
  },
});

/** Runs in a page, and in Node. */
export function defineCounting({ defineGame }) {
  return defineGame({
    id: 'counting',
    size: { width: 320, height: 180 },
    players: { min: 2, max: 4 },
    actions: ['add'],
    state: () => ({ first: 0, second: 0, heldTicks: 0 }),
    systems: [
      ({ state, inputs }) => {
        state.first += inputs[0].pressed.length;
        state.second += inputs[1].pressed.length;
        state.heldTicks += inputs[0].held.length;
      },
    ],
  });
}

/** Mounts that game in the harness. The page may be Playwright's or Puppeteer's. */
export async function mountCounting(page, relay) {
  await page.waitForFunction('window.web');
  await page.evaluate(`(async () => {
    document.body.style.cssText = 'margin:0;height:100vh;background:#cde';
    const online = web.online({ relay: ${JSON.stringify(relay)} });
    window.app = web.mount((${defineCounting})(engine), { bindings: { add: ['KeyA'] }, debug: false, online });
    await app.ready;
  })()`);
}

export const until = (page, condition) =>
  page.waitForFunction(
    `(({ room, state }) => ${condition})({ room: web.roomOf(app), state: app.simulation.world.state })`,
    { polling: 100 },
  );
export const read = (page, field) => page.evaluate(`web.roomOf(app).${field}`);
