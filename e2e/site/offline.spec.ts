import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { openCounter } from '../support/playground.ts';
import { serve } from '../support/server.ts';
import { test as base, button, expect, openGame } from '../support/test.ts';

const root = fileURLToPath(new URL('../../packages/web/site', import.meta.url));

/** A copy of the built site that the browser has installed. Closing its server is going offline. */
const test = base.extend({
  host: async ({ page }, use, info) => {
    const folder = info.outputPath('site');
    cpSync(join(root, 'dist'), folder, { recursive: true });
    const server = await serve({ '/some/folder/': folder });
    await page.goto(server.site);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use({ ...server, folder });
    server.close();
  },
});
test.use({ serviceWorkers: 'allow', viewport: { width: 640, height: 480 } });

const editionOf = (page) => page.evaluate(() => globalThis.edition ?? 1);
const isWaiting = (page) => page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting);

test('after one visit to the front page, every page and every lazy chunk works offline', async ({ page, host }) => {
  const games = await page.locator('.tile').evaluateAll((tiles) => tiles.map(({ href }) => href));
  host.close();
  for (const game of games) {
    await openGame(page, `${game}?seed=7`);
    await page.waitForFunction(() => window.skitter.simulation.world.tick > 2);
    await expect(page.locator('.skitter-failure')).toHaveCount(0);
  }
  const files = readdirSync(host.folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.includes('.'));
  const missing = await page.evaluate(async (files) => {
    const answers = await Promise.allSettled(files.map((file) => fetch(`../${file}`)));
    return files.filter((_, at) => !answers[at].value?.ok);
  }, files);
  const editor = files.find(
    (path) => /\.js$/.test(path) && readFileSync(join(host.folder, path)).includes('cm-content'),
  );
  expect(missing.sort()).toEqual([editor, 'first-game.html', 'service-worker.js', 'skitter.js', 'skitter.mjs']);
});

test('after one visit, the playground edits, runs and downloads a game offline', async ({ page, host }) => {
  await page.goto(`${host.site}playground/`);
  await expect.poll(() => page.evaluate(async () => !!(await caches.match(document.scripts[0].src)))).toBe(true);
  host.close();
  await page.goto(host.site);
  await openCounter(page, host.site);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('var Skitter');
});

test("an owner's edit to the pet's data shows on the next load, and stays offline", async ({ page, host }) => {
  const file = join(host.folder, 'pet/pet.json');
  const foods = [{ name: 'a new bun', points: 1, poisonChance: 0 }];
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), foods }));
  for (let visit = 0; visit < 2; visit++) {
    await page.goto(`${host.site}pet/`);
    await page.getByRole('button', { name: 'Curtain up!' }).click();
    await page.getByRole('button', { name: 'Feed' }).click();
    await expect(page.locator('.speech')).toHaveText('Mmm, a new bun! I gained 1 point.');
    host.close();
  }
});

test('a deployment leaves a game in progress alone, and reaches the next page that loads', async ({
  page,
  context,
  host,
}) => {
  await page.goto(`${host.site}playground/`);
  await page.locator('.cm-editor').waitFor();
  await page.goto(`${host.site}critters/`);
  await page.getByRole('button', { name: 'Start' }).click();
  const oldEntry = await page.evaluate(() => document.scripts[0].src);

  // The added line gives every chunk a new name, and the old ones are deleted.
  const rolldownOptions = { output: { footer: 'globalThis.edition = 2;' } };
  await build({ root, logLevel: 'error', build: { outDir: host.folder, emptyOutDir: true, rolldownOptions } });
  expect((await fetch(oldEntry)).status).toBe(404);

  // A lone old tab hears of the update, and so does a second tab. Neither lets it take over.
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => isWaiting(page)).toBe(true);
  const second = await context.newPage();
  await openGame(second, `${host.site}pet/`);
  expect(await editionOf(second)).toBe(2);
  await second.close();

  // The inspector is a lazy chunk.
  await page.keyboard.press('F2');
  await page.waitForFunction(() => window.skitter?.simulation.world.state.mode === 'playing');
  expect([await editionOf(page), await isWaiting(page)]).toEqual([1, true]);

  await page.reload();
  expect(await editionOf(page)).toBe(2);
  await expect.poll(() => page.evaluate(async (url) => !!(await caches.match(url)), oldEntry)).toBe(false);
  host.close();
  await openGame(page, `${host.site}swarm/?n=5`);
  expect(await editionOf(page)).toBe(2);
  await openCounter(page, host.site);
  expect(await editionOf(page)).toBe(2);
});
