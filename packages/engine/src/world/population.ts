import { Position, Rotation, Scale } from './built-in.ts';
import type { Columns, Component, Entity, Part, Ref, Schema, Term, Values } from './component.ts';
import { createEntities, type Entities } from './entities.ts';
import { createQueries, type Queries } from './queries.ts';
import { hasBit, type Store, writeFields } from './store.ts';

/** A reference packs an id below this and a serial above it into the 53 exact bits of a double. */
export const ID_LIMIT = 0x1000000;
export const SERIAL_LIMIT = 0x1fffffff;

/** The part of a world that holds entities. */
export interface Population {
  /** The bitECS world that holds the entities and their components, for reading with bitECS's own functions. */
  readonly ecs: object;
  /** The most entities that can be alive at once. */
  readonly capacity: number;
  /**
   * Each entity's position, rotation and scale when this tick began, or as `spawn`, `add` or `teleport` has since given
   * them. A column is empty if the game lacks its component. Rules may read `x` and `y`; the rest are for views alone.
   */
  readonly previous: Columns<Record<'x' | 'y' | 'radians' | 'scaleX' | 'scaleY', 'f32'>>;
  /** Creates an entity from parts such as `Position({ x, y })`. Throws if the world is full. */
  spawn(...parts: Part[]): Entity;
  /** Removes an entity, and says whether it was alive. Its values stay readable until the tick ends. */
  despawn(entity: Entity): boolean;
  /** Gives an entity components, replacing the values of any that it has. A new `Position` is a teleport. */
  add(entity: Entity, ...parts: Part[]): void;
  /** Changes only the fields given, of components that the entity has. A new `Position` is a move, not a teleport. */
  set(entity: Entity, ...parts: Part[]): void;
  remove(entity: Entity, component: Component): void;
  /** Whether the entity is alive and has the component, if one is given. */
  has(entity: Entity, component?: Component): boolean;
  /** A copy of one entity's values. In loops, use `columns`. */
  get<S extends Schema>(entity: Entity, component: Component<S>): Values<S>;
  /** A component's typed arrays, indexed by entity. They never move. */
  columns<S extends Schema>(component: Component<S>): Columns<S>;
  /**
   * The entities that match every term, in ascending order. Later changes make a new list, so a loop can spawn, despawn
   * and query freely. A system must not keep the list beyond its tick.
   */
  query(...terms: Term[]): readonly Entity[];
  /** How many entities match every term. Unlike `query`, it makes no list. */
  count(...terms: Term[]): number;
  /** The same ids for a renderer. It is the same object until they change, and then its memory is used again. */
  queryPacked(...terms: Term[]): Uint32Array;
  /** Moves an entity without drawing it on the way. */
  teleport(entity: Entity, x: number, y: number): void;
  /** A reference that is safe to keep in `state` or a `ref` field. */
  ref(entity: Entity): Ref;
  /** The entity that a reference names, or 0 if it has been despawned. */
  deref(ref: number): Entity;
}

/** What only the engine touches. */
export interface PopulationCore extends Entities {
  /** The serial of the last entity spawned. */
  serial: number;
  /** Counts the times that `previous` stopped being last tick's positions. */
  placements: number;
  /** While true, removals wait for the next sweep. */
  stepping: boolean;
  /** Counts the steps that have begun, across restarts. */
  steps: number;
  members: Queries['members'];
  /** Copies positions, rotations and scales to `previous`. A step begins with it. */
  rememberPrevious(): void;
}

export function createPopulation(components: readonly Component[], capacity: number): [Population, PopulationCore] {
  const entities = createEntities(components, capacity);
  const { alive, stores } = entities;
  const serials = alive.columns.serial;
  const keepPrevious = (component: Component, index: number): Float32Array<ArrayBuffer> => {
    const field = stores.get(component)?.fields[index];
    if (!field) return new Float32Array();
    field.previous = new Float32Array(field.column.length);
    return (field.fallback ? field.previous.fill(field.fallback) : field.previous) as Float32Array<ArrayBuffer>;
  };
  const previous = {
    x: keepPrevious(Position, 0),
    y: keepPrevious(Position, 1),
    radians: keepPrevious(Rotation, 0),
    scaleX: keepPrevious(Scale, 0),
    scaleY: keepPrevious(Scale, 1),
  };
  const interpolated = [...stores.values()].flatMap(({ fields }) => fields.filter((field) => field.previous));
  const rememberPrevious = (): void => {
    for (const { column, previous } of interpolated) previous?.set(column.subarray(0, entities.end()));
  };

  const storeOf = (component: Component): Store => {
    const store = stores.get(component);
    if (store) return store;
    throw new Error(`${component?.name ?? component} is not in this game's components. Add it to that list.`);
  };
  const { members, ...queries } = createQueries(entities, storeOf, () => (core.stepping ? core.steps : Infinity));
  const core: PopulationCore = {
    ...entities,
    members,
    rememberPrevious,
    serial: 0,
    placements: 0,
    stepping: false,
    steps: 0,
  };
  const has = (entity: Entity, component?: Component): boolean => {
    if (entity > ID_LIMIT) throw new TypeError(`${entity} is a reference, not an entity. Use world.deref(ref).`);
    // Bit operations would cut a fraction down to some entity's id.
    return hasBit((component ? storeOf(component) : alive).bits, entity) && entity === (entity | 0);
  };
  const expect = (entity: Entity, component?: Component): void => {
    if (has(entity, component)) return;
    throw new Error(`Entity ${entity} ${component ? `has no ${component.name}` : 'is dead'}. Check world.has first.`);
  };
  const check = (parts: Part[]): void => {
    for (const part of parts) {
      if (!part?.of) throw new TypeError('Call a component to make a part, as in Position({ x, y }) or Tag().');
      storeOf(part.of);
    }
  };
  const write = (entity: Entity, parts: Part[]): void => {
    for (const { of, values } of parts) {
      const store = storeOf(of);
      core.attach(store, entity);
      writeFields(store, entity, values);
      if (store.fields[0]?.previous) core.placements++;
    }
  };
  const add = (entity: Entity, ...parts: Part[]): void => {
    expect(entity);
    check(parts);
    write(entity, parts);
  };
  const settle = (): void => {
    if (!core.stepping) core.sweep();
  };

  const population: Population = {
    ecs: core.ecs,
    capacity,
    previous,
    count: (...terms) => members(terms).count,
    ...queries,
    columns: (component) => storeOf(component).columns as never,
    has,
    add,
    set(entity, ...parts) {
      expect(entity);
      check(parts);
      for (const part of parts) expect(entity, part.of);
      for (const { of, values } of parts) {
        for (const { name, column } of storeOf(of).fields) column[entity] = values[name] ?? column[entity];
      }
      if (!core.stepping) core.placements++;
    },
    spawn(...parts) {
      check(parts);
      const entity = core.create();
      core.serial = (core.serial % SERIAL_LIMIT) + 1;
      serials[entity] = core.serial;
      write(entity, parts);
      return entity;
    },
    despawn(entity) {
      if (!has(entity)) return false;
      core.destroy(entity);
      settle();
      return true;
    },
    remove(entity, component) {
      if (has(entity, component)) core.detach(storeOf(component), entity);
      settle();
    },
    get(entity, component) {
      expect(entity, component);
      const columns = Object.entries(storeOf(component).columns);
      return Object.fromEntries(columns.map(([name, column]) => [name, column[entity]])) as never;
    },
    teleport: (entity, x, y) => add(entity, Position({ x, y })),
    ref: (entity) => (has(entity) ? serials[entity] * ID_LIMIT + entity : 0) as Ref,
    deref(ref) {
      const entity = ref % ID_LIMIT;
      if (ref && ref === entity) throw new TypeError(`${ref} is an entity, not a reference. Store world.ref(entity).`);
      return population.ref(entity) === ref ? entity : 0;
    },
  };
  return [population, core];
}
