import { existsSync, readdirSync } from 'node:fs';
import { expect, expectAccessible, openGame, PHONE, test } from '../support/test.ts';

const site = new URL('../../packages/web/site/', import.meta.url);
const GAMES = ['stampede', 'critters', 'duel', 'moles', 'dodger', 'pet', 'ninedraft'].filter((id) =>
  existsSync(new URL(`${id}/card.ts`, site)),
);

const brokenImages = (page) =>
  page.evaluate(async () => {
    await Promise.allSettled([...document.images].map((image) => image.decode()));
    return [...document.images].filter((image) => !image.naturalWidth).map(({ outerHTML }) => outerHTML);
  });

test('the front page has a card for each game, which shows the best once it has been played', async ({ page }) => {
  await page.goto('');
  const links = await page.locator('.tile').evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute('href')));
  expect(links).toEqual([...GAMES, 'swarm'].map((id) => `${id}/`));
  expect(await brokenImages(page)).toEqual([]);
  await expectAccessible(page);
  const card = page.getByRole('link', { name: 'Digital Pet' });
  await expect(card).toContainText('Not played yet');

  await openGame(page, 'pet/');
  await page.evaluate(() => {
    const { app, simulation } = window.skitter;
    app.input.press('start');
    while (simulation.world.state.mode !== 'dead') app.step();
  });
  await expect(page.getByText('Lived for 1:00').first()).toBeVisible();
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(card).toContainText('Your best: a life of 1:00');
  await card.press('Enter');
  await expect(page.getByRole('heading', { name: 'Meet Quince' })).toBeVisible();
});

test('the manifest names icons and a start page inside the subfolder', async ({ page, request, server }) => {
  await page.goto('pet/');
  const address = await page.locator('link[rel=manifest]').evaluate((link) => link.href);
  const manifest = await (await request.get(address)).json();
  expect(new URL(manifest.start_url, address).href).toBe(server.site);
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src } of manifest.icons) await expect(await request.get(new URL(src, address).href)).toBeOK();
});

test('the licences page has the code that ships, and not the tools that build it', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Licences' }).click();
  await expect(page.getByRole('link', { name: 'github.com/NateTheGreatt/bitECS' })).toBeVisible();
  const names = (await page.locator('h2').allTextContents()).map((heading) => heading.split(' ')[0]);
  expect(names).toEqual(expect.arrayContaining(['bitecs', 'howler', 'preact', 'valibot', 'workbox-precaching']));
  expect(names).not.toContain('marked');
  await page.getByText('MPL-2.0').click();
  await expect(page.locator('details[open]')).toContainText('Mozilla Public License Version 2.0');
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - 390);

  test('every page of the docs is listed, fits the screen, shows its images and passes axe', async ({ page }) => {
    await page.goto('');
    expect(await overflow(page)).toBe(0);
    await page.getByRole('link', { name: 'Make your own' }).tap();
    await expect(page).toHaveURL(/docs\/$/);
    const names = await page.locator('nav a').evaluateAll((links) => links.map((link) => link.getAttribute('href')));
    const guides = readdirSync(new URL('../../../docs', site)).filter((name) => name.endsWith('.md'));
    expect(names).toEqual(expect.arrayContaining(guides.map((name) => name.replace(/md$/, 'html'))));
    for (const name of names) {
      await page.goto(`docs/${name}`);
      expect([name, await overflow(page), await brokenImages(page)]).toEqual([name, 0, []]);
      await expectAccessible(page);
    }
  });
});
