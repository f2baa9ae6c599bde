// Games and golden replays are found by their files, so a new one is covered without a change here.
import { decodeReplay } from '@skitter/engine/replay';
import { GAME_PAGES, GOLDEN_IDS, goldenBytes } from '../../e2e/history/support.ts';
import { expect, KEYS, test } from './webkit.ts';

for (const id of GOLDEN_IDS) {
  test(`the golden replay ${id} gives its hashes in WebKit`, async ({ webkit, server }) => {
    const { hashes, hashEveryTicks, result } = decodeReplay(goldenBytes(id));
    const expected = new Map([...hashes.map((hash, at) => [at * hashEveryTicks, hash]), [result.tick, result.hash]]);
    const run = async (bytes, ticks) => {
      const replay = (await loadReplays()).decodeReplay(new Uint8Array(bytes));
      const game = Object.values(games).find(({ id }) => id === replay.game);
      const simulation = engine.createSimulation(game, replay);
      return ticks.map((tick) => {
        while (simulation.world.tick < tick) simulation.step(replay.frames[simulation.world.tick]);
        return engine.hash(simulation);
      });
    };
    await webkit.goto(server.harness);
    expect(await webkit.evaluate(run, [...goldenBytes(id)], [...expected.keys()])).toEqual([...expected.values()]);
  });
}

/** Runs in the page: how many colours a screenshot has inside the field. A game that draws nothing has a handful. */
async function countColors(picture) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
  await image.decode();
  const { left, top, width, height } = window.skitter.app.field.getBoundingClientRect();
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(image, -left, -top);
  return new Set(new Uint32Array(context.getImageData(0, 0, width, height).data.buffer)).size;
}

for (const id of GAME_PAGES) {
  test(`${id} starts, draws and takes keys in WebKit`, async ({ webkit, server }) => {
    await webkit.goto(`${server.site}${id}/?seed=7&debug`);
    await webkit.waitFor(() => window.skitter?.simulation.world.tick > 5);
    await webkit.press(KEYS.F2);
    if (await webkit.evaluate(() => window.skitter.simulation.world.state.mode === 'title')) {
      await webkit.evaluate(() => document.querySelector('.primary').focus());
      // The duel's own button leads to a lobby.
      if (id === 'duel') await webkit.evaluate(() => window.skitter.app.input.press('start'));
      else await webkit.press(KEYS.Enter);
      await webkit.waitFor(() => window.skitter.simulation.world.state.mode !== 'title');
    }
    // The page's own backdrop and screens must not pass for the game's picture.
    await webkit.evaluate(() => {
      document.querySelector('main').style.background = '#000';
      document.querySelector('.overlay').style.display = 'none';
    });
    expect(await webkit.evaluate(countColors, await webkit.screenshot())).toBeGreaterThan(100);
    await webkit.press('p');
    await webkit.waitFor(() => window.skitter.app.paused);
    expect(await webkit.evaluate(() => document.querySelector('.skitter-failure')?.textContent)).toBeNull();
  });
}

for (const zoom of [1, 1.5, 0.5]) {
  test(`a click lands where it was aimed under a CSS zoom of ${zoom} in WebKit`, async ({ webkit, server }) => {
    await webkit.goto(server.harness);
    await webkit.evaluate((zoom) => {
      const element = document.body.appendChild(document.createElement('div'));
      element.style.cssText = `position:fixed;left:0;top:0;width:400px;height:200px;zoom:${zoom}`;
      window.clicks = [];
      const systems = [({ input }) => window.clicks.push(...input.clicks)];
      return web.mount(engine.defineGame({ id: 'zoomed', size: { width: 800, height: 400 }, systems }), { element })
        .ready;
    }, zoom);
    await webkit.click({ x: 360 * zoom, y: 160 * zoom });
    await webkit.waitFor(() => window.clicks.length);
    const [{ x, y }] = await webkit.evaluate(() => window.clicks);
    expect(Math.hypot(x - 720, y - 320)).toBeLessThan(5);
  });
}
