import { aimPad } from '../support/pad.ts';
import {
  expect,
  expectAccessible,
  expectMode,
  loudness,
  openGame,
  PHONE,
  plugInPad,
  pressAction,
  restHands,
  runUntil,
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

  await restHands(page);
  await page.keyboard.press('Enter');
  await expect(page.locator('.hud')).toContainText(/Time (60|5\d)/);
  await runOut(page);
  await restHands(page);
  await page.getByRole('button', { name: 'Change holes or length' }).press('Enter');
  await expect(page.getByText('16 holes')).toBeVisible();
});

test('each hole of any grid shows a key of its own, which strikes that hole', async ({ page }) => {
  await openGame(page, 'moles/?seed=7');
  for (const holes of [1, 7, 9, 14, 23, 36]) {
    await page.evaluate((holes) => window.skitter.app.restart({ mode: 'playing', options: { holes } }), holes);
    await runUntil(page, 'playing');
    const keys = page.locator('.hole-keys kbd');
    await expect(keys.first()).toBeVisible();
    const legends = await keys.allTextContents();
    expect(new Set(legends).size).toBe(holes);
    for (const legend of legends) await page.keyboard.press(legend.toLowerCase());
    const [clicks, places] = await page.evaluate(() => {
      const {
        app,
        engine,
        simulation: { world },
      } = window.skitter;
      app.step();
      return [world.input.clicks, world.query(engine.Position).map((hole) => world.get(hole, engine.Position))];
    });
    expect(clicks).toMatchObject(places.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })));
  }
});

test('the score stays readable on a hit, and a peak counts before the game is over', async ({ page }) => {
  await openGame(page, 'moles/?seed=7&holes=1');
  await pressAction(page, 'start');
  const [mole] = await waitForMoles(page);
  const { x, y } = await toWindow(page, mole);
  await page.mouse.click(x, y);
  const opacity = await page.evaluate(() => {
    window.skitter.app.step();
    window.skitter.app.advance(0);
    return getComputedStyle(document.querySelector('.hud .bump')).opacity;
  });
  expect(opacity).toBe('1');
  await page.reload();
  await expect(page.getByText('Your best here: 1')).toBeVisible();
});

test("Enter during Time's up leaves the result on show", async ({ page }) => {
  await openGame(page, 'moles/?seed=7');
  await pressAction(page, 'start');
  await runUntil(page, 'over');
  await page.locator('.skitter-field').press('Enter');
  await step(page, 70);
  await expect(page.getByRole('status')).toContainText('You scored 0!');
});

test('a gamepad starts a game, whacks a mole, pauses, and works the end card and its dialog', async ({ page }) => {
  const [A, B, BACK, DOWN, RIGHT] = [0, 1, 8, 13, 15];
  const tap = await plugInPad(page);
  await openGame(page, 'moles/?seed=7');
  await tap(A);
  await runUntil(page, 'playing');
  await waitForMoles(page);
  await aimPad(page, (world, { Position }) => {
    const Mole = world.game.components.find(({ name }) => name === 'Mole');
    return world.get(world.query(Mole)[0], Position);
  });
  await expect(page.locator('.skitter-cursor')).toBeVisible();
  await tap(A);
  await step(page);
  await tap(BACK);
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await tap(A);
  await step(page);
  await expect(page.locator('.hud'), 'the press that resumes is no miss').toContainText('Score 1');
  await runUntil(page, 'over', 1.1);
  await restHands(page);
  for (const index of [DOWN, RIGHT, RIGHT, A]) await tap(index);
  await expect(page.getByRole('dialog', { name: 'Challenge a friend' })).toBeVisible();
  await tap(B);
  await expect(page.getByRole('dialog')).toBeHidden();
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
