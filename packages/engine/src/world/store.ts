import { type Bitset, wordsFor } from './bitset.ts';
import type { Column, Component, Entity } from './component.ts';
import { ARRAYS, type FieldType } from './fields.ts';
import { type Part, valueAt } from './part.ts';

/** One field of a component, in one simulation. */
export interface Field {
  readonly name: string;
  readonly type: FieldType;
  readonly column: Column;
  /** The size of one value. */
  readonly bytes: number;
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
  /** Where `bits` starts in the world's `bitsets`. */
  readonly firstWord: number;
  /** The column of bitECS's masks that has this component's bit, and that bit. `createEcs` gives them; `Alive` has 1. */
  masks: Int32Array;
  maskBit: number;
  readonly fields: readonly Field[];
  /** The first two of those again. Most components have no more, and a spawn reaches these sooner than the list. */
  readonly firstField: Field | undefined;
  readonly secondField: Field | undefined;
  /** The same columns by name, as `world.columns` gives them. */
  readonly columns: Record<string, Column>;
}

/** `length` is that of each column: one more than the highest id. */
export function createStore(component: Component, index: number, length: number, bitsets: Bitset): ComponentStore {
  const words = wordsFor(length);
  const firstWord = (index + 1) * words;
  const fields = Object.entries(component.schema).map(([name, type]): Field => {
    const defaultValue = component.defaults[name] ?? 0;
    const column = createColumn(type, length, defaultValue);
    return {
      name,
      type,
      column,
      bytes: column.BYTES_PER_ELEMENT,
      defaultValue,
      previous: undefined,
      copied: column,
    };
  });
  return {
    component,
    index,
    bits: bitsets.subarray(firstWord, firstWord + words),
    firstWord,
    masks: new Int32Array(),
    maskBit: 1,
    fields,
    firstField: fields[0],
    secondField: fields[1],
    columns: nameColumns(component, fields),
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

export function createColumn<F extends FieldType>(type: F, length: number, defaultValue = 0): Column<F> {
  lastStart = (lastStart + STAGGER) % STAGGER_CYCLE;
  const column = new ARRAYS[type](lastStart + length).subarray(lastStart);
  // The system commits memory only once it is written, so the unused end of a column of zeros is free.
  return (defaultValue ? column.fill(defaultValue) : column) as Column<F>;
}

// V8 compiles a quick access for a line that meets up to four types of array, and a slow one for a line that meets more.
// There are eight types, so the narrow and the wide each get a line of their own. `| 0` keeps a minifier from joining them.

export function writeValue({ column, bytes }: Field, entity: Entity, value: number): void {
  if (bytes >= 4) column[entity] = value;
  else column[entity] = value | 0;
}

function readValue({ column, bytes }: Field, entity: Entity): number {
  return bytes >= 4 ? column[entity] : column[entity] | 0;
}

/** Writes a value, or the default, that views do not interpolate to. */
function replaceValue(field: Field, entity: Entity, value = field.defaultValue): void {
  writeValue(field, entity, value);
  if (field.previous !== undefined) field.previous[entity] = value;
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
export function replaceValues(store: ComponentStore, entity: Entity, part: Part): void {
  const { firstField, secondField } = store;
  if (firstField === undefined) return;
  replaceValue(firstField, entity, part.first);
  if (secondField === undefined) return;
  replaceValue(secondField, entity, part.second);
  const { fields } = store;
  for (let index = 2; index < fields.length; index++) replaceValue(fields[index], entity, part.all?.[index]);
}

/** Gives the first `count` entities their defaults. One column at a time, the processor can wait for many writes at once. */
export function resetValues({ fields }: ComponentStore, entities: Int32Array, count: number): void {
  for (const { column, bytes, previous, defaultValue } of fields) {
    if (bytes >= 4) fillWide(column, entities, count, defaultValue);
    else for (let at = 0; at < count; at++) column[entities[at]] = defaultValue | 0;
    if (previous) fillWide(previous, entities, count, defaultValue);
  }
}

function fillWide(column: Column, entities: Int32Array, count: number, value: number): void {
  for (let at = 0; at < count; at++) column[entities[at]] = value;
}

/** Takes back what was written for an id that is not in use. */
export function wipe({ bits, fields }: ComponentStore, entity: Entity): void {
  bits[entity >> 5] &= ~(1 << entity);
  for (const field of fields) replaceValue(field, entity);
}

/** Writes only what the part gives. */
export function updateValues({ fields }: ComponentStore, entity: Entity, part: Part): void {
  const { keptBits } = part;
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index];
    const value = valueAt(part, index);
    if (value === undefined) continue;
    writeValue(field, entity, keptBits ? (readValue(field, entity) & keptBits) | (value & ~keptBits) : value);
  }
}

/** A copy of one entity's values, by name. */
export function readValues({ fields }: ComponentStore, entity: Entity): Record<string, number> {
  const values: Record<string, number> = {};
  for (let index = 0; index < fields.length; index++) values[fields[index].name] = readValue(fields[index], entity);
  return values;
}
