/** What a sort by height works on. `ids` are sorted in place, and `heights` is indexed by id. */
export interface Sorting {
  readonly ids: Uint32Array;
  readonly heights: Float32Array;
  /** Working memory. */
  readonly keys: Int32Array;
  readonly packed: Int32Array;
  readonly starts: Int32Array;
}

const MAX_DIGIT_BITS = 11;
/** Up to this many ids, an insertion sort is quicker. */
const FEW = 24;

/** Makes room to sort ids that are all below `end`. */
export const createSorting = (end: number): Sorting => ({
  ids: new Uint32Array(end),
  heights: new Float32Array(end),
  keys: new Int32Array(end),
  packed: new Int32Array(end),
  starts: new Int32Array(2 << MAX_DIGIT_BITS),
});

const bitsFor = (value: number): number => 32 - Math.clz32(value);

function insertionSort({ ids, heights }: Sorting, start: number, end: number): void {
  for (let i = start + 1; i < end; i++) {
    const id = ids[i];
    let to = i;
    for (; to > start && heights[ids[to - 1]] > heights[id]; to--) ids[to] = ids[to - 1];
    ids[to] = id;
  }
}

/** Turns the sizes of some buckets into where each starts. */
function accumulate(starts: Int32Array, from: number, buckets: number, first: number): void {
  for (let bucket = from, total = first; bucket < from + buckets; bucket++) {
    const size = starts[bucket];
    starts[bucket] = total;
    total += size;
  }
}

/** A radix sort by the whole number `(height - lowest) * scale`: a counting sort by its low digit, then one by its high digit. */
function sortByKey(
  sorting: Sorting,
  start: number,
  end: number,
  lowest: number,
  scale: number,
  digitBits: number,
): void {
  const { ids, heights, keys, packed, starts } = sorting;
  const digits = 1 << digitBits;
  const idBits = 32 - digitBits;
  starts.fill(0, 0, 2 * digits);
  // The keys have a loop of their own, so that counting never waits for floating-point arithmetic.
  for (let i = start; i < end; i++) keys[i] = (heights[ids[i]] - lowest) * scale;
  for (let i = start; i < end; i++) {
    const key = keys[i];
    starts[key & (digits - 1)]++;
    starts[digits + (key >> digitBits)]++;
  }
  accumulate(starts, 0, digits, start);
  accumulate(starts, digits, digits, start);
  // The high digit travels in the same word as its id, which halves the scattered writes.
  for (let i = start; i < end; i++) {
    const key = keys[i];
    const word = ((key >> digitBits) << idBits) | ids[i];
    packed[starts[key & (digits - 1)]++] = word;
  }
  for (let i = start; i < end; i++) {
    const word = packed[i];
    ids[starts[digits + (word >>> idBits)]++] = word & ((1 << idBits) - 1);
  }
}

/** Sorts a range of ids whose heights are not known to lie within any bounds. */
export function sortByHeight(sorting: Sorting, start: number, end: number): void {
  const { ids, heights } = sorting;
  let lowest = Infinity;
  let highest = -Infinity;
  for (let i = start; i < end; i++) {
    lowest = Math.min(lowest, heights[ids[i]]);
    highest = Math.max(highest, heights[ids[i]]);
  }
  if (lowest < highest) sortWithin(sorting, start, end, lowest, highest);
}

/**
 * Sorts a range of ids exactly by their heights, which lie from `lowest` to `highest`, and keeps the order of those that
 * tie. It sorts by rounded heights first, and then again within the few runs that rounded alike and are still out of order.
 */
export function sortWithin(sorting: Sorting, start: number, end: number, lowest: number, highest: number): void {
  if (end - start <= FEW) {
    insertionSort(sorting, start, end);
    return;
  }
  const { ids, heights } = sorting;
  // Two digits give some 100 keys for each id, so few ids share one.
  const digitBits = Math.min((bitsFor(end - start) + 7) >> 1, MAX_DIGIT_BITS, 32 - bitsFor(ids.length));
  const scale = (4 ** digitBits - 1) / (highest - lowest);
  sortByKey(sorting, start, end, lowest, scale, digitBits);

  for (let i = findDescent(sorting, start, end); i < end; i = findDescent(sorting, i, end)) {
    const key = ((heights[ids[i]] - lowest) * scale) | 0;
    let runStart = i - 1;
    while (runStart > start && (((heights[ids[runStart - 1]] - lowest) * scale) | 0) === key) runStart--;
    while (i < end && (((heights[ids[i]] - lowest) * scale) | 0) === key) i++;
    sortByHeight(sorting, runStart, i);
  }
}

/** The first index after `from` whose height is less than the one before it, or `end`. */
function findDescent({ ids, heights }: Sorting, from: number, end: number): number {
  let last = -Infinity;
  for (let i = from; i < end; i++) {
    const height = heights[ids[i]];
    if (height < last) return i;
    last = height;
  }
  return end;
}
