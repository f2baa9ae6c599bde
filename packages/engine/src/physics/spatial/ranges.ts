import type { BodyGrid } from './body-grid.ts';
import type { Level } from './levels.ts';

/** An upright box, by its centre and half its size. */
export interface Region {
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** Widens a lookup by more than rounding can take away. */
const SLACK = 1.000001;

/**
 * Adds to `ranges` the first index and the end of each run of a level's bodies that may have their centres within `margin`
 * of a region. No body is in two runs. Far cells share buckets, so the runs may hold other bodies too.
 */
export function findRuns(grid: BodyGrid, level: Level, region: Region, margin: number, ranges: number[]): void {
  const { cellsPerPixel, firstBucket, bucketCount, bucketsPerRow } = level;
  const across = (region.halfWidth + margin) * SLACK;
  const down = (region.halfHeight + margin) * SLACK;
  const left = Math.floor((region.x - across) * cellsPerPixel);
  const top = Math.floor((region.y - down) * cellsPerPixel);
  const columns = Math.floor((region.x + across) * cellsPerPixel) - left + 1;
  const rows = Math.floor((region.y + down) * cellsPerPixel) - top + 1;
  const span = (rows - 1) * bucketsPerRow + columns;
  const corner = Math.imul(top | 0, bucketsPerRow) + (left | 0);
  if (!(span < bucketCount)) ranges.push(grid.sort.starts[firstBucket], grid.sort.starts[firstBucket + bucketCount]);
  else if (columns >= bucketsPerRow) addBuckets(grid, level, corner | 0, span | 0, ranges);
  else
    for (let row = 0; row < rows; row++)
      addBuckets(grid, level, (corner + row * bucketsPerRow) | 0, columns | 0, ranges);
}

/** Adds the bodies of `length` buckets. Past the level's last bucket, they go on at its first. */
export function addBuckets(grid: BodyGrid, level: Level, hash: number, length: number, ranges: number[]): void {
  const { firstBucket, bucketCount } = level;
  const first = hash & (bucketCount - 1);
  const start = grid.sort.starts[firstBucket + first];
  const end = grid.sort.starts[firstBucket + Math.min(first + length, bucketCount)];
  if (start < end) ranges.push(start, end);
  if (first + length > bucketCount) addBuckets(grid, level, 0, first + length - bucketCount, ranges);
}
