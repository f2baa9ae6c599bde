import { timeJobs } from '../harness/processes.ts';
import { format, SKITTER, within } from '../harness/targets.ts';
import { fewer, mapFigures, type Workload } from '../harness/workload.ts';

/** A job at ten times its usual size may cost twice as much for each entity. */
function tenfold(id: string, title: string, usualCount: number, file: string, name?: string): Workload {
  const usual = `${SKITTER} at ${format(usualCount)}`;
  return {
    id: `scale-${id}`,
    title: `${title}, ${format(10 * usualCount)}, per entity`,
    unit: 'ns',
    targets: [within(2, usual)],
    async measure(run) {
      const count = run.size(usualCount);
      const figures = await timeJobs(fewer(run), {
        [SKITTER]: [file, { count: 10 * count }, name],
        [usual]: [file, { count }, name],
      });
      return mapFigures(figures, (ms, entry) => (ms * 1e6) / (entry === usual ? count : 10 * count));
    },
  };
}

export const scaling: Workload[] = [
  tenfold('tick', 'Headless tick', 100_000, 'tick/skitter'),
  tenfold('pairs', 'Overlapping pairs', 100_000, 'pairs/skitter'),
  tenfold('snapshot', 'Snapshot', 100_000, 'history/snapshot', 'takeSnapshot'),
  tenfold('restore', 'Restore', 100_000, 'history/snapshot', 'restoreAll'),
  tenfold('tweens', 'A tick of tweens', 1000, 'features/behaviours', 'tweening'),
  tenfold('attachments', 'A tick of attachments', 1000, 'features/behaviours', 'attaching'),
  tenfold('platforms', 'A tick of walkers among slopes and lifts', 1000, 'features/platforms', 'walking'),
  tenfold('paths', 'Paths of eight steps, in a grid of ten cells for each', 1000, 'features/paths', 'findingPaths'),
  tenfold('flow', 'A flow field, in a grid of ten cells for each walker', 1000, 'features/paths', 'flowing'),
];
