import {
  expect,
  expectAccessible,
  expectMode,
  loudness,
  openGame,
  PHONE,
  stateOf,
  test,
  toWindow,
} from '../support/test.ts';

/** Stops the clock with some moles up and not yet whacked, and gives their places in the world. */
const waitForMoles = (page, count = 1) =>
  page.evaluate((count) => {
    const { app, engine, simulation } = window.skitter;
    const { world, game } = simulation;
    const Mole = game.components.find(({ name }) => name === 'Mole');
    const waiting = () => world.query(Mole).filter((mole) => !world.get(mole, Mole).isWhacked);
    for (app.speed = 0; waiting().length < count; ) app.step();
    return waiting().map((mole) => world.get(mole, engine.Position));
  }, count);

const step = (page, ticks = 1) =>
  page.evaluate((ticks) => {
    for (let tick = 0; tick < ticks; tick++) window.skitter.app.step();
    window.skitter.app.advance(0);
  }, ticks);

async function runOut(page) {
  await step(page, Math.ceil((await stateOf(page)).secondsLeft * 60) + 61);
  await page.evaluate(() => {
    window.skitter.app.speed = 1;
  });
}

test('a game is played with the mouse and the number pad, to music, and its best is kept', async ({ page }) => {
  await openGame(page, 'moles/?seed=7');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Start' }).click();
  await expectMode(page, 'playing');
  await expect.poll(() => loudness(page)).toBeGreaterThan(0.05);
  for (let hits = 0; hits < 3; hits++) {
    const { x, y } = await toWindow(page, (await waitForMoles(page))[0]);
    await page.mouse.click(x, y);
    await step(page);
    await expect(page.locator('.skitter-cursor')).toBeVisible();
  }
  const [{ x, y }] = await waitForMoles(page);
  await page.keyboard.press(`Numpad${5 + Math.sign(x - 640) - 3 * Math.sign(y - 400)}`);
  await step(page);
  await page.mouse.click(30, 300);
  await step(page);
  await expect(page.locator('.hud')).toHaveText(/Score 3 Time \d+ High score 4/);

  await runOut(page);
  await expect(page.getByRole('status')).toHaveText(
    'You scored 3! You win a humble turnip. Hits 4 Misses 1 Accuracy 80% Best 4',
  );
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByText('Your best here: 4')).toBeVisible();
  await page.getByLabel('60 seconds').check();
  await expect(page.getByText('Your best here')).toBeHidden();
});

test('holes and length are chosen by keyboard, and go into the address, the challenge and the next game', async ({
  page,
}) => {
  await openGame(page, 'moles/?seed=7&holes=15');
  await page.getByRole('button', { name: 'Start' }).focus();
  for (const key of ['Shift+Tab', 'ArrowDown', 'Shift+Tab', 'ArrowRight']) await page.keyboard.press(key);
  await expect(page.getByText('16 holes')).toBeVisible();
  await expect(page).toHaveURL(/seed=7&holes=16.*&seconds=60/);
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expectMode(page, 'playing');
  await runOut(page);
  await expect(page.getByRole('link', { name: 'Challenge a friend' })).toHaveAttribute(
    'href',
    /\?holes=16&seconds=60&seed=7$/,
  );

  await page.keyboard.press('Enter');
  await expect(page.locator('.hud')).toContainText(/Time (60|5\d)/);
  await runOut(page);
  await page.getByRole('button', { name: 'Change holes or length' }).press('Enter');
  await expect(page.getByText('16 holes')).toBeVisible();
});

test.describe('on an upright phone', () => {
  test.use(PHONE);
  for (const [holes, leastPixels] of [
    [9, 80],
    [36, 40],
  ]) {
    test(`two fingers whack two moles, each ${leastPixels} px wide or more, among ${holes} holes`, async ({ page }) => {
      await openGame(page, `moles/?seed=3&holes=${holes}`);
      await page.getByRole('button', { name: 'Start' }).tap();
      await expectMode(page, 'playing');
      const places = await Promise.all((await waitForMoles(page, 2)).map((place) => toWindow(page, place)));
      const touchPoints = places.map(({ x, y }, id) => ({ x: x + (leastPixels / 2) * (id ? 1 : -1), y, id }));
      const device = await page.context().newCDPSession(page);
      await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await step(page);
      await runOut(page);
      await expect(page.getByRole('status')).toContainText('Hits 2 Misses 0');
      await expect(page.getByRole('link', { name: 'Challenge a friend' })).toBeInViewport();
    });
  }
});

test('options out of range get a message', async ({ page }) => {
  await page.goto('moles/?holes=37');
  await expect(page.getByRole('alert')).toContainText('holes must be a whole number from 1 to 36, not "37"');
  await page.goto('moles/?seconds=45');
  await expect(page.getByRole('alert')).toContainText('seconds must be 30 or 60, not "45"');
});
