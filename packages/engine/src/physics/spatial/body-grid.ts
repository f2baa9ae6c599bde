// A hierarchical spatial hash of bodies' centres, for `spatialIndex` and `separating`.
// The order of its bodies decides the results of `separating`, and stored replays depend on those.
import { neverInlined } from '../../chunks.ts';
import { type CountingSort, createCountingSort, rankByKey } from '../counting-sort.ts';
import { type BodyColumns, type BodyList, createBodyColumns } from './body-list.ts';
import { type Level, planLevels } from './levels.ts';

/** Copies of some bodies, sorted by bucket, in memory that is used again. Never game state. */
export interface BodyGrid {
  count: number;
  readonly bodies: BodyColumns;
  hasBoxes: boolean;
  /** From the smallest bodies to the largest. */
  levels: Level[];
  /** Its keys are buckets, so its `starts` say where each bucket's bodies begin. */
  readonly sort: CountingSort;
  /** The bucket of each sorted body. */
  readonly buckets: Int32Array;
}

export const createBodyGrid = (room: number): BodyGrid => ({
  count: 0,
  bodies: createBodyColumns(room),
  hasBoxes: false,
  levels: [],
  sort: createCountingSort(room),
  buckets: new Int32Array(room),
});

/**
 * Fills the grid with a list's bodies, and keeps their order within each bucket. A write to a scattered place costs twice
 * as much as a read from one, so it sorts only the bodies' slots and buckets, and then fetches the rest.
 */
export function sortBodies(grid: BodyGrid, list: BodyList, minCellSize: number): void {
  const { count } = list;
  const { bodies, sort } = grid;
  const [levels, large] = planLevels(list, minCellSize, sort.ranks);
  grid.count = count;
  grid.hasBoxes = list.hasBoxes;
  grid.levels = levels;
  if (count === 0) return;
  findBuckets(list, levels[0], sort.keys);
  if (levels.length > 1) findBucketsOfLarge(list, large, levels, sort.keys);
  const last = levels[levels.length - 1];
  rankByKey(sort, count, last.firstBucket + last.bucketCount);
  placeSlots(grid, list);
  fetchPlaces(grid, list);
  if (list.minReach === list.maxReach) bodies.reach.fill(list.maxReach, 0, count);
  else fetchReaches(grid, list);
  if (list.slots !== list.entities) fetchEntities(grid, list);
}

/** The hash of the cell that holds a place. */
const hashOf = (x: number, y: number, cellsPerPixel: number, bucketsPerRow: number): number =>
  Math.imul(Math.floor(y * cellsPerPixel) | 0, bucketsPerRow) + (Math.floor(x * cellsPerPixel) | 0);

/** Gives every body its bucket in the first level. */
function findBuckets({ count, slots, x, y }: BodyList, level: Level, buckets: Int32Array): void {
  const { cellsPerPixel, bucketsPerRow } = level;
  const lastBucket = level.bucketCount - 1;
  for (let body = 0; body < count; body++) {
    const slot = slots[body];
    buckets[body] = hashOf(x[slot], y[slot], cellsPerPixel, bucketsPerRow) & lastBucket;
  }
}

function findBucketsOfLarge(list: BodyList, large: Int32Array, levels: Level[], buckets: Int32Array): void {
  const { slots, x, y, reach } = list;
  for (let i = 0; i < large.length; i++) {
    const slot = slots[large[i]];
    let level = 0;
    while (reach[slot] > levels[level].maxReach) level++;
    const { cellsPerPixel, bucketsPerRow, firstBucket, bucketCount } = levels[level];
    buckets[large[i]] = firstBucket + (hashOf(x[slot], y[slot], cellsPerPixel, bucketsPerRow) & (bucketCount - 1));
  }
}

// Until `fetchEntities`, the grid's column of entities holds slots.

const placeSlots = /* @__PURE__ */ neverInlined(
  ({ bodies, buckets, sort }: BodyGrid, { count, slots }: BodyList): void => {
    const { entities: sortedSlots } = bodies;
    const { ranks, keys } = sort;
    for (let body = 0; body < count; body++) {
      const rank = ranks[body];
      sortedSlots[rank] = slots[body];
      buckets[rank] = keys[body];
    }
  },
);

const fetchPlaces = /* @__PURE__ */ neverInlined(({ count, bodies }: BodyGrid, { x, y }: BodyList): void => {
  const { entities: slots, x: sortedX, y: sortedY } = bodies;
  for (let body = 0; body < count; body++) {
    const slot = slots[body];
    sortedX[body] = x[slot];
    sortedY[body] = y[slot];
  }
});

function fetchReaches({ count, bodies }: BodyGrid, { reach }: BodyList): void {
  const { entities: slots, reach: sorted } = bodies;
  for (let body = 0; body < count; body++) sorted[body] = reach[slots[body]];
}

function fetchEntities({ count, bodies }: BodyGrid, { entities }: BodyList): void {
  const sorted = bodies.entities;
  for (let body = 0; body < count; body++) sorted[body] = entities[sorted[body]];
}
