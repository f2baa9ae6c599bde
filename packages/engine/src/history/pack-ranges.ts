import type { Column } from '../world/component.ts';
import type { IdRanges } from '../world/id-ranges.ts';

export function countIds(ranges: IdRanges): number {
  let count = 0;
  for (let at = 0; at < ranges.length; at += 2) count += ranges[at + 1] - ranges[at];
  return count;
}

export function rangesToBits(ranges: IdRanges, words: number): Int32Array {
  const bits = new Int32Array(words);
  for (let at = 0; at < ranges.length; at += 2) {
    for (let id = ranges[at]; id < ranges[at + 1]; id++) bits[id >> 5] |= 1 << id;
  }
  return bits;
}

/** For a range shorter than this, a loop beats making a subarray. */
const SHORT_RANGE = 24;

/** Copies the ranges' values between a column and a packed array without the gaps. */
export function copyRanges(ranges: IdRanges, column: Column, packed: Column, direction: 'pack' | 'unpack'): void {
  const isPacking = direction === 'pack';
  const [source, target] = isPacking ? [column, packed] : [packed, column];
  for (let at = 0, count = 0; at < ranges.length; at += 2) {
    const length = ranges[at + 1] - ranges[at];
    const from = isPacking ? ranges[at] : count;
    const to = isPacking ? count : ranges[at];
    if (length < SHORT_RANGE) for (let i = 0; i < length; i++) target[to + i] = source[from + i];
    else target.set(source.subarray(from, from + length), to);
    count += length;
  }
}
