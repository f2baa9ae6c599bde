// A hierarchical spatial hash of bodies' centres, for `spatialIndex` and `separating`.
// The order of its bodies decides the results of `separating`, and stored replays depend on those.
import type { Entity } from '../../world/component.ts';
import { isBox, radiusOf, type Shapes } from '../contacts/shapes.ts';
import { type CountingSort, createCountingSort, sortByKey } from '../counting-sort.ts';

/** A level takes the bodies of up to this many times the usual size. Larger ones wait for a level of their own. */
const SIZE_SPREAD = 1.5;

/** Copies of bodies, as columns. */
export interface BodyList {
  readonly entities: Int32Array;
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** The radius of the circle that bounds each body; 0 for an entity with no shape. */
  readonly reach: Float32Array;
}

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

/** Some bodies, in memory that is used again. Never game state. */
export interface BodyGrid {
  count: number;
  /** In the order given after `copyBodies`, and by bucket after `sortBodies`. */
  bodies: BodyList;
  /** After `sortBodies`, the bodies in the order given. */
  spare: BodyList;
  hasBoxes: boolean;
  /** No body's reach is outside these. */
  minReach: number;
  maxReach: number;
  /** From the smallest bodies to the largest. Empty until they are sorted. */
  levels: Level[];
  /** Its keys are buckets, so its `starts` say where each bucket's bodies begin. */
  sort: CountingSort;
  /** The bucket of each sorted body. */
  buckets: Int32Array;
}

const createBodyList = (room: number): BodyList => ({
  entities: new Int32Array(room),
  x: new Float32Array(room),
  y: new Float32Array(room),
  reach: new Float32Array(room),
});

export const createBodyGrid = (): BodyGrid => ({
  count: 0,
  bodies: createBodyList(0),
  spare: createBodyList(0),
  hasBoxes: false,
  minReach: NaN,
  maxReach: NaN,
  levels: [],
  sort: createCountingSort(0),
  buckets: new Int32Array(0),
});

/** Fills the grid with those of the entities that have a finite place and size. */
export function copyBodies(grid: BodyGrid, shapes: Shapes, members: readonly Entity[]): void {
  if (grid.bodies.entities.length < members.length) {
    const room = Math.ceil(members.length * 1.5);
    grid.bodies = createBodyList(room);
    grid.spare = createBodyList(room);
    grid.sort = createCountingSort(room);
    grid.buckets = new Int32Array(room);
  }
  grid.hasBoxes = false;
  grid.levels = [];
  copyColumns(grid, shapes, members);
}

function copyColumns(grid: BodyGrid, shapes: Shapes, members: readonly Entity[]): void {
  const { entities, x, y, reach } = grid.bodies;
  const { x: worldX, y: worldY, width, height } = shapes;
  let count = 0;
  let minReach = Infinity;
  let maxReach = 0;
  for (let i = 0; i < members.length; i++) {
    const entity = members[i];
    let size = radiusOf(shapes, entity);
    if (size === 0 && isBox(shapes, entity)) {
      // A little over half the diagonal, so that rounding never leaves a corner outside.
      size = Math.fround(Math.sqrt(width[entity] * width[entity] + height[entity] * height[entity]) * 0.500001);
      grid.hasBoxes = true;
    }
    const bodyX = worldX[entity];
    const bodyY = worldY[entity];
    if (!(Math.abs(bodyX + bodyY + size) < Infinity)) continue;
    if (size < minReach) minReach = size;
    if (size > maxReach) maxReach = size;
    entities[count] = entity;
    x[count] = bodyX;
    y[count] = bodyY;
    reach[count++] = size;
  }
  grid.count = count;
  grid.minReach = minReach;
  grid.maxReach = maxReach;
}

/** Sorts the bodies into buckets, and keeps their order within each. */
export function sortBodies(grid: BodyGrid, minCellSize: number): void {
  const { bodies, spare, count, sort } = grid;
  grid.levels = [];
  let firstBucket = 0;
  for (let above = -1, left = count; left > 0; ) {
    const sizes = chooseSizes(grid, above);
    // Two to four buckets for each body, as a square. An odd row length spreads even a column of bodies over them all.
    const bucketCount = Math.max(2 << (32 - Math.clz32(sizes.count)), 64);
    const bucketsPerRow = (Math.floor(Math.sqrt(bucketCount)) & ~7) | 3;
    const cellsPerPixel = 1 / (Math.max(2 * sizes.max, minCellSize) || 1);
    const level = { maxReach: sizes.max, cellsPerPixel, firstBucket, bucketCount, bucketsPerRow };
    grid.levels.push(level);
    findBuckets(grid, level, above);
    firstBucket += bucketCount;
    above = sizes.max;
    left -= sizes.count;
  }
  sortByKey(sort, count, firstBucket);
  copyInOrder(grid);
  grid.bodies = spare;
  grid.spare = bodies;
}

interface Sizes {
  readonly count: number;
  readonly mean: number;
  readonly max: number;
}

/** Which of the bodies whose reach is above some size go in the next level. */
function chooseSizes(grid: BodyGrid, above: number): Sizes {
  if (grid.minReach === grid.maxReach) return { count: grid.count, mean: grid.maxReach, max: grid.maxReach };
  let sizes = measureSizes(grid, above, Infinity);
  // Twice, because a few huge bodies raise the first mean.
  for (let trims = 0; trims < 2 && sizes.max > sizes.mean * SIZE_SPREAD; trims++) {
    sizes = measureSizes(grid, above, sizes.mean * SIZE_SPREAD);
  }
  return sizes;
}

function measureSizes(grid: BodyGrid, above: number, upTo: number): Sizes {
  const { reach } = grid.bodies;
  let count = 0;
  let sum = 0;
  let max = 0;
  for (let body = 0; body < grid.count; body++) {
    const size = reach[body];
    if (size <= above || size > upTo) continue;
    count++;
    sum += size;
    if (size > max) max = size;
  }
  return { count, mean: sum / count, max };
}

function findBuckets({ count, bodies: { x, y, reach }, sort: { keys } }: BodyGrid, level: Level, above: number): void {
  const { maxReach, cellsPerPixel, firstBucket, bucketCount, bucketsPerRow } = level;
  for (let body = 0; body < count; body++) {
    if (reach[body] <= above || reach[body] > maxReach) continue;
    const column = Math.floor(x[body] * cellsPerPixel) | 0;
    const row = Math.floor(y[body] * cellsPerPixel) | 0;
    keys[body] = firstBucket + ((Math.imul(row, bucketsPerRow) + column) & (bucketCount - 1));
  }
}

function copyInOrder({ bodies, spare, sort: { keys, order }, buckets, count }: BodyGrid): void {
  const { entities, x, y, reach } = bodies;
  const { entities: toEntities, x: toX, y: toY, reach: toReach } = spare;
  for (let body = 0; body < count; body++) {
    const source = order[body];
    buckets[body] = keys[source];
    toEntities[body] = entities[source];
    toX[body] = x[source];
    toY[body] = y[source];
    toReach[body] = reach[source];
  }
}
