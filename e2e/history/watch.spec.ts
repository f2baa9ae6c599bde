import { decodeReplay, verifyReplay } from '@skitter/engine/replay';
import { critters } from '@skitter/game';
import { expect, expectAccessible, loudness, openGame, PHONE, test } from '../support/test.ts';
import { downloadBy, goldenBytes, momentOf, playFrames, storageOf } from './support.ts';

const { frames } = decodeReplay(goldenBytes('critters'));
const IDLE_TICKS = 3000;

/** Leaves the title on show for a while, then plays the golden game to its end screen, and stops the clock. */
async function loseAGame(page) {
  await openGame(page, 'critters/?seed=7');
  await page.evaluate(() => (window.skitter.app.speed = 0));
  await playFrames(page, [...Array(IDLE_TICKS).fill({}), ...frames]);
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
}

const barOf = (page) => page.getByRole('region', { name: 'Replay' });
const settled = (page) => expect(barOf(page)).toHaveAttribute('aria-busy', 'false');

test('Watch skips the title, follows the keys, keeps no score and puts the game back', async ({ page }) => {
  await loseAGame(page);
  const before = await momentOf(page);
  const saved = decodeReplay(await downloadBy(page, page.getByRole('button', { name: 'Save replay' })));
  expect(saved.result).toMatchObject({ hash: before.hash, state: { mode: 'lost' } });
  expect(verifyReplay(critters, saved).finish().status).toBe('same');
  expect(await storageOf(page)).toContain('scores');
  await page.evaluate(() => localStorage.clear());

  await page.getByRole('button', { name: 'Watch' }).click();
  const bar = barOf(page);
  await expect.poll(async () => Number(await bar.getByRole('slider').getAttribute('min'))).toBeGreaterThan(IDLE_TICKS);
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeHidden();
  await expectAccessible(page);
  await page.keyboard.press('Space');
  await page.keyboard.press('Home');
  await settled(page);
  const { tick, live } = await momentOf(page);
  expect(live).toBe(false);
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'Period', 'Period', 'Comma'])
    await page.keyboard.press(key);
  await expect(bar.getByRole('slider')).toHaveValue(`${tick + 301}`);

  // The viewer's clicks make no difference, and it stops at the end.
  await bar.getByLabel('Speed').selectOption('8');
  await bar.getByRole('button', { name: 'Play', exact: true }).click();
  for (let x = 200; x < 1100; x += 100) await page.mouse.click(x, 400);
  await expect(bar.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await expect(bar.getByRole('status')).toHaveText('Netted a bug in round 4.');
  const end = await momentOf(page);
  expect(await page.evaluate(() => window.skitter.simulation.world.secondsInMode)).toBe(1);
  await bar.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(async () => (await momentOf(page)).tick).toBeLessThan(end.tick);
  // End, while it is playing, rests on the last moment.
  await page.keyboard.press('End');
  await expect(bar.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  expect(await momentOf(page)).toEqual({ ...end, live: false });

  // So does a drag past the right end of the bar.
  await bar.getByRole('button', { name: 'Play', exact: true }).click();
  await bar.getByRole('slider').hover();
  await page.mouse.down();
  await page.mouse.move(page.viewportSize().width - 1, 700, { steps: 4 });
  await page.mouse.up();
  await expect(bar.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  expect(await momentOf(page)).toEqual({ ...end, live: false });

  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
  expect(await momentOf(page)).toEqual(before);
  expect(await storageOf(page)).toBe('{}');
});

test('scrubbing is silent, and the music is that of the tick where it ends', async ({ page }) => {
  await loseAGame(page);
  await page.getByRole('button', { name: 'Watch' }).click();
  await expect.poll(() => loudness(page)).toBeGreaterThan(0.05);
  const { x, y, width, height } = await barOf(page).getByRole('slider').boundingBox();
  await page.mouse.move(x + width * 0.9, y + height / 2);
  await page.mouse.down();
  await expect.poll(() => loudness(page)).toBe(0);
  const [peak] = await Promise.all([loudness(page, 600), page.mouse.move(x, y + height / 2, { steps: 20 })]);
  expect(peak).toBe(0);
  await page.mouse.move(x + width * 0.08, y + height / 2);
  // No tick runs from here on, so whatever sounds is music.
  await page.evaluate(() => (window.skitter.app.speed = 0));
  await page.mouse.up();
  await expect.poll(() => loudness(page)).toBeGreaterThan(0.05);
  await page.keyboard.press('End');
  await expect.poll(() => loudness(page)).toBe(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('the bar fits below the field and works by touch', async ({ page }) => {
    await loseAGame(page);
    await page.getByRole('button', { name: 'Watch' }).tap();
    const bar = barOf(page);
    await bar.getByRole('button', { name: 'Pause' }).tap();
    await bar.getByRole('slider').tap();
    await expect(bar).toContainText(/0:1[1-3]/);
    await expect(bar).toBeInViewport({ ratio: 1 });
    await bar.getByRole('button', { name: 'Play', exact: true }).tap();
    await page.waitForFunction(() => window.skitter.app.running);
    await bar.getByRole('button', { name: 'Close replay' }).tap();
    await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
  });
});

test('history and the inspector are downloaded only when they are used', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const MARKS = { encoder: 'save the replay', player: 'Close replay', inspector: 'Close inspector' };
  const loaded = async () => {
    const code = (await Promise.all(scripts)).join();
    return Object.keys(MARKS).filter((part) => code.includes(MARKS[part]));
  };
  await page.goto('critters/?seed=7');
  await page.getByRole('button', { name: 'Start' }).click();
  await page.waitForFunction(() => window.Howler);
  // Clicking all over soon hits the wrong critter, or else clears the round.
  const watch = page.getByRole('button', { name: 'Watch' });
  for (let at = 0; !(await watch.isVisible()); at++)
    await page.mouse.click(40 + ((at * 97) % 1200), 120 + (at % 2) * 580);
  expect(await loaded()).toEqual([]);
  await watch.click();
  await expect(barOf(page)).toBeVisible();
  expect(await loaded()).toEqual(['encoder', 'player']);
  await page.keyboard.press('F2');
  await expect(page.getByRole('region', { name: 'Inspector' })).toBeVisible();
  expect(await loaded()).toEqual(['encoder', 'player', 'inspector']);
});

test('a closed replay lets go of its snapshots', async ({ page }) => {
  await loseAGame(page);
  await page.getByRole('button', { name: 'Watch' }).click();
  await settled(page);
  await page.evaluate(() => {
    window.watched = new WeakRef(window.skitter.app.runner.source.playhead);
  });
  await page.keyboard.press('Escape');
  await expect(barOf(page)).toBeHidden();
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => window.watched.deref() === undefined);
    })
    .toBe(true);
});
