import { readFileSync } from 'node:fs';
import { measure } from './measure.js';
import { createVisitor } from './visitor.js';

/** Opens a game of the site, and waits until the soak's tools can reach it. */
export async function openGame(newPage, address) {
  const page = await newPage();
  await page.goto(address);
  await page.waitForFunction(() => !!window.skitter?.app);
  return page;
}

export async function describePlay(page) {
  const { frames, ticks, modes } = await page.evaluate(() => window.soak.played);
  return `${ticks} ticks in ${frames} frames; modes ${Object.keys(modes).join(', ')}`;
}

/** The replay of the page's present run. */
export async function fetchReplay(page, historyUrl) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.evaluate(async (url) => void (await window.soak.history(url)).saveReplay(window.skitter.app), historyUrl),
  ]);
  return readFileSync(await download.path());
}

/** One of the site's games, played by one visitor. */
export async function visitGame({ id, renderer, seed, random, newPage, site, historyPath }) {
  const historyUrl = site + historyPath;
  const page = await openGame(
    newPage,
    `${site}${id}/?debug&seed=${seed}${renderer === 'dom' ? '' : `&renderer=${renderer}`}`,
  );
  await page.evaluate(() => window.soak.begin());
  const visitor = createVisitor(page, id, random, { historyUrl });
  return {
    visitors: [visitor],
    async measure() {
      await visitor.settle();
      const sample = await measure(page);
      if (sample.webgl > 0 !== (renderer === 'webgl')) throw new Error(`The page was not drawn with ${renderer}`);
      return { page: sample };
    },
    describe: () => describePlay(page),
    replay: () => fetchReplay(page, historyUrl),
  };
}
