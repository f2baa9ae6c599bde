// An entity that loses a component keeps its values until the tick ends, since a loop may still read them.
import { hasBit, lowestBit } from './bitset.ts';
import type { Entity } from './component.ts';
import { type ComponentStore, createColumn, resetValues } from './store.ts';

/** What entities have lost in this tick, of the components that share one of bitECS's masks. */
export interface Removals {
  /** By the index of their bit. */
  readonly stores: readonly ComponentStore[];
  /** Starts with `count` entities, each listed once. */
  readonly entities: Int32Array;
  count: number;
  /** By id: the bits that the entity has lost, and `LISTED`. */
  readonly lost: Int32Array;
  /** The bits that any of those entities has lost, and the bits that all have lost for good. */
  lostByAny: number;
  lostByAll: number;
}

/** The one bit that bitECS's masks leave unused. */
const LISTED = 1 << 31;

/** `length` is one more than the highest id. */
export const createRemovals = (stores: readonly ComponentStore[], length: number): Removals => ({
  stores,
  entities: createColumn('i32', length),
  count: 0,
  lost: createColumn('i32', length),
  lostByAny: 0,
  lostByAll: -1,
});

/** Notes that an entity has lost the components in `mask`, and that it cannot get back those in `forGood`. */
export function noteRemoval(removals: Removals, entity: Entity, mask: number, forGood: number): void {
  const { lost } = removals;
  if (lost[entity] === 0) removals.entities[removals.count++] = entity;
  lost[entity] |= mask | LISTED;
  removals.lostByAny |= mask;
  removals.lostByAll &= forGood;
}

/** Gives the defaults to whatever was removed, and empties the list. */
export function resetRemoved(removals: Removals): void {
  const { stores, entities, count, lost } = removals;
  for (let rest = removals.lostByAny; rest; rest &= rest - 1) {
    const store = stores[lowestBit(rest)];
    resetValues(store, entities, removals.lostByAll & store.maskBit ? count : putLosersFirst(removals, store));
  }
  for (let at = 0; at < count; at++) lost[entities[at]] = 0;
  removals.count = removals.lostByAny = 0;
  removals.lostByAll = -1;
}

/** Moves the entities that lost a store's component, and have not got it back, to the start of the list. Counts them. */
function putLosersFirst({ entities, count, lost }: Removals, { bits, maskBit }: ComponentStore): number {
  let losers = 0;
  for (let at = 0; at < count; at++) {
    const entity = entities[at];
    if (!(lost[entity] & maskBit) || hasBit(bits, entity)) continue;
    entities[at] = entities[losers];
    entities[losers++] = entity;
  }
  return losers;
}
