import { timeJobs } from '../harness/processes.ts';
import { fasterThanRelease, SKITTER } from '../harness/targets.ts';
import { mapFigures, type Target, type Workload } from '../harness/workload.ts';

/** `jobs` gives each contestant's export in node/entities/calls.ts. */
const row = (id: string, title: string, targets: Target[], jobs: Record<string, string>): Workload => ({
  id,
  title,
  unit: 'ns',
  targets,
  async measure(run) {
    const count = run.size(10_000);
    const entries = Object.entries(jobs).map(([name, job]) => [name, ['entities/calls', { count }, job]]);
    return mapFigures(await timeJobs(run, Object.fromEntries(entries)), (ms) => (ms * 1e6) / count);
  },
});

const RESPAWNING = 'bitECS spawning and despawning';

export const calls: Workload[] = [
  row(
    'get-set',
    'One call of world.get or world.set',
    // The time to beat is that of `world.add` in version 0.1.
    ['Skitter get', 'Skitter set'].map((name) => fasterThanRelease(1, RESPAWNING, 0.11, name)),
    { 'Skitter get': 'get', 'Skitter set': 'set', 'Skitter add': 'add', [RESPAWNING]: 'respawnInBitecs' },
  ),
  row('spawn', 'Spawning and despawning an entity of four components', [fasterThanRelease(2, 'bitECS', 0.43)], {
    [SKITTER]: 'respawn',
    bitECS: 'respawnInBitecs',
  }),
];
