// No way of playing, importing or opening tabs loses a world.
import { readFileSync } from 'node:fs';
import { answer, begin, chooseFromFile, expectTile, playOn, putTile, storedText } from '../support/ninedraft.ts';
import { button, expect, expectAccessible, expectMode, openGame, test } from '../support/test.ts';

test.use({ viewport: { width: 640, height: 440 } });

const rows = (page) => page.getByRole('dialog').getByRole('listitem');
const earlier = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('skitter.ninedraft.earlier'))?.data.length ?? 0);

/** Plays a world with a furnace in its sky, and has it saved. */
async function build(page, query) {
  await begin(page, query);
  await page.keyboard.press('KeyP');
  await putTile(page, 1, -5, 'furnace');
  await playOn(page);
}

async function reopen(page, text) {
  await chooseFromFile(page, 'Earlier worlds');
  await rows(page).filter({ hasText: text }).getByRole('button', { name: 'Open' }).click();
}

async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Uses up the browser's real quota, to the last character. */
const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22, text = ''; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', text + 'x'.repeat(size));
        text += 'x'.repeat(size);
      } catch {}
    }
  });

test('a new game from a challenge keeps both worlds, and an export says which one it holds', async ({ page }) => {
  await build(page, '?seed=7');
  await begin(page, '?seed=42');
  expect(JSON.parse(await downloaded(page, () => chooseFromFile(page, 'Export'))).seed).toBe(42);
  await expect(page.getByText('Exported the world on screen, not your saved one')).toBeVisible();
  await chooseFromFile(page, 'New Game');
  await answer(page, 'New Game');
  await expect.poll(() => earlier(page)).toBe(2);

  await reopen(page, 'Seed 7,');
  await expectTile(page, 1, -5, 'furnace');
  await chooseFromFile(page, 'Earlier worlds');
  await expect(rows(page)).toHaveCount(2);
  await expectAccessible(page);
  const challenge = rows(page).filter({ hasText: 'Seed 42,' });
  expect(JSON.parse(await downloaded(page, () => button(challenge, 'Export').click())).seed).toBe(42);
  await button(challenge, 'Delete').click();
  expect(await earlier(page)).toBe(2);
  await button(challenge, 'Yes, delete').click();
  await expect(rows(page)).toHaveCount(1);
});

test("a tab on the title follows another tab's saves, and its new game keeps that world", async ({ page, context }) => {
  await openGame(page, 'ninedraft/');
  const other = await context.newPage();
  await build(other, '?seed=7');
  await expect(button(page, 'Continue')).toBeVisible();
  await page.bringToFront();
  await expectTile(page, 1, -5, 'furnace');
  expect(JSON.parse(await downloaded(page, () => chooseFromFile(page, 'Export'))).seed).toBe(7);

  await chooseFromFile(page, 'New Game');
  await answer(page, 'New Game');
  // The other tab is paused, and so has not tried to save.
  await expect(other.getByRole('dialog')).toContainText('Another tab has saved a newer world');
  await reopen(page, 'Seed 7,');
  await expectTile(page, 1, -5, 'furnace');
});

test('two tabs that save at the same moment both keep what they built', async ({ page, context }) => {
  await build(page, '?seed=7');
  const other = await context.newPage();
  await openGame(other, 'ninedraft/');
  await other.evaluate(() => {
    const { app } = window.skitter;
    app.paused = true;
    app.input.press('start');
    app.step();
  });
  await putTile(page, 2, -5, 'wood');
  await putTile(other, 3, -5, 'crafting_table');
  const atMs = Date.now() + 500;
  const save = (atMs) => {
    while (Date.now() < atMs);
    dispatchEvent(new Event('pagehide'));
  };
  await Promise.all([page, other].map((tab) => tab.evaluate(save, atMs)));

  /** The row of sky in which the tabs built, in each world that is stored. D is wood, and I a table. */
  const skies = () =>
    page.evaluate(() =>
      ['world', 'earlier']
        .flatMap((name) => JSON.parse(localStorage.getItem(`skitter.ninedraft.${name}`))?.data ?? [])
        .map(({ text }) => JSON.parse(text).blocks[15]),
    );
  await expect.poll(skies).toEqual(expect.arrayContaining([/JD/, /JAI/].map(expect.stringMatching)));
});

test('closing the tab during the replay of an unsaved world asks first, and the world is kept', async ({
  page,
  context,
}) => {
  await begin(page);
  await playOn(page);
  await build(page, '?seed=42');
  await page.keyboard.press('KeyP');
  await page.evaluate(() => Object.assign(window.skitter.simulation.world.state, { health: 0 }));
  // A new card ignores its first clicks, and the replay can take a while to open.
  await expect(async () => {
    if (await button(page, 'Watch').isVisible()) await button(page, 'Watch').click({ timeout: 1000 });
    await expect(button(page, 'Close replay')).toBeVisible({ timeout: 2000 });
  }).toPass();
  const [prompt] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(prompt.type()).toBe('beforeunload');
  await prompt.accept();

  const next = await context.newPage();
  await openGame(next, 'ninedraft/');
  await reopen(next, 'Seed 42,');
  await expectTile(next, 1, -5, 'furnace');
});

test('with full storage the player is told, and no world is replaced until it has been exported', async ({ page }) => {
  await build(page, '?seed=7');
  const stored = await storedText(page);
  await fillStorage(page);
  for (let across = -20; across < 20; across += 2) await putTile(page, across, -15, 'wood');
  await playOn(page);
  await expect(page.getByText('Not saved')).toBeVisible();
  const copy = await downloaded(page, () => button(page, 'Save a copy').click());
  expect(JSON.parse(copy).blocks[5]).toContain('DADAD');

  const startAgain = async (choice) => {
    await chooseFromFile(page, 'New Game');
    await answer(page, 'New Game');
    await answer(page, choice);
  };
  await startAgain('Cancel');
  await expectTile(page, 1, -5, 'furnace');
  expect(await storedText(page)).toBe(stored);
  expect(JSON.parse(await downloaded(page, () => startAgain('Export and go on'))).blocks[5]).toContain('DADAD');
  await expectTile(page, 1, -5, 'air');
  await expectMode(page, 'playing');

  await page.evaluate(() => localStorage.removeItem('filler'));
  await playOn(page);
  await expect(page.getByText('Not saved')).toBeHidden();
  expect(await storedText(page)).not.toBe(stored);
});

test('where the browser will delete the world, the player learns so and is offered the file', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    navigator.storage.persist = async () => false;
  });
  await build(page, '?seed=7');
  await expect(page.getByText('deletes your world after seven days')).toBeVisible();
  expect(JSON.parse(await downloaded(page, () => button(page, 'Save a copy').click())).seed).toBe(7);
});

test('a version 1 list of earlier worlds opens, and a damaged world in it spoils no other', async ({ page }) => {
  const list = readFileSync(new URL('fixtures/earlier-worlds-v1.json', import.meta.url), 'utf8');
  await page.addInitScript((list) => localStorage.setItem('skitter.ninedraft.earlier', list), list);
  await openGame(page, 'ninedraft/');
  await chooseFromFile(page, 'Earlier worlds');
  await expect(rows(page)).toContainText(['Seed 1, 3/12 goals', 'This save is damaged']);
  await button(rows(page).first(), 'Open').click();
  await page.waitForFunction(() => window.skitter.simulation.world.state.achieved.includes('wood_pickaxe'));
});
