// The last step of the broad phase: the pairs of bodies whose AABBs touch. Stored replays depend on their order.
//
// In plain form it is: for each body, for each row of cells near it, for each body in those cells, if their AABBs touch,
// report them. How many bodies a row holds and which of them touch are matters of chance, so the processor would
// mispredict those branches. Three loops that work in batches, and count where it would branch, are about 8% faster.
import type { Shapes } from './shapes.ts';
import { lookupCost, type SizeGroup } from './size-groups.ts';
import { createSpatialHash, type SpatialHash } from './spatial-hash.ts';

/** Takes a batch of pairs: the first `length` numbers are entities, two by two. */
export type OnCandidates = (pairs: Int32Array, length: number) => void;

/** A batch ends once it has this many bodies to try, so that it stays in the processor's cache. */
const BATCH_SIZE = 1024;

/** Where each number is among the four of an AABB. The first is at a multiple of 4, so `|` adds these. */
const LEFT = 0;
const TOP = 1;
const RIGHT = 2;
const BOTTOM = 3;
/** The same for the four of a run. */
const FIRST = 0;
const END = 1;
const ASKER = 2;
const ROW = 3;

/** The memory that carries one batch from loop to loop. */
interface Batch {
  /** A run is some neighbours in the sorted order, as four numbers: the first, the end, who asks, and their row of cells. */
  readonly runs: Int32Array;
  runsLength: number;
  /** The number of bodies in all the runs. */
  bodyCount: number;
  /** Two numbers for each body that touches its asker: where its run is in `runs`, and the body. */
  hits: Int32Array;
}

/** A spatial hash with its two hottest loops. Each is a closure, because V8 then compiles it for those very arrays. */
export interface BroadPhase {
  readonly hash: SpatialHash;
  readonly batch: Batch;
  readonly listRuns: ReturnType<typeof createRunLister>;
  readonly findHits: ReturnType<typeof createHitFinder>;
}

export function createBroadPhase(capacity: number, shapes: Shapes): BroadPhase {
  const hash = createSpatialHash(capacity, shapes);
  // The last asker of a batch never has more runs than there are bodies.
  const runs = new Int32Array(4 * (BATCH_SIZE + capacity + 1));
  const batch = { runs, runsLength: 0, bodyCount: 0, hits: new Int32Array(4 * BATCH_SIZE) };
  return { hash, batch, listRuns: createRunLister(hash, batch), findHits: createHitFinder(hash, batch) };
}

/** The search between two size groups: each body of `askers` looks for its neighbours in `targets`. */
interface Lookup {
  readonly askers: SizeGroup;
  readonly targets: SizeGroup;
  /** Whether the askers come from the second set, and so are `b` in each pair. */
  readonly isSwapped: boolean;
  /** Whether trying every target is quicker than looking up cells. */
  readonly triesAll: boolean;
}

/** Finds each pair of one body from the first set and one from the second, in that order; or each pair in the only set. */
export function findCandidates(broadPhase: BroadPhase, sets: SizeGroup[][], onCandidates: OnCandidates): void {
  const { hash, batch, listRuns, findHits } = broadPhase;
  const [first, second = first] = sets;
  const { starts } = hash.sort;
  for (let i = 0; i < first.length; i++) {
    for (let j = first === second ? i : 0; j < second.length; j++) {
      const lookup = planLookup(first[i], second[j]);
      const { firstBucket, bucketCount } = lookup.askers;
      for (let asker = starts[firstBucket], end = starts[firstBucket + bucketCount]; asker < end; ) {
        asker = listRuns(lookup, asker, end);
        if (batch.hits.length < 2 * batch.bodyCount) batch.hits = new Int32Array(4 * batch.bodyCount);
        onCandidates(batch.hits, nameHits(hash, batch, lookup, findHits()));
      }
    }
  }
}

/** A few huge bodies look up the many tiny ones under them, and a few tiny ones look up the huge. */
function planLookup(first: SizeGroup, second: SizeGroup): Lookup {
  const isSwapped = searchCost(first, second) > searchCost(second, first);
  const askers = isSwapped ? second : first;
  const targets = isSwapped ? first : second;
  return { askers, targets, isSwapped, triesAll: lookupCost(askers, targets) >= targets.count };
}

const searchCost = (askers: SizeGroup, group: SizeGroup): number =>
  askers.count * Math.min(lookupCost(askers, group), group.count);

/**
 * For each asker in turn, lists the bodies in the cells that could hold the top left corner of an AABB that touches its
 * own. Returns the asker at which the batch was full.
 */
const createRunLister =
  (hash: SpatialHash, batch: Batch) =>
  (lookup: Lookup, firstAsker: number, endAsker: number): number => {
    const { edges } = hash;
    const { starts } = hash.sort;
    const { runs } = batch;
    const { targets, triesAll } = lookup;
    const { width: reachLeft, columnsPerPixel, rowsPerPixel, firstBucket, bucketCount, bucketsPerRow } = targets;
    // Within one group, a pair is found by its upper body, or in one row by its earlier one.
    const isOwnGroup = lookup.askers === targets;
    const reachUp = isOwnGroup ? 0 : targets.height;
    let length = 0;
    let bodyCount = 0;
    let asker = firstAsker;
    for (; asker < endAsker && bodyCount < BATCH_SIZE; asker++) {
      const own = asker << 2;
      // Rows and columns are 32-bit integers that wrap round, so that a body may be any distance away.
      const firstRow = Math.floor((edges[own | TOP] - reachUp) * rowsPerPixel) | 0;
      const lastRow = triesAll ? firstRow : Math.floor(edges[own | BOTTOM] * rowsPerPixel) | 0;
      const firstColumn = Math.floor((edges[own | LEFT] - reachLeft) * columnsPerPixel) | 0;
      const lastColumn = Math.floor(edges[own | RIGHT] * columnsPerPixel) | 0;
      const columns = triesAll ? bucketCount : Math.min((lastColumn - firstColumn + 1) | 0, bucketCount);
      let firstUnpaired = isOwnGroup ? asker + 1 : 0;
      for (let row = firstRow; ((lastRow - row) | 0) >= 0; row = (row + 1) | 0) {
        let bucket = (Math.imul(row, bucketsPerRow) + firstColumn) & (bucketCount - 1);
        // Cells side by side are buckets side by side, so their bodies are one run; or two, if it passes the last bucket.
        for (let remaining = columns; remaining > 0; bucket = 0) {
          const buckets = Math.min(remaining, bucketCount - bucket);
          const start = starts[firstBucket + bucket];
          // `Math.max(start, firstUnpaired)` without a branch.
          const first = start + keepIfLess(firstUnpaired - start, start, firstUnpaired);
          const end = starts[firstBucket + bucket + buckets];
          // Always written, and kept only if it is not empty.
          runs[length | FIRST] = first;
          runs[length | END] = end;
          runs[length | ASKER] = asker;
          runs[length | ROW] = row;
          length += keepIfLess(4, first, end);
          bodyCount += keepIfLess(end - first, first, end);
          remaining -= buckets;
        }
        // Only the asker's own row can repeat a pair.
        firstUnpaired = 0;
      }
    }
    batch.runsLength = length;
    batch.bodyCount = bodyCount;
    return asker;
  };

/** Walks all the runs as one list, and notes each body whose AABB touches its asker's. Returns the length of the notes. */
const createHitFinder = (hash: SpatialHash, batch: Batch) => (): number => {
  const { edges } = hash;
  const { runs, runsLength, hits } = batch;
  let length = 0;
  for (let run = 0, tried = 0; run < runsLength; ) {
    const body = (runs[run | FIRST] + tried) | 0;
    const own = runs[run | ASKER] << 2;
    const other = body << 2;
    const touches =
      +(edges[other | LEFT] <= edges[own | RIGHT]) &
      +(edges[other | TOP] <= edges[own | BOTTOM]) &
      +(edges[other | RIGHT] >= edges[own | LEFT]) &
      +(edges[other | BOTTOM] >= edges[own | TOP]);
    hits[length] = run;
    hits[length | 1] = body;
    length = (length + (touches << 1)) | 0;
    // On to the run's next body or, after its last, to the next run.
    const end = runs[run | END];
    tried = keepIfLess(tried + 1, body + 1, end);
    run = (run + 4 - keepIfLess(4, body + 1, end)) | 0;
  }
  return length;
};

/** Overwrites those notes in `hits` with pairs of entities, and returns their new length. */
function nameHits(hash: SpatialHash, batch: Batch, lookup: Lookup, length: number): number {
  const { entities, edges } = hash;
  const { runs, hits } = batch;
  const { isSwapped, triesAll } = lookup;
  const { rowsPerPixel } = lookup.targets;
  let kept = 0;
  for (let hit = 0; hit < length; hit += 2) {
    const run = hits[hit];
    const body = hits[hit + 1];
    // Many rows share a bucket, so a body counts only when it is found through its own.
    if (!triesAll && (Math.floor(edges[(body << 2) | TOP] * rowsPerPixel) | 0) !== runs[run | ROW]) continue;
    const asker = runs[run | ASKER];
    hits[kept++] = entities[isSwapped ? body : asker];
    hits[kept++] = entities[isSwapped ? asker : body];
  }
  return kept;
}

/** `a < b ? value : 0` for whole numbers, without a branch. The shift gives all ones for a negative number. */
const keepIfLess = (value: number, a: number, b: number): number => value & ((a - b) >> 31);
