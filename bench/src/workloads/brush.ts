import type { BrushScene } from '../brush/scene.ts';
import { type Session, withBrowser } from '../harness/browser.ts';
import { buildFolder, timeBursts } from '../harness/frames.ts';
import { fromRoot } from '../harness/paths.ts';
import { faster, SKITTER, within } from '../harness/targets.ts';
import { blame, type Figures, type Run, type Target, type Workload } from '../harness/workload.ts';

const FOLDER = fromRoot('bench/dist/brush');
/** By name: a file in brush/contestants, and after `#` its export, if that is not `painter`. */
const CONTESTANTS = { [SKITTER]: 'skitter', LittleJS: 'littlejs', PixiJS: 'pixi', Phaser: 'phaser' };
/** In a full field most things are hidden, so pictures are compared with few. */
const PICTURE_COUNT = 160;
const WARM_UP_MS = 700;
const BURST_FRAMES = 10;

let built: Promise<unknown> | undefined;

/** Checks a contestant's picture, warms it up in a fresh page, and gives the function that times a burst of frames. */
async function enter(
  run: Run,
  session: Session,
  contestant: string,
  scene: BrushScene,
): Promise<(label: string) => Promise<void>> {
  const open = async (shown: BrushScene, cut: boolean) => {
    const page = await session.open('/', { cut });
    await page.evaluate(([contestant, shown]) => enterPainter(contestant, shown), [contestant, shown] as const);
    return page;
  };
  await (await open({ ...scene, count: PICTURE_COUNT }, false)).close();
  const page = await open(scene, true);
  const time = async (frames: number, label: string): Promise<void> => {
    await page.bringToFront();
    await page.evaluate(([frames, label]) => timePainter(frames, label), [frames, label] as const);
  };
  const endMs = performance.now() + (run.smoke ? 0 : WARM_UP_MS);
  do await time(BURST_FRAMES * 2, '');
  while (performance.now() < endMs);
  return (label) => time(BURST_FRAMES, label);
}

async function measure(run: Run, scene: BrushScene, contestants: Record<string, string>): Promise<Figures> {
  built ??= buildFolder('brush');
  await built;
  return withBrowser(FOLDER, 'cpu', async (session) => {
    const bursts: Record<string, (label: string) => Promise<void>> = {};
    for (const name of Object.keys(contestants).filter(run.wants)) {
      run.say(`checking and warming up ${name}`);
      bursts[name] = await blame(
        name,
        enter(run, session, contestants[name], { ...scene, count: run.size(scene.count) }),
      );
    }
    return timeBursts(run, session, bursts);
  });
}

const row = (name: BrushScene['name'], count: number, title: string, target: Target, more = {}): Workload => ({
  id: `brush-${name}`,
  title,
  unit: 'ms',
  targets: [target],
  measure: (run) => measure(run, { name, count }, { ...CONTESTANTS, ...more }),
});

const CANVAS_TEXT = { 'LittleJS drawText': 'littlejs#withCanvasText' };

export const brush: Workload[] = [
  row('shapes', 2000, 'Frame, 2,000 moving shapes', faster(3)),
  row('numbers', 300, 'Frame, 300 numbers that change', faster(2), CANVAS_TEXT),
  row(
    'mixed',
    2000,
    'Frame, 2,000 sprites sorted by y, with 400 bars, 200 glows and 100 numbers',
    faster(2),
    CANVAS_TEXT,
  ),
  row('sorted', 20_000, 'Frame, 20,000 sprites sorted by y, all on screen', within(3, 'Skitter unsorted'), {
    'Skitter unsorted': 'skitter#unsorted',
  }),
];
