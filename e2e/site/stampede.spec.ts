import { gardenersOf } from '../support/stampede.ts';
import {
  button,
  expect,
  expectAccessible,
  expectMode,
  loudness,
  openGame,
  PHONE,
  restHands,
  runUntil,
  stateOf,
  test,
  toWindow,
} from '../support/test.ts';

test.use({ viewport: { width: 800, height: 600 } });

const step = (page, ticks) =>
  page.evaluate((ticks) => {
    const { app } = window.skitter;
    app.speed = 0;
    for (let tick = 0; tick < ticks; tick++) app.step();
  }, ticks);
const setState = (page, fields) =>
  page.evaluate((fields) => Object.assign(window.skitter.simulation.world.state, fields), fields);

test('one player walks, chooses upgrades by key and mouse, wins, and finds the best on the front page', async ({
  page,
}) => {
  await openGame(page, 'stampede/?seed=7');
  await expectAccessible(page);
  await button(page, 'Start').click();
  await expectMode(page, 'playing');
  await expect.poll(() => loudness(page)).toBeGreaterThan(0.01);
  const [from] = await gardenersOf(page);
  await page.keyboard.down('ArrowLeft');
  await step(page, 20);
  await page.keyboard.up('ArrowLeft');
  expect((await gardenersOf(page)).map(({ x }) => x < from.x - 40)).toEqual([true]);

  const cards = page.getByRole('toolbar', { name: 'Upgrades' }).getByRole('button');
  const byArrows = async () => {
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
  };
  for (const choose of [() => page.keyboard.press('2'), byArrows, () => cards.nth(1).click()]) {
    const { level, ranks } = await stateOf(page);
    await setState(page, { butterflies: 3 + 3 * level });
    await runUntil(page, 'choosing');
    await expect(cards.first()).toBeFocused();
    const [, second] = (await stateOf(page)).offer;
    await choose();
    await step(page, 2);
    expect(await stateOf(page)).toMatchObject({ mode: 'playing', ranks: { [second]: ranks[second] + 1 } });
  }

  await setState(page, { ticks: 17_900, beaten: 1234 });
  await expect(page.locator('.countdown')).toHaveText('2');
  await runUntil(page, 'won', 2);
  const card = page.getByRole('region', { name: 'The meadow is saved!' });
  await expect(card).toContainText(/Time 5:00.*Bugs beaten 1,234.*New best!/);
  await expect(card.getByRole('link', { name: 'Challenge a friend' })).toHaveAttribute('href', /\?seed=7$/);
  await expectAccessible(page);
  await restHands(page);
  await button(page, 'Play again').click();
  await step(page, 2);
  expect(await stateOf(page)).toMatchObject({ mode: 'playing', beaten: 0, level: 1 });
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('link', { name: 'Stampede' })).toContainText('1,234 bugs beaten');
});

test('two at one keyboard each steer a gardener, and the camera keeps both in view', async ({ page }) => {
  await openGame(page, 'stampede/?seed=7');
  for (const key of ['a', 'ArrowRight', 'Enter']) {
    await page.keyboard.press(key);
    await step(page, 2);
  }
  await page.keyboard.down('a');
  await page.keyboard.down('ArrowRight');
  await runUntil(page, 'playing', 3);
  const [left, right] = await gardenersOf(page);
  expect(right.x - left.x).toBeGreaterThan(800);
  expect((await toWindow(page, left)).x).toBeGreaterThan(0);
  expect((await toWindow(page, right)).x).toBeLessThan(800);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test('a finger anywhere steers, turns round in a short move, and stops when it lifts', async ({ page, context }) => {
    await openGame(page, 'stampede/?seed=7');
    await button(page, 'Start').tap();
    await runUntil(page, 'playing');
    const session = await context.newCDPSession(page);
    const touch = async (type, ...touchPoints) => {
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const [from] = await gardenersOf(page);
      await step(page, 10);
      const [to] = await gardenersOf(page);
      return [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
    };
    expect(await touch('touchStart', { x: 80, y: 250 })).toEqual([0, 0]);
    expect(await touch('touchMove', { x: 300, y: 250 })).toEqual([1, 0]);
    expect(await touch('touchMove', { x: 230, y: 220 })).toEqual([-1, -1]);
    expect(await touch('touchEnd')).toEqual([0, 0]);
  });
});
