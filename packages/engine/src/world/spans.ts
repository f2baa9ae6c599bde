import { countBits, lowestBit } from './bitset.ts';

/** Ascending ids as the edges of their unbroken spans: start, end, start, end... Each end is exclusive. */
export type Spans = Uint32Array;

/** A bit for each id at which a span starts or ends. */
const edgesIn = (bits: Int32Array, word: number): number => {
  const here = word < bits.length ? bits[word] : 0;
  return here ^ ((here << 1) | (word ? bits[word - 1] >>> 31 : 0));
};

/** The length of what `findSpans` gives. */
export function countEdges(bits: Int32Array, end: number): number {
  let count = 0;
  for (let word = 0; word <= end >> 5; word++) count += countBits(edgesIn(bits, word));
  return count;
}

/** `end` is more than the highest id. The edges are written from the start of `target`, if one is given. */
export function findSpans(
  bits: Int32Array,
  end: number,
  target: Spans = new Uint32Array(countEdges(bits, end)),
): Spans {
  for (let word = 0, at = 0; word <= end >> 5; word++) {
    for (let rest = edgesIn(bits, word); rest; rest &= rest - 1) target[at++] = word * 32 + lowestBit(rest);
  }
  return target;
}
