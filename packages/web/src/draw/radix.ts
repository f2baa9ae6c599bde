// An exact, stable sort of ids by height. A radix sort orders them by their rounded heights, or keys, and the few runs
// that rounded alike and are still out of order are then sorted again.

/** What a sort by height works on. `ids` are sorted in place. */
export interface Sorting {
  readonly ids: Uint32Array;
  /** Indexed by id. */
  readonly heights: Float32Array;
  /** The key of each of the `ids`, before they are sorted. */
  readonly keys: Int32Array;
  /** Working memory, which is free between sorts. */
  readonly packed: Int32Array;
  /** How many bits of a word an id leaves for a digit. */
  readonly maxDigitBits: number;
  /** The steps of the radix sort. Called from a list, none is inlined, which saves 5% of a sorted frame. */
  readonly passes: readonly ((start: number, end: number, digitBits: number) => void)[];
  /** The first index after `from` whose height is less than the one before it, or `end`. */
  readonly findDescent: (from: number, end: number) => number;
}

/** A key is the whole part of `(height - lowest) * scale`, and has two digits of `digitBits`. */
export interface Rounding {
  readonly lowest: number;
  readonly scale: number;
  readonly digitBits: number;
}

const MAX_DIGIT_BITS = 11;
/** Where the counts of the high digit begin. Those of the low digit come first. */
const HIGH = 1 << MAX_DIGIT_BITS;
/** Up to this many ids, an insertion sort is quicker. */
const FEW = 24;

const bitsFor = (value: number): number => 32 - Math.clz32(value);

/** Makes room to sort ids below `room`. Each pass is a closure: V8 compiles it for these very arrays, which halves its time. */
export function createSorting(room: number): Sorting {
  const ids = new Uint32Array(room);
  const heights = new Float32Array(room);
  const keys = new Int32Array(room);
  const packed = new Int32Array(room);
  const starts = new Int32Array(2 * HIGH);
  const maxDigitBits = Math.min(MAX_DIGIT_BITS, 32 - bitsFor(room));
  const idBits = 32 - maxDigitBits;

  function clearCounts(_start: number, _end: number, digitBits: number): void {
    starts.fill(0, 0, 1 << digitBits).fill(0, HIGH, HIGH + (1 << digitBits));
  }

  function countDigits(start: number, end: number, digitBits: number): void {
    const lowMask = (1 << digitBits) - 1;
    for (let i = start; i < end; i++) {
      const key = keys[i];
      starts[key & lowMask]++;
      starts[HIGH | (key >> digitBits)]++;
    }
  }

  function findStarts(start: number, _end: number, digitBits: number): void {
    accumulate(starts, 0, 1 << digitBits, start);
    accumulate(starts, HIGH, 1 << digitBits, start);
  }

  /** The high digit travels in the same word as its id, which halves the scattered writes. */
  function orderByLowDigit(start: number, end: number, digitBits: number): void {
    const lowMask = (1 << digitBits) - 1;
    for (let i = start; i < end; i++) {
      const key = keys[i];
      const word = ((key >> digitBits) << idBits) | ids[i];
      packed[starts[key & lowMask]++] = word;
    }
  }

  function orderByHighDigit(start: number, end: number): void {
    for (let i = start; i < end; i++) {
      const word = packed[i];
      ids[starts[HIGH | (word >>> idBits)]++] = word & ((1 << idBits) - 1);
    }
  }

  function findDescent(from: number, end: number): number {
    let last = -Infinity;
    for (let i = from; i < end; i++) {
      const height = heights[ids[i]];
      if (height < last) return i;
      last = height;
    }
    return end;
  }

  const passes = [clearCounts, countDigits, findStarts, orderByLowDigit, orderByHighDigit];
  return { ids, heights, keys, packed, maxDigitBits, passes, findDescent };
}

/** Turns the sizes of some buckets into where each starts. */
function accumulate(starts: Int32Array, from: number, buckets: number, first: number): void {
  for (let bucket = from, total = first; bucket < from + buckets; bucket++) {
    const size = starts[bucket];
    starts[bucket] = total;
    total += size;
  }
}

function insertionSort({ ids, heights }: Sorting, start: number, end: number): void {
  for (let i = start + 1; i < end; i++) {
    const id = ids[i];
    let to = i;
    for (; to > start && heights[ids[to - 1]] > heights[id]; to--) ids[to] = ids[to - 1];
    ids[to] = id;
  }
}

/** Chooses some 30 keys for each id, so that few ids share one. A wrong `count` costs only time. */
export function chooseRounding({ maxDigitBits }: Sorting, count: number, lowest: number, highest: number): Rounding {
  const digitBits = Math.min((bitsFor(count) + 5) >> 1, maxDigitBits);
  return { lowest, scale: (4 ** digitBits - 1) / (highest - lowest), digitBits };
}

/** Sorts a range of ids that have no keys yet. */
export function sortByHeight(sorting: Sorting, start: number, end: number): void {
  if (end - start <= FEW) {
    insertionSort(sorting, start, end);
    return;
  }
  const { ids, heights, keys } = sorting;
  let lowest = Infinity;
  let highest = -Infinity;
  for (let i = start; i < end; i++) {
    lowest = Math.min(lowest, heights[ids[i]]);
    highest = Math.max(highest, heights[ids[i]]);
  }
  if (!(lowest < highest)) return;
  const rounding = chooseRounding(sorting, end - start, lowest, highest);
  for (let i = start; i < end; i++) keys[i] = (heights[ids[i]] - lowest) * rounding.scale;
  sortKeyed(sorting, start, end, rounding);
}

/** Sorts a range of ids whose keys were made with the given rounding. */
export function sortKeyed(sorting: Sorting, start: number, end: number, { lowest, scale, digitBits }: Rounding): void {
  const { ids, heights, findDescent } = sorting;
  const keyAt = (index: number): number => ((heights[ids[index]] - lowest) * scale) | 0;
  for (const pass of sorting.passes) pass(start, end, digitBits);
  for (let i = findDescent(start, end); i < end; i = findDescent(i, end)) {
    const key = keyAt(i);
    let runStart = i - 1;
    while (runStart > start && keyAt(runStart - 1) === key) runStart--;
    while (i < end && keyAt(i) === key) i++;
    sortByHeight(sorting, runStart, i);
  }
}
