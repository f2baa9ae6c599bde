import type { Entity } from '../../world/component.ts';
import type { Contact } from './narrow-phase.ts';

/** Times are told apart to one part in this many of a tick. */
const TIME_STEPS = 0x100000;
const MAX_CONTACTS = 0x100000000;

/** Holds pairs back until all are known, so that they can be visited in order of time. */
export interface ContactQueue {
  count: number;
  /** `time * MAX_CONTACTS + index` for each pair. Sorted as plain numbers, pairs of one time stay in order of arrival. */
  keys: Float64Array;
  /** Three numbers for each pair: its entities, and 1 if they had parted. */
  pairs: Int32Array;
}

export const createContactQueue = (): ContactQueue => ({
  count: 0,
  keys: new Float64Array(16),
  pairs: new Int32Array(48),
});

export function enqueue(queue: ContactQueue, { a, b, time, hasParted }: Contact): void {
  if (queue.count === queue.keys.length) grow(queue);
  const index = queue.count++;
  queue.keys[index] = Math.floor(time * TIME_STEPS) * MAX_CONTACTS + index;
  queue.pairs[3 * index] = a;
  queue.pairs[3 * index + 1] = b;
  queue.pairs[3 * index + 2] = Number(hasParted);
}

function grow(queue: ContactQueue): void {
  const { keys, pairs } = queue;
  queue.keys = new Float64Array(keys.length * 2);
  queue.pairs = new Int32Array(pairs.length * 2);
  queue.keys.set(keys);
  queue.pairs.set(pairs);
}

export function visitEarliestFirst(
  { count, keys, pairs }: ContactQueue,
  visit: (a: Entity, b: Entity, hadParted: boolean) => void,
): void {
  keys.subarray(0, count).sort();
  for (let i = 0; i < count; i++) {
    // The remainder by `MAX_CONTACTS`.
    const index = keys[i] >>> 0;
    visit(pairs[3 * index], pairs[3 * index + 1], pairs[3 * index + 2] === 1);
  }
}
