import { createRandom } from '@skitter/engine';

export const TYPES = 50;
/** A hundred different pairs of component types. A query sums the first one's value over the entities that have both. */
export const QUERIES = Array.from({ length: 100 }, (_, at) => [at % TYPES, (at + (at < TYPES ? 1 : 7)) % TYPES]);
/** The same changes come round again, and undo themselves, so that a long run is no heavier than a short one. */
const CYCLE_TICKS = 20;

export const valueFor = (slot: number, type: number): number => 1 + ((slot + type) % 7);

/** Which entity has which component, as one byte for each. At first each has a fifth of them. */
export function createMembership(count: number): Uint8Array {
  const random = createRandom(13);
  return new Uint8Array(count * TYPES).map(() => Number(random.range(0, 5) < 1));
}

/** On each tick, one entity in a hundred gains or loses a component. */
export function changeMembership(has: Uint8Array, tick: number, changed: (slot: number, type: number) => void): void {
  const count = has.length / TYPES;
  const changes = count / 100;
  for (let at = (tick % CYCLE_TICKS) * changes, end = at + changes; at < end; at++) {
    const slot = (at * 7919) % count;
    has[slot * TYPES + (at % TYPES)] ^= 1;
    changed(slot, at % TYPES);
  }
}

export function expectedSums(has: Uint8Array): number[] {
  return QUERIES.map(([first, second]) => {
    let sum = 0;
    for (let slot = 0; slot < has.length / TYPES; slot++) {
      if (has[slot * TYPES + first] && has[slot * TYPES + second]) sum += valueFor(slot, first);
    }
    return sum;
  });
}
