import { readFileSync } from 'node:fs';
import { button, expect, openGame, stateOf, test } from '../support/test.ts';

/** All that version 0.1.0 left in a browser after a game of each kind, and a change of volume. */
const stored = JSON.parse(
  readFileSync(new URL('../../test/release/fixtures/0.1.0/files/local-storage.json', import.meta.url), 'utf8'),
);

test.use({ viewport: { width: 640, height: 480 } });

test('the scores, settings and saved world of version 0.1.0 open whole', async ({ page }) => {
  await page.goto('./');
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.reload();
  for (const best of ['Round 4', '31 points', '32 s on hard', 'a life of 0:35', '8 goals reached'])
    await expect(page.getByText(best)).toBeVisible();

  await openGame(page, 'ninedraft/');
  await expect(button(page, 'Continue')).toBeVisible();
  const { slots, achieved, playedTicks, health, food } = JSON.parse(
    JSON.parse(stored['skitter.ninedraft.world']).data.text,
  );
  expect(await stateOf(page)).toMatchObject({ slots, achieved, playedTicks, health, food });
  await expect(button(page, 'Unmute')).toBeVisible();
  await button(page, 'Volume').click();
  await expect(page.getByLabel('Music')).toHaveValue('0.35');
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);
});
