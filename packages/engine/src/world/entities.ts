import { type Bitset, hasBit, lowestBit, wordsFor } from './bitset.ts';
import { type ChangeLog, LOG_LENGTH, logChange } from './change-log.ts';
import { type Component, defineComponent, type Entity } from './component.ts';
import { addToIndex, createEcs, type Ecs, MASK_BITS, notifyBitecsQueries, removeFromIndex } from './ecs.ts';
import { ID_LIMIT } from './fields.ts';
import { createRemovals, noteRemoval, type Removals, resetRemoved } from './removals.ts';
import { type ComponentStore, createStore, type Field, writeValue } from './store.ts';

/** Every entity's number in the order of spawning, which tells an entity from a later one with the same id. */
const Alive = /* @__PURE__ */ defineComponent('Alive', { serial: 'u32' });

/** Which entities exist and which components they have: bitECS's world, and the same facts as bitsets. */
export interface Entities extends ChangeLog {
  readonly ecs: Ecs;
  /** The most entities alive at once. */
  readonly capacity: number;
  /** The length of every column, and so one more than the highest id that there can be. */
  readonly columnLength: number;
  /** Its members are the living entities. */
  readonly alive: ComponentStore;
  /** Its one column. */
  readonly serials: Uint32Array;
  /** In the order of the game's components. */
  readonly stores: readonly ComponentStore[];
  /** The bitset of `alive` and then those of `stores`, each `words` long. In one array, several are quicker to change. */
  readonly bitsets: Bitset;
  readonly words: number;
  /** The fields of all those stores. */
  readonly fields: readonly Field[];
  /** The ids that cannot be given out: 0, which means "no entity", the living, and those despawned in this tick. */
  readonly reserved: Bitset;
  /** No word of `reserved` before this one has a free id. */
  firstFreeWord: number;
  /** One more than the highest reserved id. */
  end: number;
  /** The highest that `end` has been at a `commitRemovals`, since `clearEntities`. */
  highestEnd: number;
  /** One for each of bitECS's masks. Every despawned entity is in each. */
  readonly removals: readonly Removals[];
}

export function createEntities(components: readonly Component[], capacity: number): Entities {
  // A tick can despawn a full world and fill it again, so there are twice as many ids as entities. The length is rounded
  // up to whole rows of a texture, which a renderer can upload in one call.
  const columnLength = Math.min(((capacity * 2) | 2047) + 1, ID_LIMIT);
  const words = wordsFor(columnLength);
  const bitsets = new Int32Array((components.length + 1) * words);
  const stores = components.map((component, index) => createStore(component, index, columnLength, bitsets));
  const ecs = createEcs(stores, columnLength);
  const alive = createStore(Alive, -1, columnLength, bitsets);
  return {
    ecs,
    capacity,
    columnLength,
    alive,
    serials: alive.fields[0].column as Uint32Array,
    stores,
    bitsets,
    words,
    fields: stores.flatMap(({ fields }) => fields),
    reserved: new Int32Array(words).fill(1, 0, 1),
    firstFreeWord: 0,
    end: 1,
    highestEnd: 1,
    changes: 0,
    log: new Int32Array(LOG_LENGTH * 2),
    removals: ecs.masks.map((mask) =>
      createRemovals(
        stores.filter(({ masks }) => masks === mask),
        columnLength,
      ),
    ),
  };
}

/** Taking the lowest free id keeps columns dense, and makes the next id depend on nothing but which are in use. */
export function lowestFreeId(entities: Entities): Entity {
  const { reserved } = entities;
  let word = entities.firstFreeWord;
  while (reserved[word] === -1) word++;
  entities.firstFreeWord = word;
  if (entities.ecs.index.aliveCount >= entities.capacity || word === reserved.length) throw worldIsFull(entities);
  return word * 32 + lowestBit(~reserved[word]);
}

function worldIsFull({ reserved, firstFreeWord, capacity }: Entities): Error {
  const advice =
    firstFreeWord < reserved.length ? 'Despawn some' : 'Despawned ids are free only after the tick. Spawn fewer';
  return new RangeError(`The world is full: its capacity is ${capacity} entities. ${advice}, or raise capacity.`);
}

/** Brings a free id to life, with no components. The caller logs the change. */
export function createEntity(entities: Entities, entity: Entity): void {
  addToIndex(entities.ecs, entity);
  entities.reserved[entity >> 5] |= 1 << entity;
  entities.bitsets[entity >> 5] |= 1 << entity;
  if (entity >= entities.end) entities.end = entity + 1;
}

export function destroyEntity(entities: Entities, entity: Entity): void {
  const { ecs, alive, bitsets, words, removals } = entities;
  const word = entity >> 5;
  const bit = 1 << entity;
  removeFromIndex(ecs, entity);
  bitsets[word] ^= bit;
  let changed = alive.maskBit;
  for (let n = 0; n < removals.length; n++) {
    const masks = ecs.masks[n];
    const mask = masks[entity];
    masks[entity] = 0;
    changed |= mask;
    for (let rest = mask; rest; rest &= rest - 1) bitsets[(n * MASK_BITS + lowestBit(rest) + 1) * words + word] ^= bit;
    noteRemoval(removals[n], entity, mask, mask);
  }
  logChange(entities, entity, changed);
  notifyBitecsQueries(ecs, entity, false);
}

/** The entity must have the component. */
export function removeComponent(entities: Entities, store: ComponentStore, entity: Entity): void {
  store.masks[entity] ^= store.maskBit;
  store.bits[entity >> 5] ^= 1 << entity;
  noteRemoval(entities.removals[Math.floor(store.index / MASK_BITS)], entity, store.maskBit, 0);
  logChange(entities, entity, store.maskBit);
  notifyBitecsQueries(entities.ecs, entity);
}

/** Resets the values of whatever was despawned or removed, and frees the ids. */
export function commitRemovals(entities: Entities): void {
  const { removals, reserved, serials } = entities;
  const { bits: living } = entities.alive;
  const { entities: removed, count } = removals[0];
  let { firstFreeWord } = entities;
  for (let at = 0; at < count; at++) {
    const entity = removed[at];
    if (hasBit(living, entity)) continue;
    serials[entity] = 0;
    reserved[entity >> 5] &= ~(1 << entity);
    if (entity >> 5 < firstFreeWord) firstFreeWord = entity >> 5;
  }
  entities.firstFreeWord = firstFreeWord;
  for (let n = 0; n < removals.length; n++) resetRemoved(removals[n]);
  entities.highestEnd = Math.max(entities.highestEnd, entities.end);
  let lastWord = (entities.end - 1) >> 5;
  while (reserved[lastWord] === 0) lastWord--;
  entities.end = (lastWord + 1) * 32 - Math.clz32(reserved[lastWord]);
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
