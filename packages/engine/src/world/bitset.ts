import type { Entity } from './component.ts';

/** One bit for each entity id, 32 to a word: id `n` is bit `n & 31` of word `n >> 5`. */
export type Bitset = Int32Array<ArrayBuffer>;

/** How many words hold the ids below `end`. */
export const wordsFor = (end: number): number => (end + 31) >> 5;

// JavaScript takes a shift's distance modulo 32, so `1 << entity` is the entity's bit within its word.
export const hasBit = (bits: Int32Array, entity: Entity): boolean => (bits[entity >> 5] & (1 << entity)) !== 0;

/** The index of a word's lowest set bit. `word &= word - 1` then clears that bit, which is how loops visit them all. */
export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** How many bits of a word are set: the usual population count, which adds neighbouring groups of bits in parallel. */
export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
