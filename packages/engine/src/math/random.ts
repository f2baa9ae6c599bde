import { expectWhole } from '../names.ts';

/** A seeded stream of random numbers. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** From `min` up to, but not including, `max`. */
  range(min: number, max: number): number;
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** True with the given probability. */
  chance(probability: number): boolean;
  /** One of the items, each as likely as the next. */
  pick<T>(items: readonly T[]): T;
  /**
   * Puts an array in a random order, in place, and gives it back. Copy a query's list first.
   *
   * @example const [first, second] = world.random.shuffle([...world.query(Enemy)]);
   */
  shuffle<T>(items: T[]): T[];
  /** Where the stream has got to, as four whole numbers. A snapshot holds them already; a game's own save may want them. */
  getState(): number[];
  /** Continues from what `getState` gave. */
  setState(state: readonly number[]): void;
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
    next,
    range,
    int,
    chance: (probability) => next() < probability,
    pick: (items) => items[int(0, items.length - 1)],
    shuffle(items) {
      // Fisher and Yates's shuffle. Pushing nothing makes a read-only list throw before it is changed.
      for (let last = items.push() - 1; last > 0; last--) {
        const other = int(0, last);
        [items[last], items[other]] = [items[other], items[last]];
      }
      return items;
    },
    getState: () => [words[0], words[1], words[2], words[3]],
    setState(state) {
      for (let at = 0; at < 4; at++) expectWhole(state[at], -0x80000000, 0x7fffffff, 'Each word of a random state');
      words.set(state);
    },
  };
}
