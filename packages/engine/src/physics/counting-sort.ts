import { neverInlined } from '../chunks.ts';

/** With this many keys for each item, it is quicker to fill the gaps between items than to visit every key. */
const SPARSE = 64;

/**
 * A stable counting sort of the first `count` items by their keys, which run from 0 to `keyCount - 1`.
 * Afterwards `ranks` has each item's place in the order, where those with key `k` lie from `starts[k]` up to `starts[k + 1]`.
 *
 * It takes three short loops and leaves the moving to a fourth, and is a third faster for it: a store whose address is still being
 * worked out stalls the loads that follow.
 */
export function rankByKey(sort: CountingSort, count: number, keyCount: number): void {
  if (sort.starts.length <= keyCount) sort.starts = new Int32Array(keyCount * 2 + 1);
  sort.starts.fill(0, 0, keyCount + 1);
  rankWithinKeys(sort, count);
  if (count * SPARSE < keyCount) fillStarts(sort, count, keyCount);
  else addUp(sort.starts, keyCount + 1);
  addStarts(sort, count);
}

/** The memory of a counting sort. */
export interface CountingSort {
  /** Filled by the caller. */
  readonly keys: Int32Array;
  starts: Int32Array;
  /** Each item's place among those with its key, and then in the whole order. */
  readonly ranks: Int32Array;
}

export const createCountingSort = (room: number): CountingSort => ({
  keys: new Int32Array(room),
  starts: new Int32Array(0),
  ranks: new Int32Array(room),
});

const rankWithinKeys = /* @__PURE__ */ neverInlined(({ keys, starts, ranks }: CountingSort, count: number): void => {
  for (let i = 0; i < count; i++) ranks[i] = starts[keys[i] + 1]++;
});

function addUp(counts: Int32Array, length: number): void {
  for (let i = 0, sum = 0; i < length; i++) {
    sum = (sum + counts[i]) | 0;
    counts[i] = sum;
  }
}

function fillStarts({ keys, starts }: CountingSort, count: number, keyCount: number): void {
  const sorted = keys.slice(0, count).sort();
  for (let i = 0; i < count; i++) starts.fill(i + 1, sorted[i] + 1, (i + 1 < count ? sorted[i + 1] : keyCount) + 1);
}

const addStarts = /* @__PURE__ */ neverInlined(({ keys, starts, ranks }: CountingSort, count: number): void => {
  for (let i = 0; i < count; i++) ranks[i] += starts[keys[i]];
});

/** Copies each item's number to its place in the order. */
export function placeIntegers(from: Int32Array, to: Int32Array, ranks: Int32Array, count: number): void {
  for (let i = 0; i < count; i++) to[ranks[i]] = from[i];
}
