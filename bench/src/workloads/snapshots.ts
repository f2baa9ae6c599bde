import { timeJobs } from '../harness/processes.ts';
import { SKITTER, within } from '../harness/targets.ts';
import { mapFigures, type Workload } from '../harness/workload.ts';

const row = (id: string, title: string, times: number, limit: string, jobs: Record<string, string>): Workload => ({
  id,
  title,
  unit: 'ms',
  targets: Object.keys(jobs).flatMap((name) => (name === limit ? [] : within(times, limit, name))),
  measure(run) {
    const scene = { count: run.size(100_000) };
    return timeJobs(
      run,
      Object.fromEntries(Object.entries(jobs).map(([name, job]) => [name, ['history/snapshot', scene, job]])),
    );
  },
});

const COPIES = 'Bare copy of the columns, twice';
const SMALL_GAMES = ['critters', 'moles', 'dodger', 'pet'];

export const snapshots: Workload[] = [
  {
    id: 'checkpoint-20k',
    title: 'Taking and loading a checkpoint, 20,000',
    unit: 'ms',
    targets: [within(4, COPIES)],
    measure(run) {
      const scene = { count: run.size(20_000) };
      return timeJobs(run, {
        [SKITTER]: ['history/checkpoint', scene],
        [COPIES]: ['history/checkpoint', scene, 'copyTwice'],
      });
    },
  },
  {
    id: 'checkpoint-games',
    title: 'Taking and loading a checkpoint in each small game',
    unit: 'µs',
    targets: SMALL_GAMES.map((id) => within(0.25, `Skitter snapshot, ${id}`, `Skitter checkpoint, ${id}`)),
    async measure(run) {
      const entries = SMALL_GAMES.flatMap((id) => [
        [`Skitter checkpoint, ${id}`, ['history/checkpoint', { id }]],
        [`Skitter snapshot, ${id}`, ['history/checkpoint', { id }, 'throughSnapshot']],
      ]);
      return mapFigures(await timeJobs(run, Object.fromEntries(entries)), (ms) => ms * 1000);
    },
  },
  row('snapshot', 'Snapshot and hash, 100,000', 5, 'Bare copy of the columns', {
    'Skitter snapshot': 'takeSnapshot',
    'Skitter hash': 'takeHash',
    'Bare copy of the columns': 'copyColumns',
  }),
  row('restore', 'Restore into an empty world, 100,000', 1.5, 'Skitter spawning them', {
    [SKITTER]: 'restoreAll',
    'Skitter spawning them': 'spawnAll',
  }),
];
