import type { Bins, Group } from './bins.ts';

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
  const { sortedBounds: ownBounds, sorted: ownEntities } = own;
  const { sortedBounds: bounds, sorted: entities, starts } = other;
  const { width, height, columnsPerPixel, rowsPerPixel, offset, slots, stride } = grid;
  const isSame = seekers === grid;
  const triesAll = lookUpCost(seekers, grid) >= grid.count;
  const last = own.starts[seekers.offset + seekers.slots];
  let length = 0;
  for (let seeker = own.starts[seekers.offset]; seeker < last; seeker++) {
    const left = ownBounds[seeker << 2];
    const top = ownBounds[(seeker << 2) | 1];
    const right = ownBounds[(seeker << 2) | 2];
    const bottom = ownBounds[(seeker << 2) | 3];
    // Within one group a pair is found by its upper body, or in one row by its earlier.
    const firstRow = Math.floor((isSame ? top : top - height) * rowsPerPixel);
    const firstColumn = Math.floor((left - width) * columnsPerPixel);
    const rows = triesAll ? 1 : (Math.floor(bottom * rowsPerPixel) - firstRow + 1) | 0;
    const columns = triesAll ? slots : (Math.floor(right * columnsPerPixel) - firstColumn + 1) | 0;
    for (let step = 0; step < rows; step++) {
      const row = ((firstRow | 0) + step) | 0;
      const earliest = isSame && step === 0 ? seeker + 1 : 0;
      let slot = (Math.imul(row, stride) + (firstColumn | 0)) & (slots - 1);
      // A run of cells that passes the table's end goes on at its start.
      for (let remaining = Math.min(columns, slots); remaining > 0; slot = 0) {
        const run = Math.min(remaining, slots - slot);
        const end = starts[offset + slot + run];
        for (let at = Math.max(starts[offset + slot], earliest); at < end; at++) {
          // One branch in place of four, which would often be mispredicted.
          const touches =
            +(bounds[at << 2] <= right) &
            +(bounds[(at << 2) | 1] <= bottom) &
            +(bounds[(at << 2) | 2] >= left) &
            +(bounds[(at << 2) | 3] >= top);
          if (touches === 0) continue;
          // Many rows share a slot, so a body counts only when found through its own.
          if (!triesAll && (Math.floor(bounds[(at << 2) | 1] * rowsPerPixel) | 0) !== row) continue;
          pairs[length + seat] = ownEntities[seeker];
          pairs[length + 1 - seat] = entities[at];
          length += 2;
          if (length < pairs.length) continue;
          take(length);
          length = 0;
        }
        remaining -= run;
      }
    }
  }
  take(length);
}
