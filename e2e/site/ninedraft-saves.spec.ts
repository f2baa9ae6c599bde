import { readFileSync } from 'node:fs';
import { answer, begin, chooseFromFile, expectTile, playOn, putTile, storedText } from '../support/ninedraft.ts';
import { button, expect, expectAccessible, expectMode, openGame, test } from '../support/test.ts';

test.use({ viewport: { width: 800, height: 520 } });

const storedSeed = async (page) => JSON.parse(JSON.parse(await storedText(page)).data.text).seed;

async function importFile(page, contents) {
  const chooser = page.waitForEvent('filechooser');
  await chooseFromFile(page, 'Import');
  await (await chooser).setFiles({ name: 'world.json', mimeType: 'application/json', buffer: Buffer.from(contents) });
}

test('leaving asks first, and a reload resumes the world as it was left', async ({ page }) => {
  const asked = [];
  page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.accept());
  await begin(page);
  await playOn(page);
  await putTile(page, 1, -5, 'furnace');
  await page.reload();
  await expect(button(page, 'Continue')).toBeVisible();
  await page.waitForFunction(() => window.skitter);
  await page.keyboard.press('F2');
  await expectTile(page, 1, -5, 'furnace');

  await button(page, 'Continue').click();
  await chooseFromFile(page, 'Exit');
  await expectAccessible(page);
  await page.route(/\/$/, (route) => route.fulfill({ body: 'home' }));
  await answer(page, 'Exit');
  await page.waitForURL((url) => !url.pathname.includes('ninedraft'));
  expect(asked).toEqual(['beforeunload']);
});

test('a world is exported, replaced and imported, and bad files replace nothing', async ({ page }) => {
  await begin(page);
  await putTile(page, 1, -5, 'furnace');
  const download = page.waitForEvent('download');
  await chooseFromFile(page, 'Export');
  const text = readFileSync(await (await download).path(), 'utf8');

  await chooseFromFile(page, 'New Game');
  await answer(page, 'New Game');
  await expectTile(page, 1, -5, 'air');
  const seed = await storedSeed(page);
  expect(seed).not.toBe(7);

  for (const [contents, cause] of [
    [text.slice(0, 900), 'cut short'],
    [text.replace('"apple"', '"<b>pear"'), '"<b>pear" is not a known item'],
    ['{"format":"other"}', 'not a Ninedraft save'],
    [' '.repeat(10_000_001), 'too large'],
  ]) {
    await importFile(page, contents);
    await expect(page.getByRole('dialog')).toContainText(cause);
    await answer(page, 'Close');
  }
  expect(await storedSeed(page)).toBe(seed);

  await importFile(page, text);
  await answer(page, 'Import');
  await expectTile(page, 1, -5, 'furnace');
  await expectMode(page, 'playing');
  expect(await storedSeed(page)).toBe(7);
});

test('a challenge leaves the saved world alone until it is kept, and so does a replay while it is watched', async ({
  page,
}) => {
  await begin(page);
  await playOn(page);
  await begin(page, '?seed=8');
  await playOn(page);
  await expect(page.getByText('Not saved')).toBeVisible();
  expect(await storedSeed(page)).toBe(7);

  await chooseFromFile(page, 'Keep this world');
  await answer(page, 'Keep');
  await expect(page.getByText('Not saved')).toBeHidden();
  expect(await storedSeed(page)).toBe(8);
  expect(page.url()).not.toContain('seed');

  await page.evaluate(() => Object.assign(window.skitter.simulation.world.state, { health: 0 }));
  await button(page, 'Watch').click();
  await page.waitForFunction(() => !window.skitter.app.live);
  const kept = await storedText(page);
  expect(JSON.parse(JSON.parse(kept).data.text).health).toBe(0);
  await playOn(page);
  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
  expect(await storedText(page)).toBe(kept);

  await button(page, /^Close/).click();
  await page.waitForFunction(() => window.skitter.app.running);
  await button(page, 'Restart').click();
  await expectMode(page, 'playing');
  await playOn(page);
  expect(JSON.parse(JSON.parse(await storedText(page)).data.text).health).toBe(20);
});

test('a rewound world has its File menu, and is not saved until it is kept', async ({ page }) => {
  await begin(page);
  await playOn(page);
  await page.keyboard.press('F2');
  await button(page, 'Details').click();
  await button(page, 'Step back').click();
  await page.waitForFunction(() => !window.skitter.app.live);
  const kept = await storedText(page);
  await page.keyboard.press('F2');
  await playOn(page);
  await expect(page.getByText('Not saved')).toBeVisible();
  expect(await storedText(page)).toBe(kept);

  await chooseFromFile(page, 'Keep this world');
  await answer(page, 'Keep');
  await expect(page.getByText('Not saved')).toBeHidden();
  await expectMode(page, 'playing');
  expect(await storedText(page)).not.toBe(kept);
  expect(await storedSeed(page)).toBe(7);
});

test("a tab never writes over another tab's newer world", async ({ page, context }) => {
  await begin(page);
  await playOn(page);
  await page.keyboard.press('KeyP');
  const other = await context.newPage();
  await begin(other, '');
  await other.keyboard.press('KeyP');
  await putTile(other, 1, -5, 'furnace');
  await playOn(other);
  const newer = await storedText(other);
  await expect.poll(() => storedText(page)).toBe(newer);

  await expect(page.getByRole('dialog')).toContainText('Another tab has saved a newer world');
  await playOn(page);
  expect(await storedText(page)).toBe(newer);
  await answer(page, 'Load the newer world');
  await expectTile(page, 1, -5, 'furnace');
});

test('a damaged stored world is set aside, with the cause', async ({ page }) => {
  const damaged = JSON.stringify({ version: 1, data: { revision: 1, text: '{"format":"skitter-ninedraft","ver' } });
  await page.goto('ninedraft/?columns=10');
  await expect(page.getByRole('alert')).toContainText('columns must be a whole number from 64 to 4,096');
  await page.evaluate((text) => localStorage.setItem('skitter.ninedraft.world', text), damaged);
  await openGame(page, 'ninedraft/');
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expect(button(page, 'Start')).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('skitter.ninedraft.world.damaged-1'))).toBe(damaged);
});
