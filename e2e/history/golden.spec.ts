import { decodeReplay } from '@skitter/engine/replay';
import { expect, test } from '../support/firefox.ts';
import { dropFile, GAME_PAGES, GOLDEN_IDS, goldenBytes } from './support.ts';

/** The hashes that Node wrote into a golden replay, by tick. */
function expectedHashes(id) {
  const { hashes, hashEveryTicks, result } = decodeReplay(goldenBytes(id));
  return Object.fromEntries([...hashes.map((hash, at) => [at * hashEveryTicks, hash]), [result.tick, result.hash]]);
}

async function checkBare(page, server) {
  await page.goto(server.harness);
  for (const id of GOLDEN_IDS) {
    const expected = expectedHashes(id);
    const run = async ([bytes, ticks]) => {
      const replay = (await loadReplays()).decodeReplay(new Uint8Array(bytes));
      const game = Object.values(games).find(({ id }) => id === replay.game);
      const simulation = engine.createSimulation(game, replay);
      return ticks.map((tick) => {
        while (simulation.world.tick < tick) simulation.step(replay.frames[simulation.world.tick]);
        return engine.hash(simulation);
      });
    };
    const hashes = await page.evaluate(run, [[...goldenBytes(id)], Object.keys(expected).map(Number)]);
    expect(hashes, id).toEqual(Object.values(expected));
  }
}

/** Plays every tick after the title, drawing now and then, with the inspector showing hit shapes and each of its pages. */
async function checkWithViews(page, server, id) {
  const expected = expectedHashes(id);
  await page.goto(`${server.site}replay/?debug`);
  await dropFile(page, goldenBytes(id));
  await page.waitForFunction(() => window.skitter?.app.running);
  await page.keyboard.press('Comma');
  await page.keyboard.press('Home');
  await page.waitForFunction(() => document.querySelector('.verdict.same'));
  const hashes = await page.evaluate((ticks) => {
    const { app, engine, simulation } = window.skitter;
    const { shadowRoot } = document.querySelector('.skitter-inspector');
    shadowRoot.querySelector('[aria-label=Details]').click();
    shadowRoot.querySelector('[type=checkbox]').click();
    // The player stops a second after the game has ended, and a golden replay goes on past that.
    const { runner } = app;
    const { frames } = engine.viewingOf(runner).replay;
    runner.source = { ...runner.source, step: () => runner.deliver(simulation.step(frames[simulation.world.tick])) };
    const shown = ticks.filter((tick) => tick >= simulation.world.tick);
    const found = {};
    for (const [at, tick] of shown.entries()) {
      for (let left = tick - simulation.world.tick; left > 0; left--) {
        app.step();
        if (left % 60 === 1) app.advance(0);
      }
      shadowRoot.querySelectorAll('.tabs button')[at % 4].click();
      found[tick] = engine.hash(simulation);
    }
    return found;
  }, Object.keys(expected).map(Number));
  expect(expected).toMatchObject(hashes);
  expect(Object.keys(hashes).length).toBeGreaterThan(Object.keys(expected).length / 2);
}

test('every golden replay gives its hashes in Chromium', ({ page, server }) => checkBare(page, server));
test('every golden replay gives its hashes in Firefox', ({ firefox, server }) => checkBare(firefox, server));

for (const id of GAME_PAGES) {
  test(`${id} gives its hashes with views and inspector in Chromium`, async ({ page, server }) => {
    await page.setViewportSize({ width: 640, height: 480 });
    await checkWithViews(page, server, id);
  });
  test(`${id} gives its hashes with views and inspector in Firefox`, async ({ firefox, server }) => {
    await firefox.setViewport({ width: 640, height: 480 });
    await checkWithViews(firefox, server, id);
  });
}
