import { timeJobs } from '../harness/processes.ts';
import { within } from '../harness/targets.ts';
import type { Workload } from '../harness/workload.ts';
import { ecsEntries } from './ticks.ts';

export const queries: Workload = {
  id: 'tick-queries',
  title: 'Tick, 10,000 entities with 50 component types and 100 queries, 1% changed',
  unit: 'ms',
  targets: [within(1.5, 'bitECS')],
  measure: (run) => timeJobs(run, ecsEntries('queries', { count: run.size(10_000) })),
};
