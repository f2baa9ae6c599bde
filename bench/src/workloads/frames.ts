import { measureFrameRate, measureFrames, measureGarbage, type PageEntries } from '../harness/frames.ts';
import { faster, higher, SKITTER, within } from '../harness/targets.ts';
import { mapFigures, type Run, type Workload } from '../harness/workload.ts';
import type { Scene } from '../reference/scene.ts';

const FASTEST = { [SKITTER]: 'skitter', LittleJS: 'littlejs', PixiJS: 'pixi', Phaser: 'phaser' };
const WITH_TILES = { ...FASTEST, Excalibur: 'excalibur' };
const EVERYONE = { ...WITH_TILES, KAPLAY: 'kaplay' };
const WITH_LIMIT = { ...EVERYONE, 'Bare WebGL2': 'bare-webgl' };

function entriesOf(run: Run, contestants: Record<string, string>, scene: Scene, suffix = ''): PageEntries {
  const sized = { ...scene, count: run.size(scene.count) };
  return Object.fromEntries(Object.entries(contestants).map(([name, file]) => [name + suffix, [file, sized]]));
}

const frame = (
  id: string,
  title: string,
  times: number,
  scene: Scene,
  contestants?: Record<string, string>,
): Workload => ({
  id: `frame-${id}`,
  title,
  unit: 'ms',
  targets: [faster(times)],
  measure: (run) => measureFrames(run, entriesOf(run, contestants ?? (run.all ? EVERYONE : FASTEST), scene)),
});

const count = 100_000;

export const frames: Workload[] = [
  frame('100k', 'Frame, 100,000 critters', 3, { count }, WITH_LIMIT),
  frame('10k', 'Frame, 10,000', 2, { count: 10_000 }),
  frame('1k', 'Frame, 1,000', 1, { count: 1000 }),
  {
    id: 'frame-1m',
    title: 'Frame, 1,000,000, per critter',
    unit: 'ns',
    targets: [within(2, 'Skitter at 100,000')],
    async measure(run) {
      const { Phaser, ...smallest } = FASTEST;
      const entries = {
        ...entriesOf(run, run.all ? { ...smallest, Phaser } : smallest, { count: 10 * count }),
        ...entriesOf(run, { [SKITTER]: 'skitter' }, { count }, ' at 100,000'),
      };
      return mapFigures(await measureFrames(run, entries), (ms, name) => (ms * 1e6) / entries[name][1].count);
    },
  },
  frame('looks', 'Frame, 100,000 that rotate, scale, tint and animate', 1.5, { count, looks: true }),
  frame('layers', 'Frame, 100,000 in eight layers', 1.5, { count, layers: true }),
  frame('churn-low', 'Frame, 100,000, 0.1% replaced per tick', 1.5, { count, churn: 0.001 }),
  frame('churn-high', 'Frame, 100,000, 1% replaced per tick', 1.5, { count, churn: 0.01 }),
  frame('holes', 'Frame, 100,000 with half of the ids unused', 1.5, { count, holes: true }),
  frame('simulations', 'Frame, 100,000 with three more simulations alive', 1.5, { count, simulations: 4 }),
  frame('no-tick', 'Frame without a tick, 100,000', 1.5, { count, ticks: 0 }),
  frame('three-ticks', 'Frame with three ticks, 100,000', 1.5, { count, ticks: 3 }),
  {
    id: 'frame-sorted',
    title: 'Frame, 20,000 in view, sorted exactly by y',
    unit: 'ms',
    targets: [within(3, 'Skitter unsorted')],
    measure: (run) =>
      measureFrames(run, {
        ...entriesOf(run, { [SKITTER]: 'skitter' }, { count: 20_000, sorted: true }),
        ...entriesOf(run, { [SKITTER]: 'skitter' }, { count: 20_000 }, ' unsorted'),
      }),
  },
  frame('tiles', 'Frame, a scrolling tile map', 1.5, { count: 0, tiles: true }, WITH_TILES),
  {
    id: 'no-gpu',
    title: 'Frames per second without a GPU, 5,000',
    unit: 'fps',
    targets: [
      higher(2, 'the fastest default', (name) => !name.endsWith('canvas')),
      higher(1, 'the fastest canvas mode', (name) => name.endsWith('canvas')),
    ],
    measure(run) {
      const { Skitter: _, ...withCanvas } = WITH_TILES;
      return measureFrameRate(run, {
        ...entriesOf(run, { ...EVERYONE, 'Bare Canvas2D': 'bare-canvas' }, { count: 5000, renderer: 'default' }),
        ...entriesOf(run, withCanvas, { count: 5000, renderer: 'canvas' }, ' canvas'),
      });
    },
  },
  {
    id: 'garbage',
    title: 'Garbage in a steady frame, 100,000',
    unit: 'bytes',
    targets: [within(1.25, 'Skitter at 10,000')],
    measure: (run) =>
      measureGarbage(run, {
        ...entriesOf(run, { [SKITTER]: 'skitter' }, { count }),
        ...entriesOf(run, { [SKITTER]: 'skitter' }, { count: count / 10 }, ' at 10,000'),
      }),
  },
];
