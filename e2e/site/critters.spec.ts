import { aimPad } from '../support/pad.ts';
import {
  button,
  expect,
  expectAccessible,
  expectMode,
  loudness,
  openGame,
  PHONE,
  plugInPad,
  pressAction,
  runUntil,
  stateOf,
  test,
  toWindow,
} from '../support/test.ts';

/** Slows the game until a test's round trips are as quick as a player's hand, then hits a critter that stands alone. */
async function hitCritter(page, { isRight = true, touch = false } = {}) {
  const place = await page.evaluate(async (isRight) => {
    const { app, engine, simulation } = window.skitter;
    const { world } = simulation;
    const placeOf = (critter) => world.get(critter, engine.Position);
    for (app.speed = 1; ; await new Promise(requestAnimationFrame)) {
      const [targets, others] = [isRight, !isRight].map((wanted) =>
        world
          .query(engine.Kind)
          .filter((critter) => (world.get(critter, engine.Kind).value === world.state.tool) === wanted)
          .map(placeOf),
      );
      const alone = targets.find(({ x, y }) => others.every((other) => Math.hypot(other.x - x, other.y - y) > 80));
      if (!alone) continue;
      app.speed = 0;
      return alone;
    }
  }, isRight);
  const before = await stateOf(page);
  const { x, y } = await toWindow(page, place);
  await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  await page.evaluate(() => {
    window.skitter.app.speed = 1;
  });
  await page.waitForFunction(({ tool, mode }) => {
    const { state } = window.skitter.simulation.world;
    return state.tool !== tool || state.mode !== mode;
  }, before);
}

test('a gamepad starts a round, aims the net with its stick, and catches a butterfly', async ({ page }) => {
  const tap = await plugInPad(page);
  await openGame(page, 'critters/?seed=7');
  await tap(0);
  await runUntil(page, 'playing');
  await aimPad(page, (world, { Kind, Position }) => world.get(world.query(Kind)[0], Position));
  await tap(0);
  await page.evaluate(() => window.skitter.app.step());
  expect(await stateOf(page)).toMatchObject({ mode: 'playing', tool: 1 });
});

for (const renderer of ['webgl', 'canvas']) {
  test(`a round is won with the mouse on ${renderer}, to music that stops at the end`, async ({ page }) => {
    await page.setViewportSize({ width: 800, height: 520 });
    await openGame(page, `critters/?seed=7&renderer=${renderer}`);
    await expect(page.locator('canvas[data-renderer]')).toHaveAttribute('data-renderer', renderer);
    await page.getByRole('button', { name: 'Start' }).click();
    await expectMode(page, 'playing');
    await expect.poll(() => loudness(page)).toBeGreaterThan(0.05);
    for (let left = 10; left > 0; left--) await hitCritter(page);

    const time = `${(await stateOf(page)).seconds.toFixed(2)} s`;
    await expect(page.getByRole('status')).toContainText(`Round 1 cleared! Your time ${time}`);
    await expect.poll(() => loudness(page, 700)).toBe(0);

    await page.keyboard.press('Space');
    await expect(page.locator('.hud')).toContainText('Left 20');
    await page.reload();
    await expect(page.getByText('Your best: round 2')).toBeVisible();
  });
}

test('the tool replaces the pointer with its working point on the mouse, and is greyed while critters scatter', async ({
  page,
}) => {
  await openGame(page, 'critters/?seed=7');
  await page.evaluate(() => {
    const { app } = window.skitter;
    app.speed = 0;
    app.input.press('start');
    app.step();
  });
  await expect(page.locator('.banner')).toHaveText('Round 1: get ready…');
  await page.mouse.move(500, 400);
  const tool = page.locator('.skitter-cursor');
  await expect(page.locator('.skitter-field')).toHaveCSS('cursor', 'none');
  await expect(tool).toHaveCSS('filter', 'grayscale(1)');
  const { x, y, width } = await tool.boundingBox();
  expect(x + (width * 40) / 128).toBeCloseTo(500, 0);
  expect(y + (width * 40) / 128).toBeCloseTo(400, 0);
});

test('the mistake is named, and Space after saving the replay begins a run of its own', async ({ page }) => {
  await openGame(page, 'critters/');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expectMode(page, 'playing');
  await hitCritter(page, { isRight: false });
  await expect(page.getByRole('status')).toContainText('You netted a bug');
  await expectAccessible(page);

  const seed = await page.evaluate(() => window.skitter.simulation.world.seed);
  await expect(page.getByRole('link', { name: 'Challenge a friend' })).toHaveAttribute(
    'href',
    new RegExp(`critters/\\?seed=${seed}$`),
  );
  await Promise.all([page.waitForEvent('download'), button(page, 'Save replay').click()]);
  await page.keyboard.press('Space');
  await expectMode(page, 'playing');
  const run = await page.evaluate(() => window.skitter.app.recording);
  expect(run.seed).not.toBe(seed);
  expect(run.mode).toBe('scatter');
});

test('hits in a row are counted, and no two sound the same', async ({ page }) => {
  await page.addInitScript(() => {
    window.rates = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...parts) {
      if (this.buffer?.duration > 0.1 && this.buffer.duration < 1) window.rates.push(this.playbackRate);
      return start.apply(this, parts);
    };
  });
  await page.setViewportSize({ width: 800, height: 520 });
  await openGame(page, 'critters/?seed=7');
  await button(page, 'Start').click();
  await expectMode(page, 'playing');
  await expect.poll(() => loudness(page)).toBeGreaterThan(0.05);
  for (let hits = 0; hits < 3; hits++) await hitCritter(page);
  await expect(page.locator('.streak')).toHaveText('3 in a row');
  const rates = await page.evaluate(() => window.rates.map(({ value }) => value));
  expect(new Set(rates).size).toBe(6);
  await page.evaluate(() => window.skitter.app.input.click({ x: 0, y: 0 }));
  await expect(page.locator('.streak')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a round is won by touch, on a field that fills the screen, with the tool shown in the bar', async ({
    page,
  }) => {
    await openGame(page, 'critters/?seed=3');
    await page.getByRole('button', { name: 'Start' }).tap();
    await expectMode(page, 'playing');
    const { width, height } = await page.locator('.skitter-field').boundingBox();
    expect((width * height) / (PHONE.viewport.width * PHONE.viewport.height)).toBeGreaterThan(0.8);
    for (let left = 10; left > 0; left--) {
      await expect(page.locator('.in-hand')).toHaveText(left % 2 ? 'Spray' : 'Net');
      await hitCritter(page, { touch: true });
    }
    await expect(page.getByRole('button', { name: 'Next round' })).toBeInViewport();
  });

  test('a finger reaches a critter beside it, but never the wrong kind', async ({ page }) => {
    await openGame(page, 'critters/?seed=3');
    await pressAction(page, 'start');
    await runUntil(page, 'playing');
    for (const [kind, left] of [
      [1, 10],
      [0, 9],
    ]) {
      const place = await page.evaluate((kind) => {
        const {
          engine,
          simulation: { world },
        } = window.skitter;
        const { x, y } = world.columns(engine.Position);
        const critters = world.query(engine.Kind);
        const chosen = critters.find((critter) => world.get(critter, engine.Kind).value === kind);
        for (const critter of critters) [x[critter], y[critter]] = critter === chosen ? [640, 360] : [100, 100];
        window.skitter.app.step();
        return world.get(chosen, engine.Position);
      }, kind);
      const { x, y } = await toWindow(page, place);
      await page.touchscreen.tap(x + 28, y);
      await page.evaluate(() => window.skitter.app.step());
      await expect(page.locator('.hud')).toContainText(`Left ${left}`);
      expect((await stateOf(page)).mode).toBe('playing');
    }
  });
});

for (const [query, message] of [
  ['seed=banana', 'seed must be a whole number from 0 to'],
  ['seed=-1', 'not "-1"'],
  ['renderer=<b>vulkan', 'renderer must be webgl or canvas, not "<b>vulkan"'],
]) {
  test(`?${query} gets a message`, async ({ page }) => {
    await page.goto(`critters/?${query}`);
    await expect(page.getByRole('alert')).toContainText(message);
  });
}
