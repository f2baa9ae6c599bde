import { type NodeEntries, timeJobs } from '../harness/processes.ts';
import { faster, SKITTER, within } from '../harness/targets.ts';
import { mapFigures, type Run, type Workload } from '../harness/workload.ts';
import { createCircles, expectedPairs, type Layout } from '../reference/circles.ts';

const COUNT = 100_000;
const EVEN = 'Skitter with even circles';

const entriesOf = (run: Run, layout: Layout): NodeEntries => ({
  [SKITTER]: ['pairs/skitter', layout],
  kdbush: ['pairs/kdbush', layout],
  flatbush: ['pairs/flatbush', layout],
  ...(run.all && { rbush: ['pairs/rbush', layout] }),
});

/** The cost is divided by the size of the job: the circles that go in, and the pairs that come out. */
const uneven = (shape: Layout['shape'], title: string): Workload => ({
  id: `pairs-${shape}`,
  title: `${title}, per circle and pair`,
  unit: 'ns',
  targets: [within(2, EVEN)],
  async measure(run) {
    const count = run.size(COUNT);
    const [evenSize, size] = [{ count }, { count, shape }].map(
      (each) => count + expectedPairs(createCircles(each)).pairs,
    );
    const figures = await timeJobs(run, { ...entriesOf(run, { count, shape }), [EVEN]: ['pairs/skitter', { count }] });
    return mapFigures(figures, (ms, name) => (ms * 1e6) / (name === EVEN ? evenSize : size));
  },
});

export const pairs: Workload[] = [
  {
    id: 'pairs-100k',
    title: 'All overlapping pairs among 100,000 circles',
    unit: 'ms',
    targets: [faster(10)],
    measure(run) {
      const layout = { count: run.size(COUNT) };
      return timeJobs(run, { ...entriesOf(run, layout), 'Bare grid': ['pairs/bare-grid', layout] });
    },
  },
  uneven('mixed', 'Pairs, 100,000 of mixed radii'),
  uneven('crowd', 'Pairs, 100,000 with 1,000 on one spot'),
];
