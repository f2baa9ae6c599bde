import { lerp } from './range.ts';

/** Stirs a word, so that each bit of it affects every bit of the result: MurmurHash3's finaliser. */
function stir(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** The random height, from 0 up to 1, at one point of the lattice. */
const heightAt = (column: number, row: number, key: number): number =>
  (stir(stir(key ^ column) + row) >>> 0) / 0x100000000;

/** Eases from 0 to 1, flat at both ends, so that the cells meet without a crease. */
const smooth = (t: number): number => t * t * (3 - 2 * t);

/**
 * Smooth value noise from 0 to 1, for hills, clouds and wandering. It has about one bump for each whole number, so divide
 * a position by the size that you want. The same arguments always give the same result; `seed` is a whole number.
 *
 * @example const groundRow = 20 + Math.round(noise(column / 16, 0, world.seed) * 8);
 */
export function noise(x: number, y = 0, seed = 0): number {
  const key = stir(stir(seed / 0x100000000 + 1) ^ seed);
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smooth(x - column);
  const top = lerp(heightAt(column, row, key), heightAt(column + 1, row, key), across);
  const bottom = lerp(heightAt(column, row + 1, key), heightAt(column + 1, row + 1, key), across);
  return lerp(top, bottom, smooth(y - row));
}
