import { timeBesideRelease } from '../harness/release.ts';
import { fasterThanRelease, SKITTER } from '../harness/targets.ts';
import { mapFigures, type Target, type Workload } from '../harness/workload.ts';

const FILE = 'entities/calls';

/** `jobs` gives each contestant's export in that file of node/, and `releaseJob` that of version 0.1. */
const row = (
  id: string,
  title: string,
  targets: Target[],
  jobs: Record<string, string>,
  releaseJob: string,
): Workload => ({
  id,
  title,
  unit: 'ns',
  targets,
  async measure(run) {
    const count = run.size(10_000);
    const entries = Object.entries(jobs).map(([name, job]) => [name, [FILE, { count }, job]]);
    const figures = await timeBesideRelease(run, Object.fromEntries(entries), [FILE, { count }, releaseJob]);
    return mapFigures(figures, (ms) => (ms * 1e6) / count);
  },
});

export const calls: Workload[] = [
  row(
    'get-set',
    "One call of world.get or world.set, beside version 0.1's world.add",
    ['Skitter get', 'Skitter set'].map((name) => fasterThanRelease(1, name)),
    { 'Skitter get': 'get', 'Skitter set': 'set', 'Skitter add': 'add' },
    'add',
  ),
  row(
    'spawn',
    'Spawning and despawning an entity of four components',
    [fasterThanRelease(2)],
    { [SKITTER]: 'respawn', bitECS: 'respawnInBitecs' },
    'respawn',
  ),
];
