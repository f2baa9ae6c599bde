import { readdirSync } from 'node:fs';
import { expectFitsPhones, layoutProblems } from '../support/layout.ts';
import { expect, openGame, PHONE, test } from '../support/test.ts';

test.use({ ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce' });

/**
 * Each file in screens/ describes one page: `{ address, isGame, screens }`. A screen is a function that leads there
 * from the one before, and may return `{ ignore }`, a selector for what that screen is meant to cover.
 */
const folder = new URL('screens/', import.meta.url);

for (const file of readdirSync(folder)) {
  const name = file.replace('.ts', '');
  test(`every screen of ${name} can be read and reached on a phone`, async ({ page }) => {
    const { address, isGame = true, screens } = (await import(new URL(file, folder).href)).default;
    await (isGame ? openGame(page, address) : page.goto(address));
    for (const [screen, reach] of Object.entries(screens)) {
      const { ignore } = (await reach(page)) ?? {};
      await expectFitsPhones(page, `${name}-${screen}`, ignore);
    }
  });
}

test('the layout check finds each kind of problem, and passes a sound page', async ({ page }) => {
  const BIG = 'width:60px;height:44px;font-size:16px;';
  const PINNED = `${BIG}position:fixed;top:9px;`;
  const row = (count, pixels) =>
    `<div style="display:flex">${`<button style="${BIG}width:${pixels}px;padding:0">a</button>`.repeat(count)}</div>`;
  const cases = [
    [`<button style="${BIG}">Go</button><p>Words, and <a href="#">a link</a></p>`],
    [row(12, 30)],
    [`<div data-scrolls style="height:20px;overflow:auto"><button style="${BIG}">Go</button></div>`],
    [`<button style="${PINNED}right:-20px">Go</button>`, '"Go" is clipped'],
    [`<div style="height:20px;overflow:auto"><button style="${BIG}">Go</button></div>`, '"Go" is clipped'],
    ['<p style="width:30px;overflow:hidden">Unbreakable</p>', '"Unbreakable" is clipped'],
    [`<button style="${PINNED}left:0">A</button><button style="${PINNED}left:55px">B</button>`, '"A" overlaps "B"'],
    [`<button style="${BIG}">Go</button><i style="position:fixed;inset:0"></i>`, '"Go" is covered by "i"'],
    ['<p>Last words</p><div class="card" style="position:fixed;inset:0"></div>', '"Last words" overlaps "card"'],
    ['<p style="font-size:11px">Small</p>', '"Small" has text of 11.0 px'],
    [row(3, 30), '"a" is a target of 30 by 44 px'],
  ];
  for (const [html, ...problems] of cases) {
    await page.setContent(`<!doctype html><meta name="viewport" content="width=device-width, minimum-scale=1">${html}`);
    expect(await layoutProblems(page), html).toEqual(problems);
  }
});
