import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { serve } from './support/server.ts';
import { test as base, expect, openGame } from './support/test.ts';

const built = (name) => fileURLToPath(new URL(`../examples/${name}/dist`, import.meta.url));

const test = base.extend({
  baseURL: async ({ browserName: _ }, use) => {
    const server = await serve({ '/starter/': built('starter'), '/platformer/': built('platformer') });
    await use(server.origin);
    server.close();
  },
});

const step = (page, ticks) =>
  page.evaluate((ticks) => {
    for (let tick = 0; tick < ticks; tick++) skitter.app.step();
  }, ticks);

const [POLICY] = readFileSync(new URL('../docs/publishing.md', import.meta.url), 'utf8').match(/^default-src.*/m);

/** Opens a game under the manual's Content-Security-Policy, with its clock stopped. */
async function openStopped(page, address) {
  await page.route(/\?debug$/, async (route) =>
    route.fulfill({
      response: await route.fetch(),
      headers: { 'content-type': 'text/html', 'content-security-policy': POLICY },
    }),
  );
  await openGame(page, address);
  await page.evaluate(() => {
    skitter.app.speed = 0;
    skitter.app.restart({ seed: 7 });
  });
}

/** The colour on the canvas at a place in the world. */
const colorAt = (page, place) =>
  page.evaluate((place) => {
    skitter.app.advance(0);
    const { x, y } = skitter.app.toField(place);
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(document.querySelector('.skitter-field canvas'), -Math.round(x), -Math.round(y));
    const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
    return `#${((red << 16) | (green << 8) | blue).toString(16)}`;
  }, place);

test('the starter steers by mouse and keys, serves and scores', async ({ page }) => {
  await openStopped(page, 'starter/');
  await page.mouse.move(640, 600);
  await step(page, 1);
  await page.keyboard.down('ArrowLeft');
  await step(page, 10);
  await page.keyboard.up('ArrowLeft');
  expect(await colorAt(page, { x: 200, y: 662 })).toBe('#f7786b');
  await page.keyboard.press('Space');
  await step(page, 70);
  await expect(page.getByText(/Score [1-9]/)).toBeVisible();
});

test('the platformer draws its map and atlas, and its hero runs up a hill for an acorn', async ({ page }) => {
  await openStopped(page, 'platformer/');
  await step(page, 5);
  expect(await colorAt(page, { x: 130, y: 540 })).toBe('#c9925e');
  expect(await colorAt(page, { x: 122, y: 450 })).toBe('#ffc53d');
  await page.keyboard.down('ArrowRight');
  await step(page, 66);
  await expect(page.getByText(/Acorns 1 of \d+/)).toBeVisible();
});
