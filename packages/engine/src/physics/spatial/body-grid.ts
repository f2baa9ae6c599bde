// A hierarchical spatial hash of bodies' centres, for `spatialIndex` and `separating`.
// The order of its bodies decides the results of `separating`, and stored replays depend on those.
import type { Entity } from '../../world/component.ts';
import { isBox, radiusOf, type Shapes } from '../contacts/shapes.ts';

/** A body is four numbers: its centre, the radius of the circle that bounds it, and its entity. */
export const X = 0;
export const Y = 1;
export const REACH = 2;
export const ENTITY = 3;
export const BODY = 4;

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
  /** Its part of `BodyGrid.bucketStarts`. The count is a power of two. */
  readonly firstBucket: number;
  readonly bucketCount: number;
  readonly bucketsPerRow: number;
}

/** A copy of some bodies, in memory that is used again. Never game state. */
export interface BodyGrid {
  count: number;
  /** The bodies: in the order given after `copyBodies`, and by bucket after `sortBodies`. */
  bodies: Float64Array;
  hasBoxes: boolean;
  /** From the smallest bodies to the largest. Empty until they are sorted. */
  levels: Level[];
  /** The index of each bucket's first body. A bucket ends where the next begins. */
  bucketStarts: Int32Array;
  /** The bucket of each sorted body. */
  sortedBuckets: Int32Array;
  /** Working memory of the sort. */
  spareBodies: Float64Array;
  buckets: Int32Array;
}

export const createBodyGrid = (): BodyGrid => ({
  count: 0,
  bodies: new Float64Array(0),
  hasBoxes: false,
  levels: [],
  bucketStarts: new Int32Array(0),
  sortedBuckets: new Int32Array(0),
  spareBodies: new Float64Array(0),
  buckets: new Int32Array(0),
});

/** Fills the grid with those of the entities that have a finite place and size. One without a shape has a reach of 0. */
export function copyBodies(grid: BodyGrid, shapes: Shapes, entities: readonly Entity[]): void {
  if (grid.buckets.length < entities.length) {
    const room = Math.ceil(entities.length * 1.5);
    grid.bodies = new Float64Array(room * BODY);
    grid.spareBodies = new Float64Array(room * BODY);
    grid.buckets = new Int32Array(room);
    grid.sortedBuckets = new Int32Array(room);
  }
  const { bodies } = grid;
  const { x, y, width, height } = shapes;
  let count = 0;
  grid.hasBoxes = false;
  grid.levels = [];
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i];
    let reach = radiusOf(shapes, entity);
    if (reach === 0 && isBox(shapes, entity)) {
      reach = Math.sqrt(width[entity] * width[entity] + height[entity] * height[entity]) / 2;
      grid.hasBoxes = true;
    }
    const bodyX = x[entity];
    const bodyY = y[entity];
    if (!(Math.abs(bodyX + bodyY + reach) < Infinity)) continue;
    const at = count++ * BODY;
    bodies[at + X] = bodyX;
    bodies[at + Y] = bodyY;
    bodies[at + REACH] = reach;
    bodies[at + ENTITY] = entity;
  }
  grid.count = count;
}

/** Sorts the bodies into buckets with a counting sort, which keeps their order within a bucket. */
export function sortBodies(grid: BodyGrid, minCellSize: number): void {
  grid.levels = planLevels(grid, minCellSize);
  const bucketCount = grid.levels.reduce((sum, level) => sum + level.bucketCount, 0);
  if (grid.bucketStarts.length <= bucketCount) grid.bucketStarts = new Int32Array(bucketCount * 2 + 1);
  grid.bucketStarts.fill(0, 0, bucketCount + 1);
  let above = -1;
  for (const level of grid.levels) {
    countBodies(grid, level, above);
    above = level.maxReach;
  }
  addUp(grid.bucketStarts, bucketCount + 1);
  moveToBuckets(grid);
}

function planLevels(grid: BodyGrid, minCellSize: number): Level[] {
  const levels: Level[] = [];
  let firstBucket = 0;
  for (let above = -1, left = grid.count; left > 0; ) {
    let sizes = measureSizes(grid, above, Infinity);
    // Twice, because a few huge bodies raise the first mean.
    for (let trims = 0; trims < 2 && sizes.max > sizes.mean * SIZE_SPREAD; trims++) {
      sizes = measureSizes(grid, above, sizes.mean * SIZE_SPREAD);
    }
    // Two to four buckets for each body, as a square. An odd row length spreads even a column of bodies over them all.
    const bucketCount = Math.max(2 << (32 - Math.clz32(sizes.count)), 64);
    const bucketsPerRow = (Math.floor(Math.sqrt(bucketCount)) & ~7) | 3;
    const cellsPerPixel = 1 / (Math.max(2 * sizes.max, minCellSize) || 1);
    levels.push({ maxReach: sizes.max, cellsPerPixel, firstBucket, bucketCount, bucketsPerRow });
    firstBucket += bucketCount;
    above = sizes.max;
    left -= sizes.count;
  }
  return levels;
}

function measureSizes(grid: BodyGrid, above: number, upTo: number): { count: number; mean: number; max: number } {
  const { bodies } = grid;
  let count = 0;
  let sum = 0;
  let max = 0;
  for (let i = 0; i < grid.count; i++) {
    const reach = bodies[i * BODY + REACH];
    if (reach <= above || reach > upTo) continue;
    count++;
    sum += reach;
    if (reach > max) max = reach;
  }
  return { count, mean: sum / count, max };
}

/** Notes the bucket of each of a level's bodies, and counts the bodies in each bucket. */
function countBodies({ count, bodies, buckets, bucketStarts }: BodyGrid, level: Level, above: number): void {
  const { maxReach, cellsPerPixel, firstBucket, bucketCount, bucketsPerRow } = level;
  for (let i = 0; i < count; i++) {
    const reach = bodies[i * BODY + REACH];
    if (reach <= above || reach > maxReach) continue;
    const column = Math.floor(bodies[i * BODY + X] * cellsPerPixel) | 0;
    const row = Math.floor(bodies[i * BODY + Y] * cellsPerPixel) | 0;
    const bucket = firstBucket + ((Math.imul(row, bucketsPerRow) + column) & (bucketCount - 1));
    buckets[i] = bucket;
    bucketStarts[bucket]++;
  }
}

/** Turns counts into running totals. */
export function addUp(counts: Int32Array, length: number): void {
  for (let i = 0, sum = 0; i < length; i++) {
    sum = (sum + counts[i]) | 0;
    counts[i] = sum;
  }
}

/** Fills each bucket from its end, which leaves `bucketStarts` at its start. */
function moveToBuckets(grid: BodyGrid): void {
  const { bodies, spareBodies: sorted, buckets, sortedBuckets, bucketStarts } = grid;
  for (let i = grid.count - 1; i >= 0; i--) {
    const from = i * BODY;
    const index = --bucketStarts[buckets[i]];
    const to = index * BODY;
    sortedBuckets[index] = buckets[i];
    sorted[to + X] = bodies[from + X];
    sorted[to + Y] = bodies[from + Y];
    sorted[to + REACH] = bodies[from + REACH];
    sorted[to + ENTITY] = bodies[from + ENTITY];
  }
  grid.bodies = sorted;
  grid.spareBodies = bodies;
}
