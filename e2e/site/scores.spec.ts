import { readFileSync } from 'node:fs';
import { button, expect, openGame, pressAction, runUntil, test } from '../support/test.ts';

const kept = readFileSync(new URL('fixtures/scores-v1.json', import.meta.url));
const load = (page, buffer) =>
  page.getByLabel('Load scores').setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer });

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return JSON.parse(readFileSync(await file.path(), 'utf8'));
}

test('a score file is added to the stored scores, once, and can be saved again', async ({ page }) => {
  await page.goto('.');
  await page.evaluate(() => {
    localStorage['skitter.critters.scores'] = JSON.stringify({ version: 1, data: { round: [2], 'seconds-1': [7] } });
    localStorage['skitter.dodger.scores'] = JSON.stringify({ version: 1, data: { hard: [20, 12] } });
  });
  for (let times = 0; times < 2; times++) await load(page, kept);
  await expect(page.getByText('Your best: Round 4')).toBeVisible();
  expect((await download(page, 'Save my scores')).games).toMatchObject({
    critters: { round: [4, 2], 'seconds-1': [7, 9.5] },
    dodger: { hard: [30, 20, 12, 12] },
  });
});

test('a bad score file gets a message, and changes nothing', async ({ page }) => {
  await page.goto('.');
  for (const [text, message] of [
    ['{"a":1,}', 'line 1'],
    ['null', 'not a Skitter score file'],
    [`${kept}`.replace(/"version": ?1/, '"version":2'), 'a newer version'],
    [`${kept}`.replace('30', '1e999'), 'damaged at games, dodger, hard, 0'],
    [`${kept}`.replace('dodger', 'pinball'), 'no game called "pinball"'],
    [' '.repeat(1_000_001), 'larger than'],
  ]) {
    await load(page, Buffer.from(text));
    await expect(page.getByRole('alert').last()).toContainText(message);
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('where a score cannot be stored, the player is offered the file', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await openGame(page, 'critters/');
  await pressAction(page, 'start');
  await runUntil(page, 'scatter');
  expect((await download(page, 'Save a copy')).games).toEqual({ critters: { round: [1] } });
});
