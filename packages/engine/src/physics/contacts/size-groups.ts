// Bodies are grouped by size, and each group gets a spatial hash whose cells fit its largest body. So a huge body among
// tiny ones slows nothing. Every number here decides the order of pairs, and stored replays depend on that order.

/** So few bodies are quicker to try one by one than to look up. */
export const FEW_BODIES = 16;
/** A width or a height falls in one of 16 size classes between these, each four times the last. */
const SMALLEST_PIXELS = 1 / 256;
const LARGEST_PIXELS = 4_194_304;

/**
 * Bodies of about one size, on an endless grid. Each is filed under the cell of its AABB's top left corner, and the cells
 * are hashed into buckets row by row: `(row * bucketsPerRow + column) % bucketCount`.
 */
export interface SizeGroup {
  /** Its place among the groups of both sets. */
  readonly index: number;
  readonly takes: SizeRange;
  count: number;
  /** The size of its largest AABB. */
  width: number;
  height: number;
  /** The radius of the body with the widest AABB, if that is a circle. It only guides a scan, and decides nothing. */
  radius: number;
  columnsPerPixel: number;
  rowsPerPixel: number;
  /** Its share of the buckets. The count is a power of two. */
  firstBucket: number;
  bucketCount: number;
  bucketsPerRow: number;
}

/** The widths and heights that belong in a group: from each minimum up to, but not including, each maximum. */
interface SizeRange {
  readonly minWidth: number;
  readonly maxWidth: number;
  readonly minHeight: number;
  readonly maxHeight: number;
}

export const NO_SIZE: SizeRange = { minWidth: 0, maxWidth: 0, minHeight: 0, maxHeight: 0 };
export const ANY_SIZE: SizeRange = { minWidth: 0, maxWidth: Infinity, minHeight: 0, maxHeight: Infinity };

export const isInRange = (range: SizeRange, width: number, height: number): boolean =>
  width >= range.minWidth && width < range.maxWidth && height >= range.minHeight && height < range.maxHeight;

export function sizeRangeOf(width: number, height: number): SizeRange {
  const [minWidth, maxWidth] = sizeClassOf(width);
  const [minHeight, maxHeight] = sizeClassOf(height);
  return { minWidth, maxWidth, minHeight, maxHeight };
}

function sizeClassOf(pixels: number): [min: number, max: number] {
  let min = 0;
  for (let max = SMALLEST_PIXELS * 4; max <= LARGEST_PIXELS; min = max, max *= 4) if (pixels < max) return [min, max];
  return [min, Infinity];
}

export const createSizeGroup = (index: number, takes: SizeRange): SizeGroup => ({
  index,
  takes,
  count: 0,
  width: SMALLEST_PIXELS,
  height: SMALLEST_PIXELS,
  radius: NaN,
  columnsPerPixel: NaN,
  rowsPerPixel: NaN,
  firstBucket: 0,
  bucketCount: 0,
  bucketsPerRow: 0,
});

/** Gives each group its cells and its buckets, and returns the number of buckets: at most two for each body. */
export function layOutBuckets(groups: readonly SizeGroup[]): number {
  let firstBucket = 0;
  for (const group of groups) {
    // Cells of an odd size, and rows a golden section apart, spread even a lattice or a line over all the buckets.
    group.columnsPerPixel = 0.9871 / group.width;
    group.rowsPerPixel = 0.9871 / group.height;
    group.bucketCount = group.count <= FEW_BODIES ? 1 : 1 << (32 - Math.clz32(group.count));
    group.bucketsPerRow = (Math.floor(group.bucketCount * 0.381966) & ~7) | 3;
    group.firstBucket = firstBucket;
    firstBucket += group.bucketCount;
  }
  return firstBucket;
}

/** About how many bodies could be tried in the time that one body of `askers` takes to look up its neighbours in `group`. */
export function lookupCost(askers: SizeGroup, group: SizeGroup): number {
  const columns = askers.width * group.columnsPerPixel + 2;
  const rows = askers.height * group.rowsPerPixel + 2;
  return rows * (4 + (columns * group.count) / group.bucketCount);
}
