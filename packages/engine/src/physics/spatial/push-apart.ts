// One pass of position-based collision over a sorted copy of a crowd. Stored replays depend on its arithmetic and order.
import { CHUNK } from '../../chunks.ts';
import { isInside, type Pair, setBodies } from '../contacts/narrow-phase.ts';
import type { Shapes } from '../contacts/shapes.ts';
import type { BodyGrid } from './body-grid.ts';
import type { Level } from './levels.ts';
import { addBuckets, findRuns } from './ranges.ts';

/** The sorted bodies of a crowd, with what it takes to push them. */
export interface Crowd {
  readonly grid: BodyGrid;
  readonly shapes: Shapes;
  readonly pair: Pair;
  /** The `Mass` column. It is only read if `hasMasses`. */
  readonly masses: Float32Array;
  hasMasses: boolean;
  tick: number;
}

type PushCircles = (level: Level, first: number, end: number) => number;

/** In a heap, a body tries only this many neighbours on one tick, so the work never grows with the square of the heap. */
const MAX_TRIED = 64;
/** A body with more neighbours than this to try undoes only a share of each overlap. Whole pushes would add up and overshoot. */
const CROWDED = 6;
const CROWDED_STIFFNESS = 0.7;
/** Bodies on the very same spot part as if they were up to this many pixels apart. */
const NUDGE = 1 / 1024;

/** Makes what pushes every overlapping pair apart, within each level and then between it and the levels of smaller bodies. */
export function createPusher(crowd: Crowd): () => void {
  const pushCircles = createCirclePusher(crowd);
  return () => {
    const { levels } = crowd.grid;
    for (let i = 0; i < levels.length; i++) {
      pushWithinLevel(crowd, levels[i], pushCircles);
      for (let smaller = 0; smaller < i; smaller++) pushBetweenLevels(crowd, levels[i], levels[smaller]);
    }
  };
}

/**
 * Each body meets two runs of bodies: those after it in its own cell and the next, and those in the three cells below.
 * So each pair of neighbours comes once.
 */
function pushWithinLevel(crowd: Crowd, level: Level, pushCircles: PushCircles): void {
  const { sort, hasBoxes } = crowd.grid;
  const end = sort.starts[level.firstBucket + level.bucketCount];
  for (let body = sort.starts[level.firstBucket]; body < end; ) {
    const chunkEnd = Math.min(body + CHUNK, end);
    if (!hasBoxes) body = pushCircles(level, body, chunkEnd);
    if (body < chunkEnd) pushFromCells(crowd, level, body++);
  }
}

/**
 * Makes what pushes circles from `first` on, and returns the first that needs `pushFromCells`, or the end. It is a closure,
 * and its sums end in `| 0`, so that V8 compiles it for the crowd's very arrays and checks for no overflow: a fifth faster.
 *
 * The inner loop is `pushPair` for circles, tuned in three ways that together save about a third of its time. It walks both
 * runs as one, and pushes by 0 where there is no overlap, so it has no branch to mispredict. And the body itself moves
 * only at the end, so the processor can work on several neighbours at a time.
 */
function createCirclePusher(crowd: Crowd): PushCircles {
  const { masses } = crowd;
  const { entities, x, y, reach } = crowd.grid.bodies;
  const { buckets, sort } = crowd.grid;
  return function pushCircles(level, first, end) {
    const { hasMasses } = crowd;
    const { starts } = sort;
    const { firstBucket, bucketCount, bucketsPerRow } = level;
    const endBucket = firstBucket + bucketCount;
    for (let body = first; body < end; body++) {
      const bucket = buckets[body];
      const belowLeft = (firstBucket + ((bucket - firstBucket + bucketsPerRow - 1) & (bucketCount - 1))) | 0;
      const pastBeside = (bucket + 2) | 0;
      const pastBelow = (belowLeft + 3) | 0;
      if (pastBeside > endBucket || pastBelow > endBucket) return body;
      const besideEnd = starts[pastBeside];
      const gap = (starts[belowLeft] - besideEnd) | 0;
      const last = (starts[pastBelow] - gap - 1) | 0;
      const count = (last - body) | 0;
      if (count > MAX_TRIED) return body;
      const share = count > CROWDED ? CROWDED_STIFFNESS / 4 : 1 / 4;
      const bodyX = x[body];
      const bodyY = y[body];
      const radius = reach[body];
      let recoilX = 0;
      let recoilY = 0;
      for (let next = (body + 1) | 0; next <= last; next = (next + 1) | 0) {
        // Adds the gap from `besideEnd` on: the shift gives all ones for a negative number, and otherwise 0.
        const other = (next + (gap & ((besideEnd - 1 - next) >> 31))) | 0;
        const otherX = x[other];
        const otherY = y[other];
        const dx = otherX - bodyX;
        const dy = otherY - bodyY;
        const squared = dx * dx + dy * dy;
        if (squared === 0) {
          pushPair(crowd, body, other, count > CROWDED);
          continue;
        }
        const stretch = (reach[other] + radius) / Math.sqrt(squared) - 1;
        // Each one's share of `Math.max(stretch, 0)`, if they weigh the same.
        let push = (stretch + Math.abs(stretch)) * share;
        let recoil = push;
        if (hasMasses) {
          const mass = masses[entities[body]];
          push *= (2 * mass) / (mass + masses[entities[other]]);
          recoil = 2 * recoil - push;
        }
        x[other] = otherX + dx * push;
        y[other] = otherY + dy * push;
        recoilX += dx * recoil;
        recoilY += dy * recoil;
      }
      x[body] -= recoilX;
      y[body] -= recoilY;
    }
    return end;
  };
}

/** The plain way to meet the same cells: for boxes, for heaps, and where the cells wrap round the end of the buckets. */
function pushFromCells(crowd: Crowd, level: Level, body: number): void {
  const { grid } = crowd;
  const bucket = grid.buckets[body];
  const ranges = [body + 1, grid.sort.starts[bucket + 1]];
  addBuckets(grid, level, bucket - level.firstBucket + 1, 1, ranges);
  addBuckets(grid, level, bucket - level.firstBucket + level.bucketsPerRow - 1, 3, ranges);
  pushFromRanges(crowd, body, ranges, MAX_TRIED);
}

function pushBetweenLevels(crowd: Crowd, larger: Level, smaller: Level): void {
  const { grid } = crowd;
  const { x, y, reach } = grid.bodies;
  const first = grid.sort.starts[larger.firstBucket];
  const end = grid.sort.starts[larger.firstBucket + larger.bucketCount];
  // A few giants can afford to try everything under them.
  const maxTried = MAX_TRIED * Math.ceil(grid.count / (end - first));
  for (let body = first; body < end; body++) {
    const region = { x: x[body], y: y[body], halfWidth: reach[body], halfHeight: reach[body] };
    const ranges: number[] = [];
    findRuns(grid, smaller, region, smaller.maxReach, ranges);
    pushFromRanges(crowd, body, ranges, maxTried);
  }
}

/** With more than `maxTried` bodies in the ranges, it tries every so-manyth, and others on the next tick. */
function pushFromRanges(crowd: Crowd, body: number, ranges: readonly number[], maxTried: number): void {
  const { x, y, reach } = crowd.grid.bodies;
  let count = 0;
  for (let i = 0; i < ranges.length; i += 2) count += ranges[i + 1] - ranges[i];
  const step = count > maxTried ? Math.ceil(count / maxTried) : 1;
  const skipped = (body + crowd.tick) % step;
  for (let i = 0; i < ranges.length; i += 2) {
    for (let other = ranges[i] + skipped; other < ranges[i + 1]; other += step) {
      const dx = x[other] - x[body];
      const dy = y[other] - y[body];
      const touching = reach[other] + reach[body];
      if (dx * dx + dy * dy < touching * touching) pushPair(crowd, body, other, count > CROWDED);
    }
  }
}

/** If two bodies overlap, moves them apart by the shortest way. The lighter one moves more. */
function pushPair(
  { grid, shapes, pair, masses, hasMasses }: Crowd,
  body: number,
  other: number,
  isCrowded: boolean,
): void {
  const { entities, x, y } = grid.bodies;
  setBodies(pair, shapes, entities[body], entities[other]);
  pair.dx = x[other] - x[body];
  pair.dy = y[other] - y[body];
  if (pair.dx === 0 && pair.dy === 0) {
    // Any direction will do, if it differs from pair to pair.
    const scrambled = Math.imul(Math.imul(entities[body], 0x9e3779b1) ^ entities[other], 0x85ebca6b);
    pair.dx = (((scrambled >> 24) + 0.5) / 128) * NUDGE;
    pair.dy = ((((scrambled << 8) >> 24) + 0.5) / 128) * NUDGE;
  }
  if (!isInside(pair)) return;
  const share = hasMasses ? masses[entities[body]] / (masses[entities[body]] + masses[entities[other]]) : 0.5;
  const depth = isCrowded ? pair.depth * CROWDED_STIFFNESS : pair.depth;
  x[other] += pair.normalX * depth * share;
  y[other] += pair.normalY * depth * share;
  x[body] -= pair.normalX * depth * (1 - share);
  y[body] -= pair.normalY * depth * (1 - share);
}
