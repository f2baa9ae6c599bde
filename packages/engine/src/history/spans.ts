import type { Column } from '../world/component.ts';
import type { Spans } from '../world/spans.ts';

export function countSpans(spans: Spans): number {
  let count = 0;
  for (let at = 0; at < spans.length; at += 2) count += spans[at + 1] - spans[at];
  return count;
}

export function spansToBits(spans: Spans, words: number): Int32Array {
  const bits = new Int32Array(words);
  for (let at = 0; at < spans.length; at += 2) {
    for (let id = spans[at]; id < spans[at + 1]; id++) bits[id >> 5] |= 1 << id;
  }
  return bits;
}

/** Below this length, a loop beats making a subarray. */
const SHORT_SPAN = 24;

/** Copies the spans' values between a column and a packed array without the gaps. */
export function copySpans(spans: Spans, column: Column, packed: Column, direction: 'pack' | 'unpack'): void {
  const isPacking = direction === 'pack';
  const [source, target] = isPacking ? [column, packed] : [packed, column];
  for (let at = 0, count = 0; at < spans.length; at += 2) {
    const length = spans[at + 1] - spans[at];
    const from = isPacking ? spans[at] : count;
    const to = isPacking ? count : spans[at];
    if (length < SHORT_SPAN) for (let i = 0; i < length; i++) target[to + i] = source[from + i];
    else target.set(source.subarray(from, from + length), to);
    count += length;
  }
}
