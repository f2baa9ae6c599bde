import type { Page } from 'playwright-core';
import { build } from 'vite';
import type { Scene } from '../reference/scene.ts';
import { type Session, traceSpans, withBrowser } from './browser.ts';
import { fromRoot } from './paths.ts';
import { blame, type Figures, fewer, interleave, median, medians, type Run } from './workload.ts';

export const PAGE_FOLDER = fromRoot('bench/dist/page');

/** Builds the page in a folder of bench/src into the same folder of bench/dist. */
export const buildFolder = (folder: string): Promise<unknown> =>
  build({
    root: fromRoot(`bench/src/${folder}`),
    logLevel: 'error',
    build: { outDir: fromRoot(`bench/dist/${folder}`), emptyOutDir: true, reportCompressedSize: false },
  });

export const buildPage = (): Promise<unknown> => buildFolder('page');

/** By name: a file in page/contestants, and what it is to show. */
export type PageEntries = Readonly<Record<string, readonly [contestant: string, scene: Scene]>>;

/** In a full field most critters are hidden, so pictures are compared with few. */
const PICTURE_COUNT = 160;
/** A warm-up ends at whichever comes first. */
const WARM_UP = { frames: 400, ms: 500 };
/** A sample is the mean of a burst of frames, so that it includes its share of garbage collection. */
const BURST = { frames: 10, ms: 40 };
const PLAY_MS = 500;

export async function enter(session: Session, contestant: string, scene: Scene, cut: boolean): Promise<Page> {
  const page = await session.open('/', { cut });
  await page.evaluate(([contestant, scene]) => globalThis.enter(contestant, scene), [contestant, scene] as const);
  return page;
}

async function checkPicture(session: Session, contestant: string, scene: Scene): Promise<void> {
  const few = { ...scene, count: PICTURE_COUNT };
  const page = await enter(session, contestant, few, false);
  await page.evaluate((claimed) => stand.checkPicture(claimed), few);
  await page.close();
}

/** Checks each contestant's picture, gives each a fresh page for `work`, and then checks their positions. */
async function withPages(
  run: Run,
  entries: PageEntries,
  mode: 'cpu' | 'no-gpu',
  work: (pages: [name: string, page: Page][], session: Session) => Promise<Figures>,
): Promise<Figures> {
  return withBrowser(PAGE_FOLDER, mode, async (session) => {
    run.say('checking pictures');
    const wanted = Object.entries(entries).filter(([name]) => run.wants(name));
    const pages = await Promise.all(
      wanted.map(async ([name, [contestant, scene]]): Promise<[string, Page]> => {
        await blame(name, checkPicture(session, contestant, scene));
        return [name, await blame(name, enter(session, contestant, scene, mode === 'cpu'))];
      }),
    );
    const figures = await work(pages, session);
    for (const [name, page] of pages) {
      await blame(
        name,
        page.evaluate((claimed) => stand.check(claimed), entries[name][1]),
      );
    }
    return figures;
  });
}

async function time(page: Page, frames: number, label: string): Promise<number> {
  await page.bringToFront();
  return page.evaluate(([frames, label]) => stand.time(frames, label), [frames, label] as const);
}

/** Gives the number of frames in a burst. */
async function warmUp(run: Run, page: Page): Promise<number> {
  let frameMs = await time(page, 1, '');
  for (let frames = 4, spentMs = 0; !run.smoke && frames < WARM_UP.frames && spentMs < WARM_UP.ms; frames *= 2) {
    frameMs = (await time(page, frames, '')) / frames;
    spentMs += frameMs * frames;
  }
  return Math.min(BURST.frames, Math.ceil(BURST.ms / frameMs));
}

/** Each burst runs some frames between trace events with the given label. Gives the median of the bursts' means. */
export async function timeBursts(
  run: Run,
  { browser }: Session,
  bursts: Readonly<Record<string, (label: string) => Promise<unknown>>>,
): Promise<Figures> {
  const names = Object.keys(bursts);
  if (names.length === 0) return {};
  const samplers = Object.fromEntries(names.map((name) => [name, (round: number) => bursts[name](`${name} ${round}`)]));
  const spans = await traceSpans(browser, () => interleave(run, samplers));
  if (new Set(spans.map(({ processId }) => processId)).size < names.length) {
    throw new Error('Two pages shared a process, or one is missing from the trace.');
  }
  const meanOf = (label: string): number => {
    const frames = spans.filter((span) => span.label === label);
    if (frames.length === 0) throw new Error(`The trace has no frames of ${label}.`);
    return frames.reduce((sum, { ms }) => sum + ms, 0) / frames.length;
  };
  const rounds = [...Array(run.samples).keys()];
  return Object.fromEntries(names.map((name) => [name, median(rounds.map((round) => meanOf(`${name} ${round}`)))]));
}

/** Main-thread CPU time per frame, in ms. */
export const measureFrames = (run: Run, entries: PageEntries): Promise<Figures> =>
  withPages(run, entries, 'cpu', async (pages, session) => {
    const bursts: Record<string, (label: string) => Promise<number>> = {};
    for (const [name, page] of pages) {
      run.say(`warming up ${name}`);
      const frames = await blame(name, warmUp(run, page));
      bursts[name] = (label) => time(page, frames, label);
    }
    return timeBursts(run, session, bursts);
  });

/** Frames per second on screen, rasterised without a GPU. */
export const measureFrameRate = (run: Run, entries: PageEntries): Promise<Figures> =>
  withPages(run, entries, 'no-gpu', async (pages) => {
    const play = (page: Page) => async (): Promise<number> => {
      // A tab that is not in front gets one frame a second.
      await page.bringToFront();
      return page.evaluate((ms) => stand.play(ms), run.smoke ? 1 : PLAY_MS);
    };
    const samplers = Object.fromEntries(pages.map(([name, page]) => [name, play(page)]));
    return medians(await interleave(fewer(run), samplers));
  });

/** Bytes allocated by a steady frame. */
export const measureGarbage = (run: Run, entries: PageEntries): Promise<Figures> =>
  withPages(run, entries, 'cpu', async (pages) => {
    const figures: Record<string, number> = {};
    for (const [name, page] of pages) {
      await warmUp(run, page);
      figures[name] = await page.evaluate((frames) => stand.garbage(frames), 4 * run.samples);
    }
    return figures;
  });
