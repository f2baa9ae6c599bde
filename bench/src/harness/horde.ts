import type { Page } from 'playwright-core';
import { createHorde, type Horde } from '../reference/horde.ts';
import { checkOutcome, playPlainly } from '../reference/horde-outcome.ts';
import { type Session, withBrowser } from './browser.ts';
import { buildFolder, timeBursts } from './frames.ts';
import { fromRoot } from './paths.ts';
import { blame, type Figures, fewer, type Run } from './workload.ts';

export const HORDE_FOLDER = fromRoot('bench/dist/horde');
export const buildHorde = (): Promise<unknown> => buildFolder('horde');

/** A game that is small enough for the reference and the slowest peer, and starts as a crowd. */
export const TRIAL = { start: createHorde(200, 500), ticks: 90 };
/** Two volleys. */
const BURST_FRAMES = 12;
/** A contestant whose frames are slower than this gets shorter bursts, and fewer. */
const SLOW_FRAME_MS = 60;
const WARM_UP = { frames: 3000, ms: 3000 };
/** Frames slower than this run each hot function so often that a few of them are warm-up enough. */
const CRAWLING_FRAME_MS = 250;

export async function enterHorde(session: Session, contestant: string, start: Horde, cut: boolean): Promise<Page> {
  const page = await session.open('/', { cut });
  await page.evaluate(
    ([name, text]) => globalThis.enterHorde(name, JSON.parse(text)),
    [contestant, JSON.stringify(start)],
  );
  return page;
}

async function time(page: Page, frames: number, label: string): Promise<number> {
  await page.bringToFront();
  return page.evaluate(([frames, label]) => horde.time(frames, label), [frames, label] as const);
}

/** Pairs of enemies whose pictures overlap while their bodies do not. The one in front comes first. */
export function createParade(): Horde {
  const pairs = Array.from({ length: 60 }, (_, i) => ({ x: -700 + 90 * (i % 10), y: -100 + 44 * Math.floor(i / 10) }));
  return {
    tick: 0,
    enemies: pairs.flatMap(({ x, y }) => [
      { x: x + 15, y: y + 15 },
      { x, y },
    ]),
  };
}

const passed = new Set<string>();

/** Checks a contestant's picture, and its kills and overlaps in a short game, once in a run of the benchmark. */
async function holdTrial(session: Session, contestant: string): Promise<void> {
  if (passed.has(contestant)) return;
  const shown = await enterHorde(session, contestant, createParade(), false);
  await shown.evaluate(() => horde.checkPicture());
  await shown.close();
  const { start } = TRIAL;
  const played = await enterHorde(session, contestant, start, true);
  await time(played, TRIAL.ticks - 1, '');
  checkOutcome(await played.evaluate(() => horde.outcome()), playPlainly(start, TRIAL.ticks));
  await played.close();
  passed.add(contestant);
}

/** Gives the real time of a frame. */
async function warmUp(run: Run, page: Page): Promise<number> {
  let frameMs = await time(page, 1, '');
  for (let frames = 0, spentMs = 2 * frameMs; !run.smoke && frames < WARM_UP.frames && spentMs < WARM_UP.ms; ) {
    const burst = Math.min(Math.ceil(WARM_UP.ms / 4 / frameMs), 60);
    frameMs = (await time(page, burst, '')) / burst;
    frames += burst;
    spentMs += frameMs * (burst + 1);
    if (frameMs > CRAWLING_FRAME_MS) break;
  }
  return frameMs;
}

/** Main-thread CPU time per frame, in ms. Every burst starts from the same horde, so all contestants play the same ticks. */
export async function measureHorde(
  run: Run,
  contestants: Readonly<Record<string, string>>,
  start: Horde,
): Promise<Figures> {
  await buildHorde();
  return withBrowser(HORDE_FOLDER, 'cpu', async (session) => {
    const quick: Record<string, (label: string) => Promise<number>> = {};
    const slow: typeof quick = {};
    const pages = new Map<string, Page>();
    for (const [name, contestant] of Object.entries(contestants)) {
      if (!run.wants(name)) continue;
      run.say(`checking and warming up ${name}`);
      await blame(name, holdTrial(session, contestant));
      const page = await blame(name, enterHorde(session, contestant, start, true));
      pages.set(name, page);
      if ((await blame(name, warmUp(run, page))) < SLOW_FRAME_MS)
        quick[name] = (label) => time(page, BURST_FRAMES, label);
      else slow[name] = (label) => time(page, 1, label);
    }
    const figures = { ...(await timeBursts(run, session, quick)), ...(await timeBursts(fewer(run), session, slow)) };
    for (const [name, page] of pages)
      await blame(
        name,
        page.evaluate(() => void horde.outcome()),
      );
    return figures;
  });
}
