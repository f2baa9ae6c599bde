import { type NodeEntries, timeJobs, timeJobsThrice } from '../harness/processes.ts';
import { faster, SKITTER, within } from '../harness/targets.ts';
import { type Figures, mapFigures, medians, type Run, type Target, type Workload } from '../harness/workload.ts';
import type { Scene } from '../reference/scene.ts';

const HOT_SYSTEM = "Skitter with a user's hot system";
const PLAIN_SYSTEM = "Skitter with a user's plain system";
const SLOWEST_PLAIN_SYSTEM = `${PLAIN_SYSTEM}, in the slowest process`;

/** The entity component systems, each by its file in a folder. */
export const ecsEntries = (folder: string, settings: object): NodeEntries => ({
  [SKITTER]: [`${folder}/skitter`, settings],
  bitECS: [`${folder}/bitecs`, settings],
  koota: [`${folder}/koota`, settings],
  miniplex: [`${folder}/miniplex`, settings],
});

/** A plain system is slow in about a third of processes, so three would often not show it. */
const PLAIN_PROCESSES = 18;

async function timeWithOwnSystems(run: Run, scene: Scene): Promise<Figures> {
  const plainEntry: NodeEntries = { [PLAIN_SYSTEM]: ['tick/skitter', scene, 'plainSystem'] };
  const processes = await timeJobsThrice(run, {
    ...ecsEntries('tick', scene),
    [HOT_SYSTEM]: ['tick/skitter', scene, 'hotSystem'],
    ...plainEntry,
  });
  const plain = processes[PLAIN_SYSTEM];
  while (plain && !run.smoke && plain.length < PLAIN_PROCESSES)
    plain.push((await timeJobs(run, plainEntry))[PLAIN_SYSTEM]);
  return { ...medians(processes), ...(plain && { [SLOWEST_PLAIN_SYSTEM]: Math.max(...plain) }) };
}

const tick = (id: string, title: string, targets: Target[], scene: Scene, hasOwnSystem = false): Workload => ({
  id,
  title: `${title}, per critter`,
  unit: 'ns',
  targets,
  async measure(run) {
    const sized = { ...scene, count: run.size(scene.count) };
    const figures = await (hasOwnSystem ? timeWithOwnSystems(run, sized) : timeJobs(run, ecsEntries('tick', sized)));
    return mapFigures(figures, (ms) => (ms * 1e6) / (sized.count * (scene.simulations ?? 1)));
  },
});

const count = 100_000;

export const ticks: Workload[] = [
  tick(
    'tick-100k',
    'Headless tick, 100,000',
    [faster(1), within(1.5, 'bitECS', HOT_SYSTEM), within(2, 'bitECS', SLOWEST_PLAIN_SYSTEM)],
    { count },
    true,
  ),
  tick('tick-churn-low', 'Tick, 100,000, 0.1% replaced', [within(1.5, 'bitECS')], { count, churn: 0.001 }),
  tick('tick-churn-high', 'Tick, 100,000, 1% replaced', [within(1.5, 'bitECS')], { count, churn: 0.01 }),
  tick('tick-holes', 'Tick, 100,000 with half of the ids unused', [faster(1)], { count, holes: true }),
  tick('tick-simulations', 'Tick, four simulations of 25,000', [faster(1)], { count: count / 4, simulations: 4 }),
];
