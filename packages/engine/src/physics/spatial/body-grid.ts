// A hierarchical spatial hash of bodies' centres, for `spatialIndex` and `separating`.
// The order of its bodies decides the results of `separating`, and stored replays depend on those.
import { type CountingSort, createCountingSort, placeIntegers, rankByKey } from '../counting-sort.ts';
import { type BodyColumns, type BodyList, createBodyColumns } from './body-list.ts';

/** A level takes the bodies of up to this many times the usual size. Larger ones wait for a level of their own. */
const SIZE_SPREAD = 1.5;

/**
 * An endless grid for bodies of about one size. Its cells are hashed into buckets row by row, so cells that are side by
 * side get buckets that are side by side: `(row * bucketsPerRow + column) % bucketCount`.
 */
export interface Level {
  /** It holds the bodies whose reach is above the last level's `maxReach`, up to its own. */
  readonly maxReach: number;
  readonly cellsPerPixel: number;
  /** Its share of the grid's buckets. The count is a power of two. */
  readonly firstBucket: number;
  readonly bucketCount: number;
  readonly bucketsPerRow: number;
}

/** Copies of some bodies, sorted by bucket, in memory that is used again. Never game state. */
export interface BodyGrid {
  count: number;
  bodies: BodyColumns;
  hasBoxes: boolean;
  /** From the smallest bodies to the largest. */
  levels: Level[];
  /** Its keys are buckets, so its `starts` say where each bucket's bodies begin. */
  sort: CountingSort;
  /** The bucket of each sorted body. */
  buckets: Int32Array;
}

export const createBodyGrid = (): BodyGrid => ({
  count: 0,
  bodies: createBodyColumns(0),
  hasBoxes: false,
  levels: [],
  sort: createCountingSort(0),
  buckets: new Int32Array(0),
});

/** Fills the grid with a list's bodies, and keeps their order within each bucket. */
export function sortBodies(grid: BodyGrid, list: BodyList, minCellSize: number): void {
  const { count } = list;
  if (grid.buckets.length < count) {
    const room = Math.ceil(count * 1.5);
    grid.bodies = createBodyColumns(room);
    grid.sort = createCountingSort(room);
    grid.buckets = new Int32Array(room);
  }
  const { bodies, sort } = grid;
  grid.count = count;
  grid.hasBoxes = list.hasBoxes;
  grid.levels = [];
  let firstBucket = 0;
  for (let above = -1, left = count; left > 0; ) {
    const sizes = chooseSizes(list, above);
    // Two to four buckets for each body, as a square. An odd row length spreads even a column of bodies over them all.
    const bucketCount = Math.max(2 << (32 - Math.clz32(sizes.count)), 64);
    const bucketsPerRow = (Math.floor(Math.sqrt(bucketCount)) & ~7) | 3;
    const cellsPerPixel = 1 / (Math.max(2 * sizes.max, minCellSize) || 1);
    const level = { maxReach: sizes.max, cellsPerPixel, firstBucket, bucketCount, bucketsPerRow };
    grid.levels.push(level);
    findBuckets(list, level, above, sort.keys);
    firstBucket += bucketCount;
    above = sizes.max;
    left -= sizes.count;
  }
  rankByKey(sort, count, firstBucket);
  // One column at a time fits the processor's cache, and all together do not.
  placeIntegers(list.entities, bodies.entities, sort.ranks, count);
  placeIntegers(sort.keys, grid.buckets, sort.ranks, count);
  placeFloats(list, list.x, bodies.x, sort.ranks);
  placeFloats(list, list.y, bodies.y, sort.ranks);
  if (list.minReach === list.maxReach) bodies.reach.fill(list.maxReach, 0, count);
  else placeFloats(list, list.reach, bodies.reach, sort.ranks);
}

interface Sizes {
  readonly count: number;
  readonly mean: number;
  readonly max: number;
}

/** Which of the bodies whose reach is above some size go in the next level. */
function chooseSizes(list: BodyList, above: number): Sizes {
  if (list.minReach === list.maxReach) return { count: list.count, mean: list.maxReach, max: list.maxReach };
  let sizes = measureSizes(list, above, Infinity);
  // Twice, because a few huge bodies raise the first mean.
  for (let trims = 0; trims < 2 && sizes.max > sizes.mean * SIZE_SPREAD; trims++) {
    sizes = measureSizes(list, above, sizes.mean * SIZE_SPREAD);
  }
  return sizes;
}

function measureSizes(list: BodyList, above: number, upTo: number): Sizes {
  const { reach, slots } = list;
  let count = 0;
  let sum = 0;
  let max = 0;
  for (let body = 0; body < list.count; body++) {
    const size = reach[slots[body]];
    if (size <= above || size > upTo) continue;
    count++;
    sum += size;
    if (size > max) max = size;
  }
  return { count, mean: sum / count, max };
}

function findBuckets(list: BodyList, level: Level, above: number, buckets: Int32Array): void {
  const { count, slots, x, y, reach } = list;
  const { maxReach, cellsPerPixel, firstBucket, bucketCount, bucketsPerRow } = level;
  const takesAll = above < list.minReach && maxReach >= list.maxReach;
  const lastBucket = bucketCount - 1;
  for (let body = 0; body < count; body++) {
    const slot = slots[body];
    if (!takesAll && (reach[slot] <= above || reach[slot] > maxReach)) continue;
    const column = Math.floor(x[slot] * cellsPerPixel) | 0;
    const row = Math.floor(y[slot] * cellsPerPixel) | 0;
    buckets[body] = firstBucket + ((Math.imul(row, bucketsPerRow) + column) & lastBucket);
  }
}

function placeFloats({ count, slots }: BodyList, from: Float32Array, to: Float32Array, ranks: Int32Array): void {
  for (let body = 0; body < count; body++) to[ranks[body]] = from[slots[body]];
}
