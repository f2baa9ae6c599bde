import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { createRandom } from '@skitter/engine';
import { runnerImport } from 'vite';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/browsers.js';
import { judge } from './growth.js';
import { instrument, measure } from './measure.js';
import { createVisitor } from './visitor.js';

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));

/** When to measure, as parts of the run. What comes before the first lets caches and pools fill. */
const MOMENTS = [0.25, 0.35, 0.6, 0.9, 1];

/** The replay of the page's present run. */
async function fetchReplay(page, historyUrl) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.evaluate(async (url) => void (await window.soak.history(url)).saveReplay(window.skitter.app), historyUrl),
  ]);
  return readFileSync(await download.path());
}

async function soakPage(browser, { site, historyUrl }, { id, renderer, name }, { seed, minutes }) {
  const context = await browser.newContext({ viewport: { width: 480, height: 480 }, serviceWorkers: 'block' });
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  const findings = [];
  const samples = [];
  page.on('pageerror', (error) => findings.push(`The page threw ${error.stack}`));
  page.on('console', (message) => message.type() === 'error' && findings.push(`The page logged ${message.text()}`));
  const visitor = createVisitor(page, id, createRandom(seed), historyUrl);
  const lines = [];
  try {
    await page.addInitScript(instrument);
    await page.goto(`${site}${id}/?debug&seed=${seed}${renderer === 'dom' ? '' : `&renderer=${renderer}`}`);
    await page.waitForFunction(() => !!window.skitter);
    await page.evaluate(() => window.soak.begin());
    const startMs = Date.now();
    for (const moment of MOMENTS) {
      while (!findings.length && (Date.now() < startMs + moment * minutes * 60_000 || !visitor.hasToured()))
        await visitor.act();
      if (findings.length) break;
      await visitor.settle();
      samples.push(await measure(page));
    }
    const { frames, ticks, modes } = await page.evaluate(() => window.soak.played);
    lines.push(`${ticks} ticks in ${frames} frames; modes ${Object.keys(modes).join(', ')}`, visitor.summary());
    if (!findings.length) {
      findings.push(...visitor.missed().map((name) => `The visitor managed no ${name}`));
      const verdict = judge(samples, renderer);
      lines.push(...verdict.lines);
      findings.push(...verdict.findings);
    }
  } catch (error) {
    findings.push(error.message);
  }
  const files = {};
  if (findings.length) {
    files.png = await page.screenshot().catch(() => '');
    files.json = JSON.stringify(samples);
    try {
      files.replay = await fetchReplay(page, historyUrl);
    } catch {
      lines.push('The page gave no replay.');
    }
  }
  await context.close();
  return { name, lines, findings, files };
}

/** Plays all the pages at once, each in a process of its own in one browser. */
export async function soakPages(settings, report) {
  // A copy, so that a build during the run cannot change the site under the pages.
  const copy = mkdtempSync(join(tmpdir(), 'skitter-soak-'));
  cpSync(pathOf('../../packages/web/site/dist'), copy, { recursive: true });
  const { module } = await runnerImport(pathOf('../../e2e/support/server.ts'));
  const server = await module.serve({ '/': copy });
  const history = readdirSync(join(copy, 'assets')).find((file) => /^history-.*\.js$/.test(file));
  const urls = { site: `${server.origin}/`, historyUrl: `${server.origin}/assets/${history}` };
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  console.log(`Playing ${settings.pages.length} pages for ${settings.minutes} minutes.`);
  try {
    await Promise.all(settings.pages.map(async (run) => report(await soakPage(browser, urls, run, settings))));
  } finally {
    await browser.close();
    server.close();
    rmSync(copy, { recursive: true });
  }
}
