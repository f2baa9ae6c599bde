// One pass of position-based collision over a sorted copy of a crowd. Stored replays depend on its arithmetic and order.
import { addShape, isInside, type Pair, setShape } from '../contacts/narrow-phase.ts';
import type { Shapes } from '../contacts/shapes.ts';
import { BODY, type BodyGrid, ENTITY, type Level, REACH, X, Y } from './body-grid.ts';
import { addBuckets, findRanges } from './ranges.ts';

/** The working memory of a `separating` system. */
export interface Crowd {
  readonly grid: BodyGrid;
  readonly shapes: Shapes;
  readonly pair: Pair;
  /** The `Mass` column, or null while all weigh the same. */
  masses: Float32Array | null;
  /** The bodies that overlap the one being pushed, as offsets in `grid.bodies`. */
  readonly overlapping: Int32Array;
  tick: number;
}

/** In a heap, a body tries only this many of a run of neighbours on one tick, so the work never grows with the square. */
const MAX_TRIED = 48;
/** Bodies on the very same spot part as if they were this many pixels apart. */
const NUDGE = 1 / 1024;

/** Pushes every overlapping pair apart, within each level and then between it and the levels of smaller bodies. */
export function pushApart(crowd: Crowd): void {
  const { levels } = crowd.grid;
  for (let i = 0; i < levels.length; i++) {
    pushWithinLevel(crowd, levels[i]);
    for (let smaller = 0; smaller < i; smaller++) pushBetweenLevels(crowd, levels[i], levels[smaller]);
  }
}

/** Each body meets those after it in its own cell, the cell to its right and the three below, so each pair comes once. */
function pushWithinLevel(crowd: Crowd, level: Level): void {
  const { grid } = crowd;
  const { bucketStarts, sortedBuckets } = grid;
  const { firstBucket, bucketCount, bucketsPerRow } = level;
  const endBucket = firstBucket + bucketCount;
  for (let body = bucketStarts[firstBucket], end = bucketStarts[endBucket]; body < end; body++) {
    const bucket = sortedBuckets[body];
    const below = firstBucket + ((bucket - firstBucket + bucketsPerRow - 1) & (bucketCount - 1));
    if (bucket + 2 <= endBucket && below + 3 <= endBucket) {
      const beside = findOverlapping(crowd, body, body + 1, bucketStarts[bucket + 2], MAX_TRIED, 0);
      const found = findOverlapping(crowd, body, bucketStarts[below], bucketStarts[below + 3], MAX_TRIED, beside);
      if (found > 0) pushFrom(crowd, body, found);
    } else {
      // The same cells, where they wrap round the end of the buckets.
      const ranges = [body + 1, bucketStarts[bucket + 1]];
      addBuckets(grid, level, bucket + 1 - firstBucket, 1, ranges);
      addBuckets(grid, level, below - firstBucket, 3, ranges);
      pushFromRanges(crowd, body, ranges, MAX_TRIED);
    }
  }
}

function pushBetweenLevels(crowd: Crowd, larger: Level, smaller: Level): void {
  const { grid } = crowd;
  const { bodies, bucketStarts } = grid;
  const first = bucketStarts[larger.firstBucket];
  const end = bucketStarts[larger.firstBucket + larger.bucketCount];
  // A few giants can afford to try everything under them.
  const maxTried = Math.max(MAX_TRIED, Math.ceil(grid.count / (end - first)));
  for (let body = first; body < end; body++) {
    const at = body * BODY;
    const reach = bodies[at + REACH];
    const ranges: number[] = [];
    findRanges(
      grid,
      smaller,
      { x: bodies[at + X], y: bodies[at + Y], halfWidth: reach, halfHeight: reach },
      smaller.maxReach,
      ranges,
    );
    pushFromRanges(crowd, body, ranges, maxTried);
  }
}

function pushFromRanges(crowd: Crowd, body: number, ranges: readonly number[], maxTried: number): void {
  let found = 0;
  for (let i = 0; i < ranges.length; i += 2)
    found = findOverlapping(crowd, body, ranges[i], ranges[i + 1], maxTried, found);
  pushFrom(crowd, body, found);
}

/** Adds the bodies from `first` up to `end` whose bounding circles overlap this body's to the `found` so far. */
function findOverlapping(
  crowd: Crowd,
  body: number,
  first: number,
  end: number,
  maxTried: number,
  found: number,
): number {
  const { overlapping } = crowd;
  const { bodies } = crowd.grid;
  const x = bodies[body * BODY + X];
  const y = bodies[body * BODY + Y];
  const reach = bodies[body * BODY + REACH];
  let step = 1;
  if (end - first > maxTried) {
    // Every so-manyth, and others on the next tick.
    step = Math.ceil((end - first) / maxTried) | 0;
    first += (body + crowd.tick) % step;
  }
  for (let other = first; other < end; other += step) {
    const at = other * BODY;
    const dx = bodies[at + X] - x;
    const dy = bodies[at + Y] - y;
    const touching = bodies[at + REACH] + reach;
    // Always written, and kept only if it counts: a branch here would be mispredicted for one body in three.
    overlapping[found] = at;
    found += Number(dx * dx + dy * dy < touching * touching);
  }
  return found;
}

/**
 * Shares each overlap between the body and its neighbour, the lighter moving more. The body itself moves once, at the
 * end, so that the processor can work on several neighbours at a time.
 */
function pushFrom(crowd: Crowd, body: number, found: number): void {
  const { overlapping, masses, pair, shapes } = crowd;
  const { bodies, hasBoxes } = crowd.grid;
  const own = body * BODY;
  const x = bodies[own + X];
  const y = bodies[own + Y];
  const reach = bodies[own + REACH];
  const entity = bodies[own + ENTITY] | 0;
  let ownX = x;
  let ownY = y;
  for (let i = 0; i < found; i++) {
    const at = overlapping[i];
    let dx = bodies[at + X] - x;
    let dy = bodies[at + Y] - y;
    if (dx === 0 && dy === 0) {
      // Any direction will do, if it differs from pair to pair.
      const scrambled = Math.imul(Math.imul(entity, 0x9e3779b1) ^ bodies[at + ENTITY], 0x85ebca6b);
      dx = (((scrambled >> 24) + 0.5) / 128) * NUDGE;
      dy = ((((scrambled << 8) >> 24) + 0.5) / 128) * NUDGE;
    }
    // From here on, `dx` and `dy` become the move that would just part them.
    if (hasBoxes) {
      pair.dx = dx;
      pair.dy = dy;
      if (!setShape(pair, shapes, entity) || !addShape(pair, shapes, bodies[at + ENTITY] | 0) || !isInside(pair))
        continue;
      dx = pair.normalX * pair.depth;
      dy = pair.normalY * pair.depth;
    } else {
      const stretch = (bodies[at + REACH] + reach) / Math.sqrt(dx * dx + dy * dy) - 1;
      dx *= stretch;
      dy *= stretch;
    }
    const share = masses === null ? 0.5 : masses[entity] / (masses[entity] + masses[bodies[at + ENTITY] | 0]);
    bodies[at + X] += dx * share;
    bodies[at + Y] += dy * share;
    ownX -= dx * (1 - share);
    ownY -= dy * (1 - share);
  }
  bodies[own + X] = ownX;
  bodies[own + Y] = ownY;
}
