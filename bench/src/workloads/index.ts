import type { Workload } from '../harness/workload.ts';
import { bodies } from './bodies.ts';
import { brush } from './brush.ts';
import { calls } from './calls.ts';
import { frames } from './frames.ts';
import { games } from './games.ts';
import { memory } from './memory.ts';
import { ninedraft } from './ninedraft.ts';
import { online } from './online.ts';
import { pairs } from './pairs.ts';
import { queries } from './queries.ts';
import { replays } from './replays.ts';
import { scaling } from './scaling.ts';
import { size } from './size.ts';
import { snapshots } from './snapshots.ts';
import { ticks } from './ticks.ts';
import { wholeGame } from './whole-game.ts';

/** Variations of other rows, which wait for `--all` so that the usual run stays within five minutes. */
const VARIATIONS =
  /^(frame-(1m|layers|churn-low|holes|simulations|no-tick|three-ticks)|tick-(churn-low|holes|simulations)|pairs-(mixed|crowd)|checkpoint-games|brush-sorted)$/;

export const WORKLOADS: readonly Workload[] = [
  ...[wholeGame, frames, brush, ticks, queries, calls, pairs, bodies, snapshots, replays, online, memory, size]
    .flat()
    .map((workload) => ({ ...workload, isSlow: workload.isSlow || VARIATIONS.test(workload.id) })),
  ...[scaling, games, ninedraft].flat().map((workload) => ({ ...workload, isSlow: true })),
];
