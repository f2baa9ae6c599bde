import { button, expect, expectAccessible, loudness, openGame, test } from '../support/test.ts';

const isRunning = (page) => page.evaluate(() => window.skitter.app.running);

async function tabTo(page, target) {
  for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs, 'The keyboard cannot reach it').toBeLessThan(40);
    await page.keyboard.press('Shift+Tab');
  }
}

async function press(page, target) {
  await tabTo(page, target);
  await page.keyboard.press('Enter');
}

test('pause, help, fullscreen and home work by keyboard alone', async ({ page, server }) => {
  await openGame(page, 'swarm/?n=5');
  await press(page, button(page, 'Pause'));
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  expect(await isRunning(page)).toBe(false);
  await page.keyboard.press('KeyP');
  expect(await isRunning(page)).toBe(true);

  await press(page, button(page, 'Help'));
  await expect(page.getByRole('dialog', { name: 'How to play Swarm' })).toBeVisible();
  expect(await isRunning(page)).toBe(false);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect.poll(() => isRunning(page)).toBe(true);

  await press(page, button(page, 'Fullscreen'));
  await page.waitForFunction(() => document.fullscreenElement);
  await press(page, page.getByRole('link', { name: 'Home' }));
  await expect(page).toHaveURL(server.site);
});

test('mute silences a game, and every page remembers it and the volume', async ({ page }) => {
  await openGame(page, 'pet/');
  await page.keyboard.press('Enter');
  await expect.poll(() => loudness(page)).toBeGreaterThan(0.02);
  await press(page, button(page, 'Volume'));
  await tabTo(page, page.getByLabel('Music'));
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Escape');
  await press(page, button(page, 'Mute'));
  await expect.poll(() => loudness(page)).toBe(0);

  await page.goto('critters/');
  await expect(button(page, 'Unmute')).toBeVisible();
  await button(page, 'Volume').click();
  await expect(page.getByLabel('Music')).toHaveValue('0.75');
  await expect(page.getByLabel('Effects')).toHaveValue('0.8');
});

test('the game waits behind the volume dialog', async ({ page }) => {
  await openGame(page, 'swarm/?n=5');
  await button(page, 'Volume').click();
  expect(await isRunning(page)).toBe(false);
  await button(page, 'Close').click();
  await expect.poll(() => isRunning(page)).toBe(true);
});

test('a browser without fullscreen gets no button for it', async ({ page }) => {
  await page.addInitScript(() => delete Document.prototype.fullscreenEnabled);
  await page.goto('pet/');
  await expect(button(page, 'Help')).toBeVisible();
  await expect(button(page, 'Fullscreen')).toHaveCount(0);
});
