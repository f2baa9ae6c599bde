// Everyone who asks for a query gets the same array, so nobody may change it. `Object.freeze` would see to that, but V8
// loops over a frozen array three times as slowly. So the methods that change an array throw, and the cache looks for
// signs of any other write.
import { hasBit } from './bitset.ts';
import type { Entity } from './component.ts';

function refuseChange(): never {
  throw new TypeError("A query's list cannot be changed. Copy it first: [...world.query(Enemy)].");
}

const MUTATORS = ['copyWithin', 'fill', 'pop', 'push', 'reverse', 'shift', 'sort', 'splice', 'unshift'];
const REFUSAL = { value: refuseChange };

export function protect(list: Entity[]): Entity[] {
  for (const method of MUTATORS) Object.defineProperty(list, method, REFUSAL);
  return list;
}

/** How many places of a list are looked at, so that asking again for a query costs the same at any size. */
const SAMPLES = 8;

/** Whether a list has its length, and ascending members at evenly spaced indexes from the last down to the first. */
export function isIntact(list: readonly Entity[], { bits, count }: { bits: Int32Array; count: number }): boolean {
  if (list.length !== count) return false;
  const stride = Math.ceil(count / SAMPLES);
  for (let at = count - 1; at > 0; at -= stride) if (!(hasBit(bits, list[at]) && list[at - 1] < list[at])) return false;
  return count === 0 || (hasBit(bits, list[0]) && !(list[0] >= list[1]));
}
