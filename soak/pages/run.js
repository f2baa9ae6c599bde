import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { createRandom } from '@skitter/engine';
import { runnerImport } from 'vite';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/browsers.js';
import { visitGame } from './game.js';
import { judge } from './growth.js';
import { instrument } from './measure.js';
import { visitMatch } from './online.js';
import { ON_PURPOSE, visitPlayground } from './playground.js';

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));

/** When to measure, as parts of the run. What comes before the first lets caches and pools fill. */
const MOMENTS = [0.25, 0.35, 0.6, 0.9, 1];
/**
 * A cache can also fill late, as when a game is first lost. So a run in which something grew goes on for this share of its
 * time, and is judged again from its last two samples. A leak goes on rising.
 */
const SECOND_LOOK = { share: 0.5, moments: [0.4, 0.8, 1] };

/**
 * Each opens its pages, and gives their `visitors`; `measure`, which gives a sample of each part that is watched; `describe`,
 * for a line on what was played; and perhaps `replay`.
 */
const VISITS = { game: visitGame, playground: visitPlayground, online: visitMatch };

/** Lets a run's visitors act, and measures it at each moment. Stops at the first finding. */
async function play({ visitors, measure }, { endMs, moments, findings, samples }) {
  const startMs = Date.now();
  for (const moment of moments) {
    const dueMs = startMs + moment * (endMs - startMs);
    await Promise.all(
      visitors.map(async (visitor) => {
        while (!findings.length && (Date.now() < dueMs || !visitor.hasToured())) await visitor.act();
      }),
    );
    if (findings.length) return;
    samples.push(await measure());
  }
}

function judgeParts(samples) {
  const verdicts = Object.keys(samples[0]).map((part) =>
    judge(
      part,
      samples.map((sample) => sample[part]),
    ),
  );
  return { lines: verdicts.flatMap(({ lines }) => lines), findings: verdicts.flatMap(({ findings }) => findings) };
}

async function soakRun(browser, served, { kind, name, ...run }, { seed, minutes }) {
  const endMs = Date.now() + minutes * 60_000;
  const [pages, cleanUps, lines, findings, samples, files] = [[], [], [], [], [], {}];
  const onEnd = (cleanUp) => cleanUps.push(cleanUp);
  async function newPage(viewport = { width: 480, height: 480 }) {
    const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
    pages.push(page);
    onEnd(() => page.close());
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => findings.push(`The page threw ${error.stack}`));
    page.on('console', (message) => {
      const isFault = message.type() === 'error' && !message.text().includes(ON_PURPOSE);
      if (isFault) findings.push(`The page logged ${message.text()}`);
    });
    await page.addInitScript(instrument);
    return page;
  }

  let visit;
  try {
    visit = await VISITS[kind]({ ...served, ...run, seed, random: createRandom(seed), newPage, onEnd });
    await play(visit, { endMs, moments: MOMENTS, findings, samples });
    const growth = findings.length ? [] : judgeParts(samples).findings;
    if (growth.length) {
      lines.push(...growth.map((finding) => `Played on, for a second look: ${finding}`));
      const laterMs = Date.now() + SECOND_LOOK.share * minutes * 60_000;
      await play(visit, { endMs: laterMs, moments: SECOND_LOOK.moments, findings, samples });
    }
    lines.push(await visit.describe(), ...visit.visitors.map((visitor) => visitor.summary()));
    if (!findings.length) {
      findings.push(
        ...visit.visitors.flatMap((visitor) => visitor.missed()).map((what) => `A visitor managed no ${what}`),
      );
      const verdict = judgeParts(samples.slice(-MOMENTS.length));
      lines.push(...verdict.lines);
      findings.push(...verdict.findings);
    }
  } catch (error) {
    findings.push(error.message);
  }
  if (findings.length) {
    files.png = (await pages[0]?.screenshot().catch(() => '')) ?? '';
    files.json = JSON.stringify(samples);
    const replay = await visit?.replay?.().catch(() => void lines.push('The page gave no replay.'));
    if (replay) files.replay = replay;
  }
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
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
  const served = { folder: copy, site: `${server.origin}/`, historyPath: `assets/${history}` };
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  console.log(`Playing ${settings.pages.length} runs in pages for ${settings.minutes} minutes.`);
  try {
    await Promise.all(settings.pages.map(async (run) => report(await soakRun(browser, served, run, settings))));
  } finally {
    await browser.close();
    server.close();
    rmSync(copy, { recursive: true });
  }
}
