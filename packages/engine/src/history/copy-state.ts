import { inspectPlain, isPlain } from './plain-data.ts';

type Container = Record<string, unknown>;

/** A deep copy of a game's plain data, in which an object that was in two places still is. Throws with the path of anything else. */
export const copyState = (state: object): object => copyValue(state, new Map(), state);

function copyValue(value: object, copies: Map<object, object>, root: object): object {
  const known = copies.get(value);
  if (known) return known;
  // This throws, and it alone knows the path.
  if (!isPlain(value)) inspectPlain({ state: root });
  if (Array.isArray(value)) {
    const copy = value.slice();
    copies.set(value, copy);
    for (let at = 0; at < copy.length; at++) if (isObject(copy[at])) copy[at] = copyValue(copy[at], copies, root);
    return copy;
  }
  const copy: Container = { ...value };
  copies.set(value, copy);
  for (const key in copy) {
    const field = copy[key];
    if (isObject(field)) copy[key] = copyValue(field, copies, root);
  }
  return copy;
}

const isObject = (value: unknown): value is object =>
  (typeof value === 'object' && value !== null) || typeof value === 'function';
