import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { expect, test } from '../support/test.ts';

const root = fileURLToPath(new URL('../../packages/web/site', import.meta.url));

test('the development server finds a page without its slash, and an edit keeps the running game', async ({ page }) => {
  const server = await createServer({ root, logLevel: 'error', server: { host: '127.0.0.1', port: 0, watch: null } });
  try {
    await server.listen();
    await page.goto(`${server.resolvedUrls.local[0]}moles?seed=7&debug`);
    await expect(page).toHaveURL(/\/moles\/\?seed=7&debug$/);
    await page.waitForFunction(() => window.skitter);
    await page.evaluate(() => {
      window.old = window.skitter.app;
      old.paused = true;
      old.input.press('start');
      for (let tick = 0; tick < 300; tick++) old.step();
    });
    const { tick, state } = await page.evaluate(() => ({
      tick: old.simulation.world.tick,
      state: old.simulation.world.state,
    }));

    const { client } = server.environments;
    await client.reloadModule(await client.moduleGraph.getModuleByUrl('/moles/garden.ts'));
    await page.waitForFunction(() => window.skitter && window.skitter.app !== old && old.signal.aborted);
    await expect(page.locator('.shell')).toHaveCount(1);
    expect(await page.evaluate(() => window.skitter.simulation.world.tick)).toBe(tick);
    expect(await page.evaluate(() => window.skitter.simulation.world.state)).toEqual(state);
    expect(state.mode).toBe('playing');
  } finally {
    await server.close();
  }
});
