import type { Column } from '../world/component.ts';
import type { Runs } from '../world/runs.ts';

export function countRuns(runs: Runs): number {
  let count = 0;
  for (let at = 0; at < runs.length; at += 2) count += runs[at + 1] - runs[at];
  return count;
}

export function runsToBits(runs: Runs, words: number): Int32Array {
  const bits = new Int32Array(words);
  for (let at = 0; at < runs.length; at += 2) {
    for (let id = runs[at]; id < runs[at + 1]; id++) bits[id >> 5] |= 1 << id;
  }
  return bits;
}

/** Below this length, a loop beats making a subarray. */
const SHORT_RUN = 24;

/** Copies the runs' values between a column and a packed array without the gaps. */
export function copyRuns(runs: Runs, column: Column, packed: Column, direction: 'pack' | 'unpack'): void {
  const isPacking = direction === 'pack';
  const [source, target] = isPacking ? [column, packed] : [packed, column];
  for (let at = 0, count = 0; at < runs.length; at += 2) {
    const length = runs[at + 1] - runs[at];
    const from = isPacking ? runs[at] : count;
    const to = isPacking ? count : runs[at];
    if (length < SHORT_RUN) for (let i = 0; i < length; i++) target[to + i] = source[from + i];
    else target.set(source.subarray(from, from + length), to);
    count += length;
  }
}
