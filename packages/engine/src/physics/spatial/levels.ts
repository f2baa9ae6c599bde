// Which bodies share a level of a grid. Every number here decides the order of the grid's bodies, and so the results of
// `separating`, and stored replays depend on those.
import type { BodyList } from './body-list.ts';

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

/** The reaches of some bodies. */
interface Sizes {
  readonly count: number;
  readonly sum: number;
  readonly max: number;
}

const NO_SIZES: Sizes = { count: 0, sum: 0, max: 0 };

/**
 * Lays out a list's levels, from the smallest bodies to the largest. Also gives the indexes of the bodies that may be too
 * large for the first, in `memory`. In most crowds they are few, so only one loop here goes over the whole list.
 */
export function planLevels(list: BodyList, minCellSize: number, memory: Int32Array): [Level[], large: Int32Array] {
  let small =
    list.minReach === list.maxReach
      ? { count: list.count, sum: list.count * list.maxReach, max: list.maxReach }
      : setLargeAside(list, memory);
  const large = memory.subarray(0, list.count - small.count);
  const levels: Level[] = [];
  for (let above = -1, left = list.count, firstBucket = 0; left > 0; small = NO_SIZES) {
    let sizes = addSizes(small, list, large, above, Infinity);
    // Twice, because a few huge bodies raise the first mean.
    for (let trims = 0; trims < 2 && sizes.max > limitOf(sizes); trims++) {
      sizes = addSizes(small, list, large, above, limitOf(sizes));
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
  return [levels, large];
}

const limitOf = ({ sum, count }: Sizes): number => (sum / count) * SIZE_SPREAD;

/** Measures the bodies that are sure to be in the first level, and lists the others. */
function setLargeAside({ count, slots, reach, minReach }: BodyList, large: Int32Array): Sizes {
  const limit = minReach * SIZE_SPREAD;
  let largeCount = 0;
  let sum = 0;
  let max = 0;
  for (let body = 0; body < count; body++) {
    const size = reach[slots[body]];
    // Every body is written to the list, and only a large one is kept there. A branch would be mispredicted.
    const isLarge = +(size > limit);
    large[largeCount] = body;
    largeCount += isLarge;
    const smallSize = size * (1 - isLarge);
    sum += smallSize;
    if (smallSize > max) max = smallSize;
  }
  return { count: count - largeCount, sum, max };
}

/** Adds to some sizes those of the large bodies that lie in a range. */
function addSizes(sizes: Sizes, { slots, reach }: BodyList, large: Int32Array, above: number, upTo: number): Sizes {
  let { count, sum, max } = sizes;
  for (let i = 0; i < large.length; i++) {
    const size = reach[slots[large[i]]];
    if (size <= above || size > upTo) continue;
    count++;
    sum += size;
    if (size > max) max = size;
  }
  return { count, sum, max };
}
