/** A 64-bit checksum as two words. It detects accidents, not forgery. */
export type Digest = readonly [number, number];

const mix = (lane: number, word: number): number => {
  const product = Math.imul(lane ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
};

/** Digests bytes whose offset and length are multiples of 4, continuing from an earlier digest if one is given. */
export function digest(bytes: Uint8Array, [first, second]: Digest = [1, 2]): Digest {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  // Four independent lanes keep the processor's multiplier busy.
  let a = first | 0;
  let b = second | 0;
  let c = words.length | 0;
  let d = 0x5bd1e995;
  let at = 0;
  for (const end = words.length - 3; at < end; at += 4) {
    a = mix(a, words[at]);
    b = mix(b, words[at + 1]);
    c = mix(c, words[at + 2]);
    d = mix(d, words[at + 3]);
  }
  for (; at < words.length; at++) a = mix(a, words[at]);
  return [[a, b, c, d].reduce(mix, 1) >>> 0, [d, c, b, a].reduce(mix, 2) >>> 0];
}

export const digestText = (sum: Digest): string => sum.map((word) => word.toString(16).padStart(8, '0')).join('');
