// What `world.spawn`, `world.add` and the rest do. A call with a mistake in it changes nothing.
import { mustBe } from '../names.ts';
import { hasBit } from './bitset.ts';
import { logChange } from './change-log.ts';
import { type Component, type Entity, expectComponent, type Ref } from './component.ts';
import { addToMasks, notifyBitecsQueries } from './ecs.ts';
import {
  commitRemovals,
  createEntity,
  destroyEntity,
  type Entities,
  lowestFreeId,
  removeComponent,
} from './entities.ts';
import { ID_LIMIT } from './fields.ts';
import { componentNames, type Part } from './part.ts';
import { type ComponentStore, replaceValues, updateValues, wipe } from './store.ts';

/** Serials count up to this, and then start again from 1. */
export const SERIAL_LIMIT = 0x1fffffff;

/** A world's entities, and the counters that changing them moves. */
export interface Registry {
  readonly entities: Entities;
  readonly stores: ReadonlyMap<Component, ComponentStore>;
  /** The same by the `componentId` of their parts. */
  readonly storesById: readonly ComponentStore[];
  /** The serial of the last entity spawned. */
  serial: number;
  /** Counts the changes that a renderer cannot infer from the tick: teleports, jumps and edits between ticks. */
  placements: number;
  /** The `maskBit`s of the stores that views interpolate. */
  readonly interpolatedBits: number;
  /** While true, removed values and ids are kept until the step ends. */
  stepping: boolean;
  /** The last reference that `world.ref` gave. It only serves to catch one that is put in the wrong type of field. */
  lastRef: number;
}

export function storeOf({ stores }: Registry, component: Component): ComponentStore {
  const store = stores.get(component);
  if (store) return store;
  expectComponent(component);
  throw notListed(component.name);
}

export function storeOfPart({ storesById }: Registry, part: Part): ComponentStore {
  return storesById[part?.componentId] ?? refusePart(part);
}

function refusePart(part: Part): never {
  if (part?.componentId >= 0) throw notListed(componentNames[part.componentId]);
  throw new TypeError('Call a component to make a part, as in Position({ x, y }) or Tag().');
}

const notListed = (name: string): Error => new Error(`${name} is not in this game's components. Add it to that list.`);

export function has(store: ComponentStore, entity: Entity): boolean {
  if (entity > ID_LIMIT) throw new TypeError(`${entity} is a reference, not an entity. Use world.deref(ref).`);
  // Bit operations would cut a fraction down to some entity's id.
  return hasBit(store.bits, entity) && entity === (entity | 0);
}

/** Throws unless the entity is in the store, which may be that of the living. */
function expectMember({ entities }: Registry, store: ComponentStore, entity: Entity): void {
  if (has(store, entity)) return;
  const problem = has(entities.alive, entity)
    ? `has no ${store.component.name}. Use world.add, or check`
    : 'is dead. Check';
  throw new Error(`Entity ${entity} ${problem} world.has first.`);
}

/** The store of a component that the entity must have. */
export function storeWith(registry: Registry, entity: Entity, component: Component): ComponentStore {
  const store = storeOf(registry, component);
  expectMember(registry, store, entity);
  return store;
}

/** Throws unless this world can hold the part, and gives its store. */
function checkPart(registry: Registry, part: Part): ComponentStore {
  const store = storeOfPart(registry, part);
  if (part.all !== undefined && registry.lastRef !== 0) checkReferences(store, part.all, registry.lastRef);
  return store;
}

/** An early reference is small enough for a 32-bit field, so putting it in one would otherwise show only much later. */
function checkReferences(
  { component, fields }: ComponentStore,
  values: Required<Part>['all'],
  reference: number,
): void {
  for (let index = 0; index < fields.length; index++) {
    if (fields[index].bytes < 8 && values[index] === reference) {
      throw new TypeError(`${component.name}.${fields[index].name} cannot hold a reference. Declare it as 'ref'.`);
    }
  }
}

/** A renderer assumes that values change only in a step, and that `previous` holds those of the step before. */
function noteJump(registry: Registry, maskBits: number): void {
  if (maskBits & registry.interpolatedBits || !registry.stepping) registry.placements++;
}

/** Checks each part and writes it to its store. Gives the `maskBit`s of those stores. */
function writeParts(registry: Registry, entity: Entity, parts: readonly Part[]): number {
  const { bitsets } = registry.entities;
  let written = 0;
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at];
    const store = checkPart(registry, part);
    written |= store.maskBit;
    bitsets[store.firstWord + (entity >> 5)] |= 1 << entity;
    replaceValues(store, entity, part);
  }
  return written;
}

/** Tells bitECS, queries and renderers what `writeParts` wrote. `changed` has any other `maskBit`s that are still to be logged. */
function announce(registry: Registry, entity: Entity, parts: readonly Part[], written: number, changed: number): void {
  const { entities, storesById } = registry;
  changed |= addToMasks(entities.ecs, entity, storesById, parts, written);
  noteJump(registry, written);
  if (changed) logChange(entities, entity, changed);
  notifyBitecsQueries(entities.ecs, entity);
}

/** It writes to the id while that is still free, and wipes it after a mistake. That saves a pass over the parts. */
export function spawn(registry: Registry, parts: readonly Part[]): Entity {
  const { entities } = registry;
  const entity = lowestFreeId(entities);
  let written: number;
  try {
    written = writeParts(registry, entity, parts);
  } catch (mistake) {
    for (const store of entities.stores) wipe(store, entity);
    throw mistake;
  }
  createEntity(entities, entity);
  registry.serial = registry.serial < SERIAL_LIMIT ? registry.serial + 1 : 1;
  entities.serials[entity] = registry.serial;
  announce(registry, entity, parts, written, entities.alive.maskBit);
  return entity;
}

export function add(registry: Registry, entity: Entity, parts: readonly Part[]): void {
  expectMember(registry, registry.entities.alive, entity);
  for (let at = 0; at < parts.length; at++) checkPart(registry, parts[at]);
  announce(registry, entity, parts, writeParts(registry, entity, parts), 0);
}

export function set(registry: Registry, entity: Entity, parts: readonly Part[]): void {
  const { storesById } = registry;
  for (let at = 0; at < parts.length; at++) expectMember(registry, checkPart(registry, parts[at]), entity);
  for (let at = 0; at < parts.length; at++) updateValues(storesById[parts[at].componentId], entity, parts[at]);
  if (!registry.stepping) registry.placements++;
}

export function despawn(registry: Registry, entity: Entity): boolean {
  const { entities } = registry;
  if (!has(entities.alive, entity)) {
    if (Array.isArray(entity)) throw mustBe('What is despawned', 'one entity', entity);
    return false;
  }
  destroyEntity(entities, entity);
  if (!registry.stepping) commitRemovals(entities);
  return true;
}

export function remove(registry: Registry, entity: Entity, component: Component): void {
  const store = storeOf(registry, component);
  if (!has(store, entity)) return;
  removeComponent(registry.entities, store, entity);
  noteJump(registry, store.maskBit);
  if (!registry.stepping) commitRemovals(registry.entities);
}

const referenceTo = ({ alive, serials }: Entities, entity: Entity): number =>
  has(alive, entity) ? serials[entity] * ID_LIMIT + entity : 0;

export function ref(registry: Registry, entity: Entity): Ref {
  const reference = referenceTo(registry.entities, entity);
  if (reference) registry.lastRef = reference;
  return reference as Ref;
}

export function deref({ entities }: Registry, reference: number): Entity {
  // This is `reference % ID_LIMIT`, which is slow for a number past 32 bits.
  const entity = reference & (ID_LIMIT - 1);
  if (entity && reference === entity) {
    throw new TypeError(`${reference} is an entity, not a reference. Store world.ref(entity).`);
  }
  return referenceTo(entities, entity) === reference ? entity : 0;
}
