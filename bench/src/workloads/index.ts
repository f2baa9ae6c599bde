import type { Workload } from '../harness/workload.ts';
import { frames } from './frames.ts';
import { games } from './games.ts';
import { memory } from './memory.ts';
import { ninedraft } from './ninedraft.ts';
import { pairs } from './pairs.ts';
import { queries } from './queries.ts';
import { replays } from './replays.ts';
import { scaling } from './scaling.ts';
import { size } from './size.ts';
import { snapshots } from './snapshots.ts';
import { ticks } from './ticks.ts';

export const WORKLOADS: readonly Workload[] = [
  frames,
  ticks,
  queries,
  pairs,
  snapshots,
  replays,
  memory,
  size,
  ...[scaling, games, ninedraft].flat().map((workload) => ({ ...workload, isSlow: true })),
].flat();
