import type { Workload } from '../harness/workload.ts';
import { frames } from './frames.ts';
import { pairs } from './pairs.ts';
import { snapshots } from './snapshots.ts';
import { ticks } from './ticks.ts';

export const WORKLOADS: readonly Workload[] = [...frames, ...ticks, ...pairs, ...snapshots];
