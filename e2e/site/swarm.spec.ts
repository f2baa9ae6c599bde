import { expect, expectAccessible, openGame, PHONE, stateOf, test } from '../support/test.ts';

const countOf = async (page) => (await stateOf(page)).count;

test('the field, the slider and the switch steer the swarm, and the charts follow', async ({ page }) => {
  await openGame(page, 'swarm/?n=50&renderer=canvas');
  await expect(page.locator('.hud')).toHaveText('Critters 50 Renderer Canvas2D');
  await expect(page.locator('figcaption')).toHaveText([/Tick \d+\.\d\d ms/, /Draw \d+\.\d\d ms/, /Frames [1-9]/]);
  await expectAccessible(page);

  const field = page.getByLabel('Number of critters');
  const slider = page.getByRole('slider');
  await slider.press('Home');
  for (let step = 0; step < 20; step++) await slider.press('ArrowRight');
  await expect(field).toHaveValue('10');
  await expect.poll(() => countOf(page)).toBe(10);

  for (const bad of ['0', '2.5', '1000001', '']) {
    await field.fill(bad);
    await field.press('Enter');
    await expect(page.locator('.note')).toHaveText('Type a whole number from 1 to 1,000,000.');
  }
  expect(await countOf(page)).toBe(10);
  await field.fill('1000');
  await field.press('Enter');
  await expect(slider).toHaveValue('3');
  await page.getByRole('switch').check();
  await expect.poll(async () => (await stateOf(page)).radius).toBeCloseTo(8.56, 1);
});

test('the search can be cancelled, and otherwise ends with its answer on show', async ({ page }) => {
  // Frames take 10 ms up to 300 critters, and far too long beyond.
  await page.addInitScript(() => {
    let nowMs = 0;
    performance.now = () => nowMs;
    window.runFrame = ({ app, simulation }) => {
      nowMs += simulation.world.state.count > 300 ? 400 : 10;
      app.advance(17);
    };
  });
  await page.setViewportSize({ width: 400, height: 520 });
  await openGame(page, 'swarm/?n=20');
  await page.getByRole('button', { name: 'Find my limit' }).click();
  await expect.poll(() => countOf(page)).toBe(1000);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(() => countOf(page)).toBe(20);

  await page.getByRole('button', { name: 'Find my limit' }).click();
  await page.evaluate(() => {
    while (document.querySelector('.note').textContent.startsWith('Trying')) runFrame(window.skitter);
    runFrame(window.skitter);
  });
  const count = await countOf(page);
  expect(count).toBeGreaterThan(285);
  expect(count).toBeLessThanOrEqual(300);
  await expect(page.getByRole('status')).toHaveText(`This device holds ${count} critters at 60 frames per second.`);
});

test('the search says that it waits for a pause, and leaves one critter if no size holds', async ({ page }) => {
  await page.addInitScript(() => {
    window.nowMs = 0;
    performance.now = () => nowMs;
  });
  await page.setViewportSize({ width: 400, height: 520 });
  await openGame(page, 'swarm/?n=200');
  await page.keyboard.press('KeyP');
  await page.getByRole('button', { name: 'Find my limit' }).click();
  await expect(page.locator('.note')).toHaveText('Paused. The search waits until you resume.');
  await page.getByRole('button', { name: 'Resume' }).first().click();
  await page.evaluate(() => {
    for (let frames = 0; frames < 60; frames++, nowMs += 400) window.skitter.app.advance(17);
  });
  await expect(page.locator('.note')).toContainText('Even one critter');
  expect(await countOf(page)).toBe(1);
});

test('hud=0 shows nothing but the critters', async ({ page }) => {
  await page.goto('swarm/?hud=0&n=10&renderer=webgl');
  await expect(page.locator('canvas')).toHaveAttribute('data-renderer', 'webgl');
  await expect(page.locator('progress, header, footer, button')).toHaveCount(0);
  expect(await page.locator('canvas').boundingBox()).toMatchObject({ width: 1280, height: 720 });
});

test('a bad address gets a message', async ({ page }) => {
  for (const [query, message] of [
    ['n=0', 'n must be a whole number from 1 to 1,000,000, not "0"'],
    ['n=1000001&hud=0', 'not "1000001"'],
    ['n=lots', 'not "lots"'],
    ['hud=off', 'hud must be 0 or 1, not "off"'],
  ]) {
    await page.goto(`swarm/?${query}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a tap pops critters', async ({ page }) => {
    await openGame(page, 'swarm/?n=2000&seed=7');
    await page.locator('.skitter-field').tap();
    await expect.poll(() => countOf(page)).toBeLessThan(2000);
    await expect(page.getByLabel('Number of critters')).toHaveValue(`${await countOf(page)}`);
    await expect(page.locator('.chart.fps')).toBeInViewport({ ratio: 0.99 });
  });
});
