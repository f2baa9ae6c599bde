import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { COUNTER, editorOf, expectCounting, gameOf, openCounter, savedCodes, write } from '../support/playground.ts';
import { button, expect, test } from '../support/test.ts';

test.use({ viewport: { width: 900, height: 560 } });

const kept = JSON.parse(readFileSync(new URL('./fixtures/playground-1.json', import.meta.url), 'utf8'));

test('games that were stored in version 1 open', async ({ page }) => {
  await page.goto('licences/');
  await page.evaluate((text) => localStorage.setItem('skitter.playground', text), kept.storage);
  await page.goto('playground/');
  await expect(gameOf(page).getByText('Still here ☺')).toBeVisible();
});

test('opening and editing an example or a link leaves earlier work as it was', async ({ page }) => {
  await openCounter(page);
  await button(page, 'Examples').click();
  const examples = readdirSync(new URL('../../examples/small', import.meta.url)).filter((name) => /^\d/.test(name));
  await expect(page.locator('.choice')).toHaveCount(examples.length);
  await page.locator('.choice').first().click();
  await expect(editorOf(page)).not.toContainText('Counter');
  await write(page, '// From an example');
  await page.goto(`playground/${kept.link}`);
  await expect(gameOf(page).getByText('Still here ☺')).toBeVisible();
  await write(page, '// From a link');
  expect(await savedCodes(page)).toEqual(['// From a link', '// From an example', COUNTER]);

  await button(page, 'My games').click();
  await button(page, 'Delete From an example').click();
  await button(page, 'Delete').click();
  await page.getByRole('link', { name: 'Counter' }).click();
  await expectCounting(page);
  expect(await savedCodes(page)).toEqual(['// From a link', COUNTER]);
});

test('two tabs that edit one game both keep their work', async ({ page, context }) => {
  await openCounter(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await write(other, '// Theirs');
  await expect.poll(() => savedCodes(page)).toEqual(['// Theirs']);
  await write(page, '// Mine');
  await expect(page.getByRole('alert')).toContainText('kept as a copy');
  await page.keyboard.type('!');
  expect(await savedCodes(page)).toEqual(['// Mine!', '// Theirs']);
});

test("a link that cannot be opened says why, and shows the author's own game", async ({ page }) => {
  await openCounter(page);
  for (const [fragment, words] of [
    [kept.link.slice(0, -9), 'cut short'],
    [`#code=1.${deflateSync(Buffer.alloc(50e6, 32)).toString('base64url')}`, 'at most 200 kB'],
    ['#code=2.abc', 'newer playground'],
    ['#game=elsewhere', 'use Share'],
    ['#example=none', 'no example'],
  ]) {
    await page.evaluate((fragment) => location.assign(fragment), fragment);
    await expect(page.getByRole('alert').last()).toContainText(words);
    await expect(editorOf(page)).toContainText('Counter');
  }
  expect(await savedCodes(page)).toEqual([COUNTER]);
});
