import { Position, Rotation, Scale } from './built-in.ts';
import type { Columns, Component, Entity, Ref, Schema, Term, Values } from './component.ts';
import { createEntities } from './entities.ts';
import type { Hint } from './hint.ts';
import { add, deref, despawn, has, type Registry, ref, remove, set, spawn, storeOf, storeWith } from './operations.ts';
import type { Part } from './part.ts';
import { createQueryCache, findQuery } from './queries.ts';
import { listOf, type Members, packedIdsOf } from './query-list.ts';
import { type ComponentStore, createColumn, type Field, readValues } from './store.ts';

type PartAdvice = 'Call each component, and use no array: Ball(), Position({ x, y })';
type TermAdvice = 'Name each component without calling it, and use no array: Ball, Frozen.not';
type ComponentAdvice = 'Name the component without calling it: Position, not Position()';

/** The part of a world that holds entities. */
export interface Population {
  /** The bitECS world that holds the entities and their components, for reading with bitECS's own functions. */
  readonly ecs: object;
  /** The most entities that can be alive at once. An id can be higher, since despawned ids rest until the tick ends. */
  readonly capacity: number;
  /**
   * Each entity's position, rotation and scale when this tick began, or as `spawn`, `add` or `teleport` has since given
   * them. A column is empty if the game lacks its component. Rules may read `x` and `y`; the rest are for views alone.
   */
  readonly previous: Columns<Record<'x' | 'y' | 'radians' | 'scaleX' | 'scaleY', 'f32'>>;
  /**
   * Creates an entity. Throws if the world is full.
   *
   * @example
   * const coin = world.spawn(Position({ x: 100, y: 50 }), Radius({ value: 8 }), Coin());
   */
  spawn(...parts: (Hint<PartAdvice> & Part)[]): Entity;
  /** Removes an entity, and says whether it was alive. Its columns stay readable, and its id unused, until the tick ends. */
  despawn(entity: Entity): boolean;
  /** Gives an entity components. Any that it has start again from their defaults, and a new `Position` is a teleport. */
  add(entity: Entity, ...parts: (Hint<PartAdvice> & Part)[]): void;
  /**
   * Changes only the fields given. A new `Position` is a move, not a teleport. Throws if the entity lacks a component.
   *
   * @example
   * world.set(hero, Velocity({ y: -300 })); // x stays as it is
   */
  set(entity: Entity, ...parts: (Hint<PartAdvice> & Part)[]): void;
  /** Takes a component away, if the entity has it. */
  remove(entity: Entity, component: Hint<ComponentAdvice> & Component): void;
  /** Whether the entity is alive and has the component, if one is given. */
  has(entity: Entity, component?: Hint<ComponentAdvice> & Component): boolean;
  /**
   * A copy of one entity's values. Writing to the copy changes nothing: use `set`. In loops, use `columns`.
   *
   * @example
   * const { x, y } = world.get(hero, Position);
   */
  get<S extends Schema>(entity: Entity, component: Hint<ComponentAdvice> & Component<S>): Values<S>;
  /** A component's typed arrays, indexed by entity. They never move. Writes to them are not checked. */
  columns<S extends Schema>(component: Hint<ComponentAdvice> & Component<S>): Columns<S>;
  /**
   * The entities that match every term, in ascending order. Later changes make a new list, so a loop can spawn, despawn
   * and query freely. The list is read-only: copy it to sort it.
   *
   * @example
   * const { x } = world.columns(Position);
   * for (const enemy of world.query(Enemy, Frozen.not)) x[enemy] -= 2;
   */
  query(...terms: (Hint<TermAdvice> & Term)[]): readonly Entity[];
  /** How many entities match every term. It makes no list, so it is cheap even between spawns. */
  count(...terms: (Hint<TermAdvice> & Term)[]): number;
  /** The ids of `query` for a renderer. It is the same object until they change, and then its memory is written again. */
  queryPacked(...terms: (Hint<TermAdvice> & Term)[]): Uint32Array;
  /** Moves an entity without drawing it on the way. */
  teleport(entity: Entity, x: number, y: number): void;
  /** A reference that is safe to keep in `state` or a `ref` field. */
  ref(entity: Entity): Ref;
  /** The entity that a reference names, or 0 if it has been despawned. */
  deref(ref: number): Entity;
}

/** What only the engine touches. */
export interface PopulationCore extends Registry {
  /** Its members are the living entities, and its one column holds their serials. */
  readonly alive: ComponentStore;
  /** Counts the steps that have begun, across restarts. */
  steps: number;
  /** One more than the highest id that may be alive. */
  end(): number;
  /** A query as a bitset. */
  members(terms: readonly Term[]): Members;
  /** The fields that have `previous`. */
  readonly interpolated: readonly Field[];
}

export function createPopulation(components: readonly Component[], capacity: number): [Population, PopulationCore] {
  const entities = createEntities(components, capacity);
  const stores = new Map(entities.stores.map((store) => [store.component, store]));
  const storesById: ComponentStore[] = [];
  for (const store of entities.stores) storesById[store.component().componentId] = store;
  const previous = {
    x: keepPrevious(stores.get(Position), 0),
    y: keepPrevious(stores.get(Position), 1),
    radians: keepPrevious(stores.get(Rotation), 0),
    scaleX: keepPrevious(stores.get(Scale), 0),
    scaleY: keepPrevious(stores.get(Scale), 1),
  };
  const queries = createQueryCache(entities, (component) => storeOf(core, component));

  const core: PopulationCore = {
    entities,
    stores,
    storesById,
    alive: entities.alive,
    serial: 0,
    placements: 0,
    interpolatedBits: [Position, Rotation, Scale].reduce((bits, each) => bits | (stores.get(each)?.maskBit ?? 0), 0),
    stepping: false,
    lastRef: 0,
    steps: 0,
    end: () => entities.end,
    members: (terms) => findQuery(queries, terms),
    interpolated: entities.fields.filter((field) => field.previous),
  };
  const population: Population = {
    ecs: entities.ecs.world,
    capacity,
    previous,
    spawn: (...parts) => spawn(core, parts),
    despawn: (entity) => despawn(core, entity),
    add: (entity, ...parts) => add(core, entity, parts),
    set: (entity, ...parts) => set(core, entity, parts),
    remove: (entity, component) => remove(core, entity, component),
    has: (entity, component) => has(component ? storeOf(core, component) : core.alive, entity),
    get: (entity, component) => readValues(storeWith(core, entity, component), entity) as never,
    columns: (component) => storeOf(core, component).columns as never,
    query: (...terms) => listOf(findQuery(queries, terms)),
    count: (...terms) => findQuery(queries, terms).count,
    queryPacked: (...terms) => packedIdsOf(findQuery(queries, terms)),
    teleport: (entity, x, y) => add(core, entity, [Position({ x, y })]),
    ref: (entity) => ref(core, entity),
    deref: (reference) => deref(core, reference),
  };
  return [population, core];
}

/** Gives a field a second column, for its previous values. Without the store, it gives an empty one. */
function keepPrevious(store: ComponentStore | undefined, fieldIndex: number): Float32Array<ArrayBuffer> {
  const field = store?.fields[fieldIndex];
  if (!field) return new Float32Array();
  field.previous = createColumn('f32', field.column.length, field.defaultValue);
  return field.previous as Float32Array<ArrayBuffer>;
}
