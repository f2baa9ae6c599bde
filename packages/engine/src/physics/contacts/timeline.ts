import type { Entity } from '../../world/component.ts';
import type { Contact } from './narrow-phase.ts';

/** A key holds a time, in steps of one over this, above a pair's number: 53 bits, all exact in a double. */
const TIME_STEPS = 0x100000;
const PAIR_LIMIT = 0x100000000;

/** Puts contacts in order of time; those at one time stay in the order in which they came. */
export interface Timeline {
  clear(): void;
  add(contact: Contact): void;
  play(visit: (a: Entity, b: Entity) => void): void;
}

export function createTimeline(): Timeline {
  let keys = new Float64Array(16);
  let pairs = new Int32Array(32);
  let count = 0;
  const grow = (): void => {
    const old = { keys, pairs };
    keys = new Float64Array(count * 2);
    pairs = new Int32Array(count * 4);
    keys.set(old.keys);
    pairs.set(old.pairs);
  };
  return {
    clear() {
      count = 0;
    },
    add({ a, b, time }) {
      if (count === keys.length) grow();
      keys[count] = Math.floor(time * TIME_STEPS) * PAIR_LIMIT + count;
      pairs[count * 2] = a;
      pairs[count * 2 + 1] = b;
      count++;
    },
    play(visit) {
      keys.subarray(0, count).sort();
      for (let i = 0; i < count; i++) {
        const pair = keys[i] >>> 0;
        visit(pairs[pair * 2], pairs[pair * 2 + 1]);
      }
    },
  };
}
