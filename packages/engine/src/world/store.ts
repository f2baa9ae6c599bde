import { type Bitset, wordsFor } from './bitset.ts';
import type { Column, Component, Entity, Part } from './component.ts';
import { ARRAYS, type FieldType } from './fields.ts';

/** How many changes a store's log holds. A query that has missed more reads the whole bitset again. A power of two. */
export const LOG_LENGTH = 256;

/** One field of a component, in one simulation. */
export interface Field {
  readonly name: string;
  readonly type: FieldType;
  readonly column: Column;
  /** Whether a value takes four bytes or more. */
  readonly isWide: boolean;
  readonly defaultValue: number;
  /** The values when this tick began. Only the fields that views interpolate have them. */
  previous: Column | undefined;
  /** The start of `column` that was last copied to `previous`. It is kept because a new view costs more than a small copy. */
  copied: Column;
}

/** One simulation's data for one component. Where an entity lacks the component, its columns hold the defaults. */
export interface ComponentStore {
  readonly component: Component;
  /** Its index in the game's list of components. */
  readonly index: number;
  /** The entities that have the component. */
  readonly bits: Bitset;
  /** The column of bitECS's masks that has this component's bit, and that bit. `createEcs` gives them. */
  masks: Int32Array;
  maskBit: number;
  /** Starts with the entities that lost the component in this tick, and whose values are still to be reset. */
  readonly removed: Entity[];
  removedCount: number;
  readonly fields: readonly Field[];
  /** The same columns by name, as `world.columns` gives them. */
  readonly columns: Record<string, Column>;
  /** Counts changes to `bits`. */
  changes: number;
  /** A ring buffer: for each recent change, the index of the word of `bits` that it was in. */
  readonly log: Int32Array;
}

/** `length` is that of each column: one more than the highest id. */
export function createStore(component: Component, index: number, length: number): ComponentStore {
  const fields = Object.entries(component.schema).map(([name, type]): Field => {
    const defaultValue = component.defaults[name] ?? 0;
    const column = createColumn(type, length, defaultValue);
    return {
      name,
      type,
      column,
      isWide: column.BYTES_PER_ELEMENT >= 4,
      defaultValue,
      previous: undefined,
      copied: column,
    };
  });
  return {
    component,
    index,
    bits: new Int32Array(wordsFor(length)),
    masks: new Int32Array(),
    maskBit: 0,
    removed: [],
    removedCount: 0,
    fields,
    columns: nameColumns(component, fields),
    changes: 0,
    log: new Int32Array(LOG_LENGTH),
  };
}

/** The components that some simulation has made a store for. */
const stored = /* @__PURE__ */ new WeakSet<Component>();

/**
 * V8 inlines a getter, and then compiles a system's loop for that very array, which nearly doubles its speed. That takes an
 * object with a shape of its own. A line that meets many shapes is slow, so only a component's first store gets one.
 */
function nameColumns(component: Component, fields: readonly Field[]): Record<string, Column> {
  if (stored.has(component)) return Object.fromEntries(fields.map(({ name, column }) => [name, column]));
  stored.add(component);
  return Object.create(
    {},
    Object.fromEntries(fields.map(({ name, column }) => [name, { get: () => column, enumerable: true }])),
  );
}

/**
 * Large arrays all start at the same place in a page of memory, so a loop over several makes them evict each other from the
 * processor's cache. Each column therefore starts this many values further into its buffer than the last, in a cycle.
 */
const STAGGER = 80;
const STAGGER_CYCLE = 1024;
let lastStart = 0;

export function createColumn(type: FieldType, length: number, defaultValue: number): Column {
  lastStart = (lastStart + STAGGER) % STAGGER_CYCLE;
  const column = new ARRAYS[type](lastStart + length).subarray(lastStart);
  // The system commits memory only once it is written, so the unused end of a column of zeros is free.
  return defaultValue ? column.fill(defaultValue) : column;
}

/** Sets an entity's bit if it is clear, or clears it if it is set, and logs the change for queries. */
export function toggleMember(store: ComponentStore, entity: Entity): void {
  store.bits[entity >> 5] ^= 1 << entity;
  store.log[store.changes++ & (LOG_LENGTH - 1)] = entity >> 5;
}

// V8 compiles a quick access for a line that meets up to four types of array, and a slow one for a line that meets more.
// There are eight types, so the narrow and the wide each get a line of their own. `| 0` keeps a minifier from joining them.

export function writeValue({ column, isWide }: Field, entity: Entity, value: number): void {
  if (isWide) column[entity] = value;
  else column[entity] = value | 0;
}

function readValue({ column, isWide }: Field, entity: Entity): number {
  return isWide ? column[entity] : column[entity] | 0;
}

/** Writes a value that views do not interpolate to. */
export function replaceValue(field: Field, entity: Entity, value: number): void {
  writeValue(field, entity, value);
  if (field.previous) field.previous[entity] = value;
}

/** Copies the values of the ids below `end` to `previous`. */
export function copyToPrevious(fields: readonly Field[], end: number): void {
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at];
    if (field.copied.length !== end) field.copied = field.column.subarray(0, end);
    field.previous?.set(field.copied);
  }
}

/** Replaces every field, with its default where the part gives none. */
export function replaceValues({ fields }: ComponentStore, entity: Entity, { values }: Part): void {
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index];
    const value = values[index];
    replaceValue(field, entity, Number.isNaN(value) ? field.defaultValue : value);
  }
}

/** Writes only what the part gives. */
export function updateValues({ fields }: ComponentStore, entity: Entity, { values, keptBits }: Part): void {
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index];
    const value = values[index];
    if (Number.isNaN(value)) continue;
    writeValue(field, entity, keptBits ? (readValue(field, entity) & keptBits) | (value & ~keptBits) : value);
  }
}

/** A copy of one entity's values, by name. */
export function readValues({ fields }: ComponentStore, entity: Entity): Record<string, number> {
  const values: Record<string, number> = {};
  for (let index = 0; index < fields.length; index++) values[fields[index].name] = readValue(fields[index], entity);
  return values;
}
