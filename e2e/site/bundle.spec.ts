import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, loudness, test } from '../support/test.ts';

const ENTRIES = ['engine/dist', 'web/dist', 'web/dist/synth'];

test('skitter.js and skitter.mjs have every export, under its own name, and their notices', async ({ page }) => {
  const modules = await Promise.all(ENTRIES.map((entry) => import(`../../packages/${entry}/index.js`)));
  const namesOf = (exports) => Object.entries(exports).map(([key, value]) => `${key} ${value?.name}`);
  await page.goto('licences/');
  await page.addScriptTag({ url: '../skitter.js' });
  const classic = await page.evaluate(`(${namesOf})(Skitter).sort()`);
  expect(classic).toEqual(expect.arrayContaining(modules.flatMap(namesOf)));
  expect(await page.evaluate(`import('../skitter.mjs').then(${namesOf}).then((all) => all.sort())`)).toEqual(classic);
  for (const name of ['skitter.js', 'skitter.mjs']) {
    const text = readFileSync(new URL(`../../packages/web/site/dist/${name}`, import.meta.url), 'utf8');
    expect(text.slice(0, text.indexOf('*/'))).toMatch(/bitecs \S+ \(MPL-2.0\)\. Its source is at https/);
  }
});

test("the front page's one-file game plays from the disk beside skitter.js, with sound", async ({
  page,
  browser,
}, info) => {
  await page.goto('');
  for (const name of ['skitter.js', 'a one-file game']) {
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
    await download.saveAs(info.outputPath(download.suggestedFilename()));
  }
  const disk = await browser.newPage({ viewport: { width: 400, height: 300 } });
  await disk.goto(pathToFileURL(info.outputPath('first-game.html')).href);
  await disk.getByText('Stars:').waitFor();
  const hopAndListen = () => disk.keyboard.press('Space').then(() => loudness(disk, 900));
  await expect.poll(hopAndListen, { intervals: [0], timeout: 60_000 }).toBeGreaterThan(0.05);
  await disk.close();
});
