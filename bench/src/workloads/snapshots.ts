import { timeJobs } from '../harness/processes.ts';
import { SKITTER, within } from '../harness/targets.ts';
import type { Workload } from '../harness/workload.ts';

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

export const snapshots: Workload[] = [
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
