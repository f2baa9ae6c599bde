import { inChunks } from '../../chunks.ts';
import type { Bins } from './bins.ts';
import { type Group, lookUpCost } from './groups.ts';

/** The lengths of the two batches, in numbers. */
const RUNS = 2048;
const PAIRS = 1024;

/** Takes the first `length` numbers of `Candidates.pairs`. */
type Take = (length: number) => void;

/** Pairs of entities whose bounds touch. They are handed over a batch at a time, so a crowd needs no more memory. */
export interface Candidates {
  readonly pairs: Int32Array;
  /** Finds each pair of one body from the first set and one from the second, in that order; or each pair in the only set. */
  find(sets: readonly Group[][], take: Take): void;
}

/**
 * The search is three loops, each of which fills a batch for the next. How many bodies a cell holds, and which of them touch,
 * is a matter of chance, so the loops count with masks where a branch would often be mispredicted.
 */
export function createCandidates({ starts, sorted, sortedBounds: bounds }: Bins): Candidates {
  // A run is a stretch of sorted bodies to try: the first, one past the last, the seeker and the row.
  const arrays = { starts, sorted, bounds, runs: new Int32Array(RUNS), pairs: new Int32Array(PAIRS) };
  /** The group that looks for neighbours, and the one that it looks in. */
  let seekers: Group;
  let grid: Group;
  /** The seeker's place in a pair, 0 or 1. */
  let seat = 0;
  /** Whether trying every body of the grid is quicker than looking any up. */
  let triesAll = false;
  let take: Take;

  const listRuns = (from: number, to: number): void => {
    const { starts, bounds, runs } = arrays;
    const { width, height, columnsPerPixel, rowsPerPixel, offset, slots, stride } = grid;
    const isSame = seekers === grid;
    const isAll = triesAll;
    // Within one group a pair is found by its upper body, or in one row by its earlier.
    const above = isSame ? 0 : height;
    let length = 0;
    for (let seeker = from; seeker < to; seeker++) {
      const firstRow = Math.floor((bounds[(seeker << 2) | 1] - above) * rowsPerPixel) | 0;
      const lastRow = isAll ? firstRow : Math.floor(bounds[(seeker << 2) | 3] * rowsPerPixel) | 0;
      const firstColumn = Math.floor((bounds[seeker << 2] - width) * columnsPerPixel) | 0;
      const lastColumn = Math.floor(bounds[(seeker << 2) | 2] * columnsPerPixel) | 0;
      const columns = isAll ? slots : Math.min((lastColumn - firstColumn + 1) | 0, slots);
      let earliest = isSame ? seeker + 1 : 0;
      for (let row = firstRow; ((lastRow - row) | 0) >= 0; row = (row + 1) | 0) {
        let slot = (Math.imul(row, stride) + firstColumn) & (slots - 1);
        // A run of cells that passes the table's end goes on at its start.
        for (let remaining = columns; remaining > 0; slot = 0) {
          const cells = Math.min(remaining, slots - slot);
          const start = starts[offset + slot];
          const first = start + ((earliest - start) & isLess(start, earliest));
          const end = starts[offset + slot + cells];
          runs[length] = first;
          runs[length | 1] = end;
          runs[length | 2] = seeker;
          runs[length | 3] = row;
          length += 4 & isLess(first, end);
          remaining -= cells;
          if (length < RUNS) continue;
          tryRuns(length);
          length = 0;
        }
        earliest = 0;
      }
    }
    tryRuns(length);
  };

  /** Notes the run and the body wherever the body touches the run's seeker. */
  const tryRuns = (end: number): void => {
    const { bounds, runs, pairs } = arrays;
    let length = 0;
    for (let run = 0, tried = 0; run < end; ) {
      const at = (runs[run] + tried) | 0;
      const seeker = runs[run | 2] << 2;
      const touches =
        +(bounds[at << 2] <= bounds[seeker | 2]) &
        +(bounds[(at << 2) | 1] <= bounds[seeker | 3]) &
        +(bounds[(at << 2) | 2] >= bounds[seeker]) &
        +(bounds[(at << 2) | 3] >= bounds[seeker | 1]);
      pairs[length] = run;
      pairs[length | 1] = at;
      length = (length + (touches << 1)) | 0;
      const goesOn = isLess(at + 1, runs[run | 1]);
      tried = (tried + 1) & goesOn;
      run = (run + (4 & ~goesOn)) | 0;
      if (length < PAIRS) continue;
      namePairs(length);
      length = 0;
    }
    namePairs(length);
  };

  /** Turns those notes into pairs of entities. */
  const namePairs = (end: number): void => {
    const { sorted, bounds, runs, pairs } = arrays;
    const { rowsPerPixel } = grid;
    const isAll = triesAll;
    const own = seat;
    let length = 0;
    for (let note = 0; note < end; note += 2) {
      const run = pairs[note];
      const at = pairs[note | 1];
      // Many rows share a slot, so a body counts only when found through its own.
      if (!isAll && (Math.floor(bounds[(at << 2) | 1] * rowsPerPixel) | 0) !== runs[run | 3]) continue;
      pairs[length | own] = sorted[runs[run | 2]];
      pairs[length | (own ^ 1)] = sorted[at];
      length += 2;
    }
    take(length);
  };

  return {
    pairs: arrays.pairs,
    find([first, second = first], taker) {
      take = taker;
      for (let i = 0; i < first.length; i++) {
        for (let j = first === second ? i : 0; j < second.length; j++) {
          const a = first[i];
          const b = second[j];
          // A few huge bodies look up the many tiny ones under them; a few tiny ones look up the huge.
          seat = a.count * Math.min(lookUpCost(a, b), b.count) <= b.count * Math.min(lookUpCost(b, a), a.count) ? 0 : 1;
          seekers = seat ? b : a;
          grid = seat ? a : b;
          triesAll = lookUpCost(seekers, grid) >= grid.count;
          inChunks(starts[seekers.offset], starts[seekers.offset + seekers.slots], listRuns);
        }
      }
    },
  };
}

/** All ones if `a` is less than `b`, and otherwise 0. */
const isLess = (a: number, b: number): number => (a - b) >> 31;
