import { launch } from 'puppeteer-core';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/browsers.js';
import { expect, test } from '../support/test.ts';

// Playwright makes every page believe that it is in front, so this one is Puppeteer's.
test('behind another tab the game stands still and lets go of its keys, and it comes back with no burst', async ({
  server,
}) => {
  const browser = await launch({ executablePath: findChromium(), args: ['--no-sandbox', ...CHROMIUM_FLAGS] });
  try {
    const page = await browser.newPage();
    await page.goto(server.harness);
    await page.evaluate(async () => {
      window.ticksAt = {};
      window.ticksPerFrame = [];
      let lastTick = 0;
      const draw = ({ world }) => {
        ticksPerFrame.push(world.tick - lastTick);
        lastTick = world.tick;
      };
      const settings = { manual: false, bindings: { run: ['KeyD'] }, views: [() => ({ draw })] };
      window.app = await kit.start({ actions: ['run'] }, settings);
      document.addEventListener('visibilitychange', () => {
        ticksAt[document.visibilityState] = app.simulation.world.tick;
        ticksPerFrame.length = 0;
      });
    });
    const until = (condition) => page.waitForFunction(condition, { polling: 50 });
    await page.keyboard.down('KeyD');
    await until(() => app.simulation.world.input.held.length === 1);

    await (await browser.newPage()).bringToFront();
    await until(() => document.hidden);
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)));
    expect(await page.evaluate(() => app.running)).toBe(false);

    await page.bringToFront();
    await until(() => app.simulation.world.tick > ticksAt.visible + 2);
    const seen = await page.evaluate(() => ({
      ticksWhileHidden: ticksAt.visible - ticksAt.hidden,
      ticksInFirstFrame: ticksPerFrame[0],
      held: app.simulation.world.input.held,
    }));
    expect(seen).toEqual({ ticksWhileHidden: 0, ticksInFirstFrame: 0, held: [] });
  } finally {
    await browser.close();
  }
});
