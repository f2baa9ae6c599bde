// `world.ecs` is a real bitECS world, but the engine writes its entity index and masks directly. bitECS's own `addEntity`
// and `addComponent` cannot be told which id to use, keep a `Set` for each entity, and bring relations and hierarchies
// into every bundle. This holds for one version of bitECS, which is why that is pinned; ecs.test.ts compares the result
// with a world that bitECS's own functions made.
import { $internal, createWorld, type InternalWorld, type Query, registerComponent } from 'bitecs';
import { hasBit } from './bitset.ts';
import type { Entity } from './component.ts';
import type { Part } from './part.ts';
import { type ComponentStore, createColumn, readValues } from './store.ts';

/** How many components bitECS puts in one mask. */
export const MASK_BITS = 31;

/** A bitECS world, and the parts of it that the engine writes. */
export interface Ecs {
  readonly world: InternalWorld;
  /** A sparse set: `dense` starts with the living ids, and `sparse` gives each id's index in `dense`. */
  readonly dense: Int32Array;
  readonly sparse: Int32Array;
  readonly index: { aliveCount: number };
  /** `masks[n][entity]` has a bit for each of the nth 31 components that the entity has. */
  readonly masks: readonly Int32Array[];
  /** The queries that a reader has registered with bitECS. Most games have none. */
  readonly queries: ReadonlySet<Query>;
}

function refuseWrite(): never {
  throw new Error('world.ecs is read-only. Use world.add, world.spawn and so on.');
}

/** What bitECS is given in place of an array, so that its functions throw at their first write. */
const readOnly = (array: Int32Array): number[] =>
  new Proxy(array, { get: (target, key) => target[key as never], set: refuseWrite }) as never;

/** `length` is one more than the highest id. */
export function createEcs(stores: readonly ComponentStore[], length: number): Ecs {
  const world = createWorld() as InternalWorld;
  const context = world[$internal];
  // bitECS begins another mask as soon as one is full.
  const masks = Array.from({ length: Math.floor(stores.length / MASK_BITS) + 1 }, () => createColumn('i32', length));
  for (const store of stores) {
    const record = registerComponent(world, store.component);
    store.masks = masks[record.generationId];
    store.maskBit = record.bitflag;
    record.getObservable.subscribe((entity) => readValues(store, entity));
    // Rules write straight to columns, so an `onSet` observer would miss most changes.
    record.setObservable = { notify: refuseWrite, subscribe: refuseWrite };
  }
  const dense = createColumn('i32', length);
  const sparse = createColumn('i32', length);
  const index = Object.assign(context.entityIndex, { dense: readOnly(dense), sparse: readOnly(sparse) });
  context.entityMasks = masks.map(readOnly);
  // `removeEntity` asks this before it changes anything.
  context.entitiesWithRelations.has = refuseWrite;
  context.entityComponents = {
    keys: () => dense.slice(0, index.aliveCount),
    get: (entity: Entity) => stores.filter(({ bits }) => hasBit(bits, entity)).map(({ component }) => component),
  } as never;
  return { world, dense, sparse, index, masks, queries: context.queries };
}

export function addToIndex({ dense, sparse, index }: Ecs, entity: Entity): void {
  sparse[entity] = index.aliveCount;
  dense[index.aliveCount++] = entity;
}

/**
 * Gives an entity the bits of the parts' components, which together are `maskBits`, and returns those that may be new.
 * Nearly every game has one mask, which takes one write.
 */
export function addToMasks(
  { masks }: Ecs,
  entity: Entity,
  storesById: readonly ComponentStore[],
  parts: readonly Part[],
  maskBits: number,
): number {
  if (masks.length > 1) {
    for (let at = 0; at < parts.length; at++) {
      const store = storesById[parts[at].componentId];
      store.masks[entity] |= store.maskBit;
    }
    return maskBits;
  }
  const before = masks[0][entity];
  masks[0][entity] = before | maskBits;
  return maskBits & ~before;
}

export function removeFromIndex({ dense, sparse, index }: Ecs, entity: Entity): void {
  const last = dense[--index.aliveCount];
  dense[sparse[entity]] = last;
  sparse[last] = sparse[entity];
}

/**
 * Brings bitECS's queries up to date for one entity, and calls their observers. Call it once the entity's values are
 * written. As in bitECS, an entity leaves a query's list at the next call of `query`.
 */
export function notifyBitecsQueries(ecs: Ecs, entity: Entity, isAlive = true): void {
  if (ecs.queries.size > 0) updateQueries(ecs, entity, isAlive);
}

function updateQueries(ecs: Ecs, entity: Entity, isAlive: boolean): void {
  for (const query of ecs.queries) {
    const isMember = isAlive && matches(ecs, query, entity);
    if (isMember === (query.has(entity) && !query.toRemove.has(entity))) continue;
    query.add(entity);
    query.toRemove[isMember ? 'remove' : 'add'](entity);
    ecs.world[$internal].dirtyQueries.add(query);
    query[isMember ? 'addObservable' : 'removeObservable'].notify(entity);
  }
}

function matches({ masks }: Ecs, query: Query, entity: Entity): boolean {
  const hasWrong = (n: number): number => (query.masks[n] & ~masks[n][entity]) | (query.notMasks[n] & masks[n][entity]);
  const hasAny = (n: number): number => query.orMasks[n] & masks[n][entity];
  return !query.generations.some(hasWrong) && (query.orComponents.length === 0 || query.generations.some(hasAny));
}
