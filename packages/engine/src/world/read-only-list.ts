// Everyone who asks for a query gets the same array, so nobody may change it. `Object.freeze` would see to that, but V8
// loops over a frozen array three times as slowly. So the usual ways to change an array throw, and the cache looks for
// signs of any other write.
import { hasBit } from './bitset.ts';
import type { Entity } from './component.ts';

function refuseChange(): never {
  throw new TypeError("A query's list cannot be changed. Copy it first: [...world.query(Enemy)].");
}

/** Each costs a fifth of a microsecond for every new list, so the rarer methods are left to `isIntact`. */
const MUTATORS = ['sort', 'pop', 'push'];
const REFUSAL = { value: refuseChange };

export function protect(list: Entity[]): Entity[] {
  for (const method of MUTATORS) Object.defineProperty(list, method, REFUSAL);
  return list;
}

/** How many indexes of a list are looked at, so that asking again for a query costs the same at any size. */
const SAMPLES = 8;

/** Whether a list has its length, and ascending members at its end and at evenly spaced indexes. */
export function isIntact(list: readonly Entity[], { bits, count }: { bits: Int32Array; count: number }): boolean {
  if (list.length !== count) return false;
  const stride = Math.ceil(count / SAMPLES);
  for (let at = 0; at < count; at += stride) if (!isInOrder(list, bits, at)) return false;
  return count < 2 || (isInOrder(list, bits, count - 2) && isInOrder(list, bits, count - 1));
}

const isInOrder = (list: readonly Entity[], bits: Int32Array, at: number): boolean =>
  hasBit(bits, list[at]) && (at === list.length - 1 || list[at] < list[at + 1]);
