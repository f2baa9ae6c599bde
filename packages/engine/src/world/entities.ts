import { type Bitset, hasBit, lowestBit, wordsFor } from './bitset.ts';
import { type Component, defineComponent, type Entity } from './component.ts';
import { addToIndex, createEcs, type Ecs, MASK_BITS, notifyBitecsQueries, removeFromIndex } from './ecs.ts';
import { ID_LIMIT } from './fields.ts';
import { type ComponentStore, createStore, type Field, replaceValue, toggleMember, writeValue } from './store.ts';

/** Every entity's number in the order of spawning, which tells an entity from a later one with the same id. */
const Alive = /* @__PURE__ */ defineComponent('Alive', { serial: 'u32' });

/** Which entities exist and which components they have: bitECS's world, and the same facts as bitsets. */
export interface Entities {
  readonly ecs: Ecs;
  /** The most entities alive at once. */
  readonly capacity: number;
  /** The length of every column, and so one more than the highest id that there can be. */
  readonly columnLength: number;
  /** Its members are the living entities. */
  readonly alive: ComponentStore;
  /** In the order of the game's components. */
  readonly stores: readonly ComponentStore[];
  /** The fields of all those stores. */
  readonly fields: readonly Field[];
  /** The ids that cannot be given out: 0, which means "no entity", the living, and those despawned in this tick. */
  readonly reserved: Bitset;
  /** No word of `reserved` before this one has a free id. */
  firstFreeWord: number;
  /** One more than the highest reserved id. */
  end: number;
  /** The highest that `end` has been since `clearEntities`. */
  highestEnd: number;
  /** Counts the changes to all bitsets. */
  changes: number;
  /** The stores that have anything in `removed`. */
  readonly storesWithRemovals: ComponentStore[];
}

export function createEntities(components: readonly Component[], capacity: number): Entities {
  // A tick can despawn a full world and fill it again, so there are twice as many ids as entities. The length is rounded
  // up to whole rows of a texture, which a renderer can upload in one call.
  const columnLength = Math.min(((capacity * 2) | 2047) + 1, ID_LIMIT);
  const stores = components.map((component, index) => createStore(component, index, columnLength));
  return {
    ecs: createEcs(stores, columnLength),
    capacity,
    columnLength,
    alive: createStore(Alive, -1, columnLength),
    stores,
    fields: stores.flatMap(({ fields }) => fields),
    reserved: new Int32Array(wordsFor(columnLength)).fill(1, 0, 1),
    firstFreeWord: 0,
    end: 1,
    highestEnd: 1,
    changes: 0,
    storesWithRemovals: [],
  };
}

/** Taking the lowest free id keeps columns dense, and makes the next id depend on nothing but which are in use. */
export function lowestFreeId(entities: Entities): Entity {
  const { reserved, capacity } = entities;
  while (reserved[entities.firstFreeWord] === -1) entities.firstFreeWord++;
  const word = entities.firstFreeWord;
  if (entities.ecs.index.aliveCount < capacity && word < reserved.length) return word * 32 + lowestBit(~reserved[word]);
  const advice = word < reserved.length ? 'Despawn some' : 'Despawned ids are free only after the tick. Spawn fewer';
  throw new RangeError(`The world is full: its capacity is ${capacity} entities. ${advice}, or raise capacity.`);
}

/** Brings a free id to life, with no components. */
export function createEntity(entities: Entities, entity: Entity): void {
  addToIndex(entities.ecs, entity);
  entities.reserved[entity >> 5] |= 1 << entity;
  toggleMember(entities.alive, entity);
  entities.changes++;
  if (entity < entities.end) return;
  entities.end = entity + 1;
  entities.highestEnd = Math.max(entities.highestEnd, entities.end);
}

export function destroyEntity(entities: Entities, entity: Entity): void {
  const { ecs, stores } = entities;
  removeFromIndex(ecs, entity);
  for (let n = 0; n < ecs.masks.length; n++) {
    for (let rest = ecs.masks[n][entity]; rest; rest &= rest - 1) {
      removeMember(entities, stores[n * MASK_BITS + lowestBit(rest)], entity);
    }
    ecs.masks[n][entity] = 0;
  }
  removeMember(entities, entities.alive, entity);
  notifyBitecsQueries(ecs, entity, false);
}

/** The caller then writes the values, and calls `notifyBitecsQueries`. */
export function addComponent(entities: Entities, store: ComponentStore, entity: Entity): void {
  if (hasBit(store.bits, entity)) return;
  entities.changes++;
  store.masks[entity] ^= store.maskBit;
  toggleMember(store, entity);
}

export function removeComponent(entities: Entities, store: ComponentStore, entity: Entity): void {
  if (!hasBit(store.bits, entity)) return;
  store.masks[entity] ^= store.maskBit;
  removeMember(entities, store, entity);
  notifyBitecsQueries(entities.ecs, entity);
}

/** Takes an entity out of a store at once, but leaves its values for `commitRemovals`, since a loop may still read them. */
function removeMember(entities: Entities, store: ComponentStore, entity: Entity): void {
  toggleMember(store, entity);
  entities.changes++;
  if (store.removedCount === 0) entities.storesWithRemovals.push(store);
  store.removed[store.removedCount++] = entity;
}

/** Resets the values of whatever was despawned or removed, and frees the ids. */
export function commitRemovals(entities: Entities): void {
  if (entities.storesWithRemovals.length === 0) return;
  const { storesWithRemovals, reserved, alive } = entities;
  for (let at = 0; at < alive.removedCount; at++) {
    const entity = alive.removed[at];
    reserved[entity >> 5] &= ~(1 << entity);
    entities.firstFreeWord = Math.min(entities.firstFreeWord, entity >> 5);
  }
  for (let store = storesWithRemovals.pop(); store; store = storesWithRemovals.pop()) {
    for (const field of store.fields) resetRemoved(store, field);
    store.removedCount = 0;
  }
  while (!hasBit(reserved, entities.end - 1)) entities.end--;
}

/** One column at a time, so that the processor can wait for many scattered writes at once. */
function resetRemoved({ bits, removed, removedCount }: ComponentStore, field: Field): void {
  for (let at = 0; at < removedCount; at++) {
    // An entity that got the component back keeps its new values.
    if (!hasBit(bits, removed[at])) replaceValue(field, removed[at], field.defaultValue);
  }
}

/** `health[world.deref(target)]--` writes to index 0 once the target is gone. No snapshot holds that, so it must not last. */
export function resetIndexZero({ fields }: Entities): void {
  for (let at = 0; at < fields.length; at++) writeValue(fields[at], 0, fields[at].defaultValue);
}

/** For a restart: destroys every entity, and resets every value, even one that was written for an entity without the component. */
export function clearEntities(entities: Entities): void {
  for (let entity = 1; entity < entities.end; entity++) {
    if (hasBit(entities.alive.bits, entity)) destroyEntity(entities, entity);
  }
  commitRemovals(entities);
  for (const { column, defaultValue } of entities.fields) column.fill(defaultValue, 0, entities.highestEnd);
  entities.highestEnd = 1;
}
