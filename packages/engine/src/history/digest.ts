import { inChunks } from '../chunks.ts';

/** A 64-bit checksum as two words. It detects accidents, not forgery. */
export type Digest = readonly [number, number];

const mix = (lane: number, word: number): number => {
  const product = Math.imul(lane ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
};

/** Four independent lanes keep the processor's multiplier busy. */
function mixBlock(lanes: Int32Array, words: Int32Array, from: number, to: number): void {
  let a = lanes[0];
  let b = lanes[1];
  let c = lanes[2];
  let d = lanes[3];
  for (let at = from; at < to; at += 4) {
    a = mix(a, words[at]);
    b = mix(b, words[at | 1]);
    c = mix(c, words[at | 2]);
    d = mix(d, words[at | 3]);
  }
  lanes[0] = a;
  lanes[1] = b;
  lanes[2] = c;
  lanes[3] = d;
}

/** Digests bytes whose offset and length are multiples of 4, continuing from an earlier digest if one is given. */
export function digest(bytes: Uint8Array, [first, second]: Digest = [1, 2]): Digest {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  const lanes = Int32Array.of(first, second, words.length, 0x5bd1e995);
  const end = words.length & ~3;
  inChunks(0, end, (from, to) => mixBlock(lanes, words, from, to));
  for (let at = end; at < words.length; at++) lanes[0] = mix(lanes[0], words[at]);
  return [lanes.reduce(mix, 1) >>> 0, lanes.reduceRight(mix, 2) >>> 0];
}

export const digestText = (sum: Digest): string => sum.map((word) => word.toString(16).padStart(8, '0')).join('');
