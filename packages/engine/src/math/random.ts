import { expectWhole } from '../names.ts';

/** A seeded stream of random numbers. */
export interface Random {
  /** The generator's whole state. */
  readonly words: Int32Array<ArrayBuffer>;
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** From `min` up to, but not including, `max`. */
  range(min: number, max: number): number;
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** True with the given probability. */
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
}

/** A stream (sfc32) for a seed from 0 to 2^53 - 1. Rules use `world.random`; views make their own. */
export function createRandom(seed: number): Random {
  expectWhole(seed, 0, Number.MAX_SAFE_INTEGER, 'The seed');
  const words = Int32Array.of(0x9e3779b9, seed, seed / 0x100000000, 1);
  const next = (): number => {
    const b = words[1];
    const c = words[2];
    const result = (words[0] + b + words[3]++) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + result;
    return (result >>> 0) / 0x100000000;
  };
  const range = (min: number, max: number): number => min + next() * (max - min);
  const int = (min: number, max: number): number => Math.floor(range(min, max + 1));
  // Near seeds start near each other, and the first rounds pull them apart.
  for (let round = 0; round < 15; round++) next();
  return {
    words,
    next,
    range,
    int,
    chance: (probability) => next() < probability,
    pick: (items) => items[int(0, items.length - 1)],
  };
}
