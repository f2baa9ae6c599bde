import { type Bins, type Group, RECORD } from './bins.ts';

/** Pairs of entities whose bounds touch. They are handed over a batch at a time, so a crowd needs no more memory. */
export interface Batch {
  readonly pairs: Int32Array;
  /** Takes the first `length` numbers of `pairs`. */
  readonly take: (length: number) => void;
}

/** Finds each pair of one body from `first` and one from `second`, in that order; or, if they are one, each pair in it. */
export function findCandidates(first: Bins, second: Bins, batch: Batch): void {
  for (let i = 0; i < first.groups.length; i++) {
    for (let j = first === second ? i : 0; j < second.groups.length; j++) {
      const a = first.groups[i];
      const b = second.groups[j];
      // A few huge bodies look up the many tiny ones under them; a few tiny ones look up the huge.
      if (a.count * Math.min(lookUpCost(a, b), b.count) <= b.count * Math.min(lookUpCost(b, a), a.count)) {
        join(first, a, second, b, 0, batch);
      } else join(second, b, first, a, 1, batch);
    }
  }
}

/** About how many bodies could be tried in the time that one of `seekers` takes to look up its neighbours in `grid`. */
function lookUpCost(seekers: Group, grid: Group): number {
  const columns = seekers.width * grid.columnsPerPixel + 2;
  const rows = seekers.height * grid.rowsPerPixel + 2;
  return rows * (4 + (columns * grid.count) / grid.slots);
}

/** Pairs each of `seekers` with its neighbours in `grid`. `seat` is the seeker's place in a pair, 0 or 1. */
function join(own: Bins, seekers: Group, other: Bins, grid: Group, seat: number, { pairs, take }: Batch): void {
  const { floats: ownFloats, integers: ownIntegers } = own;
  const { floats, integers, starts } = other;
  const { width, height, columnsPerPixel, rowsPerPixel, offset, slots, stride } = grid;
  const isSame = seekers === grid;
  const triesAll = lookUpCost(seekers, grid) >= grid.count;
  // Many rows share a slot, so a body counts only when found through its own.
  const rowMask = triesAll ? 0 : -1;
  const full = pairs.length;
  const last = own.starts[seekers.offset + seekers.slots];
  let length = 0;
  for (let seeker = own.starts[seekers.offset]; seeker < last; seeker++) {
    const left = ownFloats[seeker * RECORD];
    const top = ownFloats[seeker * RECORD + 1];
    const right = ownFloats[seeker * RECORD + 2];
    const bottom = ownFloats[seeker * RECORD + 3];
    const entity = ownIntegers[seeker * RECORD + 4];
    // Within one group a pair is found by its upper body, or in one row by its earlier.
    const firstRow = Math.floor((isSame ? top : top - height) * rowsPerPixel);
    const firstColumn = Math.floor((left - width) * columnsPerPixel);
    const rows = triesAll ? 1 : (Math.floor(bottom * rowsPerPixel) - firstRow + 1) | 0;
    const columns = triesAll ? slots : (Math.floor(right * columnsPerPixel) - firstColumn + 1) | 0;
    let earliest = isSame ? seeker + 1 : 0;
    for (let step = 0; step < rows; step++) {
      const row = ((firstRow | 0) + step) | 0;
      let slot = (Math.imul(row, stride) + (firstColumn | 0)) & (slots - 1);
      // A run of cells that passes the table's end goes on at its start.
      for (let remaining = Math.min(columns, slots); remaining > 0; slot = 0) {
        const run = Math.min(remaining, slots - slot);
        const end = starts[offset + slot + run] * RECORD;
        for (let at = Math.max(starts[offset + slot], earliest) * RECORD; at < end; at += RECORD) {
          // Every pair is written and only hits are kept: a branch here would be mispredicted half the time.
          pairs[length + seat] = entity;
          pairs[length + 1 - seat] = integers[at + 4];
          const hit =
            +(floats[at] <= right) &
            +(floats[at + 1] <= bottom) &
            +(floats[at + 2] >= left) &
            +(floats[at + 3] >= top) &
            +(((integers[at + 5] ^ row) & rowMask) === 0);
          length += hit << 1;
          if (length === full) {
            take(length);
            length = 0;
          }
        }
        remaining -= run;
      }
      earliest = 0;
    }
  }
  if (length > 0) take(length);
}
