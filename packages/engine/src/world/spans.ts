import { lowestBit } from './store.ts';

/** Ascending ids as the edges of their unbroken spans: start, end, start, end... Each end is exclusive. */
export type Spans = Uint32Array;

export function findSpans(bits: Int32Array, end: number): Spans {
  const edges: number[] = [];
  let carry = 0;
  for (let word = 0; word <= end >> 5; word++) {
    const here = word < bits.length ? bits[word] : 0;
    for (let rest = here ^ ((here << 1) | carry); rest; rest &= rest - 1) edges.push(word * 32 + lowestBit(rest));
    carry = here >>> 31;
  }
  return new Uint32Array(edges);
}
