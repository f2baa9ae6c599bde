import { lowestBit } from './store.ts';

/** Ascending ids as the edges of their unbroken stretches: start, end, start, end... Each end is exclusive. */
export type Runs = Uint32Array;

export function findRuns(bits: Int32Array, end: number): Runs {
  const edges: number[] = [];
  let carry = 0;
  for (let word = 0; word <= end >> 5; word++) {
    const here = word < bits.length ? bits[word] : 0;
    for (let rest = here ^ ((here << 1) | carry); rest; rest &= rest - 1) edges.push(word * 32 + lowestBit(rest));
    carry = here >>> 31;
  }
  return new Uint32Array(edges);
}
