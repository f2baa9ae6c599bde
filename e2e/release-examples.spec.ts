import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { serve } from './support/server.ts';
import { expect, openGame, test } from './support/test.ts';

test.use({ viewport: { width: 480, height: 360 } });

for (const name of ['starter', 'platformer']) {
  test(`the ${name} of version 0.1.0 runs unchanged, and answers the keys`, async ({ page }, testInfo) => {
    const root = fileURLToPath(new URL(`../test/release/fixtures/0.1.0/${name}`, import.meta.url));
    const outDir = testInfo.outputPath('dist');
    await build({ root, logLevel: 'error', build: { outDir } });
    const server = await serve({ '/': outDir });
    try {
      await openGame(page, `${server.origin}/`);
      await page.evaluate(() => {
        const { engine, simulation } = window.skitter;
        const { world } = simulation;
        const hero = world.query(world.game.components.find(({ name }) => /^(Paddle|Hero)$/.test(name)))[0];
        const startX = world.get(hero, engine.Position).x;
        window.hasMoved = () => world.get(hero, engine.Position).x > startX + 20;
      });
      await page.keyboard.down('ArrowRight');
      await page.waitForFunction(() => window.hasMoved());
      await expect(page.locator('.skitter-failure')).toHaveCount(0);
    } finally {
      server.close();
    }
  });
}
