import { $internal, createWorld, hasComponent, type InternalWorld, type Query, registerComponent } from 'bitecs';
import type { Component, Entity } from './component.ts';
import { lowestBit } from './store.ts';

/** How many components bitECS puts in one mask. */
const MASK_BITS = 31;

/** A bitECS world, and the ways to change it. A component is named by its place in the game's list. */
export interface Ecs {
  readonly world: object;
  readonly index: { readonly aliveCount: number };
  readonly add: (entity: Entity) => void;
  /** Calls `lose` for each component that the entity had. */
  readonly remove: (entity: Entity, lose: (place: number, entity: Entity) => void) => void;
  readonly flip: (place: number, entity: Entity) => void;
}

/**
 * Writes straight to bitECS's entity index and masks. Its own `addEntity` and `addComponent` cannot be told which id to use,
 * keep a `Set` for each entity, and bring its relations and hierarchies into every bundle. This holds for one version of
 * bitECS, which is why that is pinned; ecs.test.ts compares the result with a world that bitECS's own functions made.
 */
export function createEcs(components: readonly Component[], capacity: number): Ecs {
  const world = createWorld() as InternalWorld;
  const context = world[$internal];
  const records = components.map((component) => registerComponent(world, component));
  const createColumn = (): number[] => new Int32Array(capacity + 1) as never;
  const { queries } = context;
  const dense = createColumn();
  const sparse = createColumn();
  const masks = context.entityMasks.map(createColumn);
  const index = Object.assign(context.entityIndex, { dense, sparse });
  context.entityMasks = masks;
  context.entityComponents = {
    keys: () => dense.slice(0, index.aliveCount),
    get: (entity: Entity) => new Set(components.filter((component) => hasComponent(world, entity, component))),
  } as never;

  const matches = (query: Query, entity: Entity): boolean =>
    query.generations.every(
      (at) => !(query.masks[at] & ~masks[at][entity] || query.notMasks[at] & masks[at][entity]),
    ) &&
    (!query.orComponents.length || query.generations.some((at) => query.orMasks[at] & masks[at][entity]));

  /** Tells the queries that a reader has registered. As in bitECS, a removal waits for the next `query`. */
  const tell = (readers: Set<Query>, entity: Entity, isAlive = true): void => {
    for (const query of readers) {
      const isMember = isAlive && matches(query, entity);
      if (isMember === (query.has(entity) && !query.toRemove.has(entity))) continue;
      query.add(entity);
      query.toRemove[isMember ? 'remove' : 'add'](entity);
      context.dirtyQueries.add(query);
      query[isMember ? 'addObservable' : 'removeObservable'].notify(entity);
    }
  };

  return {
    world,
    index,
    add(entity) {
      sparse[entity] = index.aliveCount;
      dense[index.aliveCount++] = entity;
      if (queries.size) tell(context.notQueries, entity);
    },
    remove(entity, lose) {
      if (queries.size) tell(queries, entity, false);
      const last = dense[--index.aliveCount];
      dense[sparse[entity]] = last;
      sparse[last] = sparse[entity];
      for (let at = 0; at < masks.length; at++) {
        for (let rest = masks[at][entity]; rest; rest &= rest - 1) lose(at * MASK_BITS + lowestBit(rest), entity);
        masks[at][entity] = 0;
      }
    },
    flip(place, entity) {
      const record = records[place];
      masks[record.generationId][entity] ^= record.bitflag;
      if (queries.size) tell(record.queries, entity);
    },
  };
}
