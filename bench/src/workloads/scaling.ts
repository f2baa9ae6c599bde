import { timeJobs } from '../harness/processes.ts';
import { SKITTER, within } from '../harness/targets.ts';
import { fewer, mapFigures, type Workload } from '../harness/workload.ts';

const USUAL = 'Skitter at 100,000';

const tenfold = (id: string, title: string, file: string, name?: string): Workload => ({
  id: `scale-${id}`,
  title: `${title}, 1,000,000, per entity`,
  unit: 'ns',
  targets: [within(2, USUAL)],
  async measure(run) {
    const count = run.size(100_000);
    const figures = await timeJobs(fewer(run), {
      [SKITTER]: [file, { count: 10 * count }, name],
      [USUAL]: [file, { count }, name],
    });
    return mapFigures(figures, (ms, entry) => (ms * 1e6) / (entry === USUAL ? count : 10 * count));
  },
});

export const scaling: Workload[] = [
  tenfold('tick', 'Headless tick', 'tick/skitter'),
  tenfold('pairs', 'Overlapping pairs', 'pairs/skitter'),
  tenfold('snapshot', 'Snapshot', 'history/snapshot', 'takeSnapshot'),
  tenfold('restore', 'Restore', 'history/snapshot', 'restoreAll'),
];
