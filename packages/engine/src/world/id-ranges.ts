import { countBits, lowestBit } from './bitset.ts';

/** Ascending ids as the edges of their unbroken ranges: start, end, start, end... Each end is exclusive. */
export type IdRanges = Uint32Array;

/** A range starts or ends wherever a bit differs from the one before it. This gives those bits of one word. */
function edgesIn(bits: Int32Array, word: number): number {
  const here = word < bits.length ? bits[word] : 0;
  const lastBitBefore = word > 0 ? bits[word - 1] >>> 31 : 0;
  return here ^ ((here << 1) | lastBitBefore);
}

/** The length of what `findRanges` gives. */
export function countEdges(bits: Int32Array, end: number): number {
  let count = 0;
  for (let word = 0; word <= end >> 5; word++) count += countBits(edgesIn(bits, word));
  return count;
}

/** `end` is more than the highest id. The edges are written from the start of `target`, if one is given. */
export function findRanges(
  bits: Int32Array,
  end: number,
  target: IdRanges = new Uint32Array(countEdges(bits, end)),
): IdRanges {
  for (let word = 0, at = 0; word <= end >> 5; word++) {
    for (let rest = edgesIn(bits, word); rest; rest &= rest - 1) target[at++] = word * 32 + lowestBit(rest);
  }
  return target;
}
