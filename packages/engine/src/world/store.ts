import { ARRAYS, type Column, type Component, type Entity } from './component.ts';

/** A query that is up to this many changes behind a store looks only at where they were. A power of two. */
export const RECENT = 256;

/** One field of a component, in one simulation. */
export interface Field {
  readonly name: string;
  readonly column: Column;
  /** The default value. */
  readonly fallback: number;
  /** The values when this tick began. Only the fields that views interpolate have them. */
  previous: Column | undefined;
}

/** One simulation's data for one component. Where an entity lacks the component, its columns hold the defaults. */
export interface Store {
  readonly component: Component;
  /** Its place in the game's list of components. */
  readonly place: number;
  /** One bit per entity that has the component. */
  readonly bits: Int32Array<ArrayBuffer>;
  /** One bit per entity that has lost the component, and whose values are still to be wiped. */
  readonly stale: Int32Array;
  /** The words of `stale` that have bits set. */
  staleWords: number[];
  readonly columns: Record<string, Column>;
  readonly fields: readonly Field[];
  /** Counts changes to `bits`. */
  changes: number;
  /** A ring of the words of `bits` that those changes were in. */
  readonly recent: Int32Array;
}

/** Room for every id, rounded up to whole rows of a texture, which a renderer can upload in one call. */
export const columnLength = (capacity: number): number => (capacity | 2047) + 1;

export function createStore(component: Component, place: number, capacity: number): Store {
  const columns: Record<string, Column> = {};
  const fields = Object.entries(component.schema).map(([name, type]) => {
    const fallback = component.defaults[name] ?? 0;
    const column = new ARRAYS[type](columnLength(capacity));
    // Memory that is never written is never committed, so spare capacity is free.
    columns[name] = fallback ? column.fill(fallback) : column;
    return { name, column, fallback, previous: undefined };
  });
  const bits = new Int32Array((capacity >> 5) + 1);
  return {
    component,
    place,
    bits,
    stale: bits.slice(),
    staleWords: [],
    columns,
    fields,
    changes: 0,
    recent: new Int32Array(RECENT),
  };
}

export const hasBit = (bits: Int32Array, entity: Entity): boolean => (bits[entity >> 5] & (1 << entity)) !== 0;

export function flipMember(store: Store, entity: Entity): void {
  store.bits[entity >> 5] ^= 1 << entity;
  store.recent[store.changes++ & (RECENT - 1)] = entity >> 5;
}

export function writeFields(store: Store, entity: Entity, values: Readonly<Record<string, number | undefined>>): void {
  for (const { name, column, fallback, previous } of store.fields) {
    column[entity] = values[name] ?? fallback;
    if (previous) previous[entity] = column[entity];
  }
}

/** The index of the lowest set bit. */
export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
