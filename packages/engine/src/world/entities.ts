import { addComponent, addEntity, createEntityIndex, createWorld, removeComponent, removeEntity } from 'bitecs';
import { type Component, defineComponent, type Entity } from './component.ts';
import { createStore, flipMember, hasBit, lowestBit, type Store, writeFields } from './store.ts';

/** Every entity's number in the order of spawning, which tells an entity from a later one with the same id. */
const Alive = /* @__PURE__ */ defineComponent('Alive', { serial: 'u32' });

/** Which entities exist and which components they have: bitECS's world, with the same facts as bits for ordered queries. */
export interface Entities {
  readonly ecs: object;
  readonly alive: Store;
  readonly stores: ReadonlyMap<Component, Store>;
  /** One more than the highest id that may be alive. */
  readonly end: () => number;
  /** Brings the lowest free id to life, or the given free one. */
  readonly create: (entity?: Entity) => Entity;
  readonly destroy: (entity: Entity) => void;
  readonly attach: (store: Store, entity: Entity) => void;
  readonly detach: (store: Store, entity: Entity) => void;
  /** Frees the ids, and wipes the values, of what was destroyed or detached. Until then a running loop can still read them. */
  readonly sweep: () => void;
}

export function createEntities(components: readonly Component[], capacity: number): Entities {
  const index = createEntityIndex();
  const ecs = createWorld(index);
  const alive = createStore(Alive, capacity);
  const all = components.map((component) => createStore(component, capacity));
  /** Ids that are alive or not yet swept. Id 0 means "no entity". */
  const taken = alive.bits.slice().fill(1, 0, 1);
  /** The words of `Store.stale` that have bits set. */
  const staleStores: Store[] = [];
  const staleWords: number[] = [];
  let firstOpenWord = 0;
  let end = 1;

  const leave = (store: Store, entity: Entity): void => {
    flipMember(store, entity);
    if (!store.stale[entity >> 5]) {
      staleStores.push(store);
      staleWords.push(entity >> 5);
    }
    store.stale[entity >> 5] |= 1 << entity;
  };

  const sweep = (): void => {
    for (let store = staleStores.pop(); store; store = staleStores.pop()) {
      const word = staleWords.pop() as number;
      const gone = store.stale[word] & ~store.bits[word];
      store.stale[word] = 0;
      for (let rest = gone; rest; rest &= rest - 1) writeFields(store, word * 32 + lowestBit(rest));
      if (store !== alive) continue;
      taken[word] &= ~gone;
      firstOpenWord = Math.min(firstOpenWord, word);
    }
    while (!hasBit(taken, end - 1)) end--;
  };

  // Taking the lowest free id keeps columns dense, and makes the allocator a function of what is alive.
  const lowestFree = (): Entity => {
    if (index.aliveCount >= capacity) {
      throw new RangeError(`The world is full: its capacity is ${capacity} entities. Despawn some, or raise capacity.`);
    }
    while (taken[firstOpenWord] === -1) firstOpenWord++;
    const entity = firstOpenWord * 32 + lowestBit(~taken[firstOpenWord]);
    if (entity <= capacity) return entity;
    sweep();
    return lowestFree();
  };

  return {
    ecs,
    alive,
    stores: new Map(all.map((store) => [store.component, store])),
    end: () => end,
    sweep,
    create(entity = lowestFree()) {
      // bitECS hands out the id that follows the living ones in its index, so put ours there.
      const { dense, sparse, aliveCount } = index;
      while (index.maxId < entity) sparse[++index.maxId] = dense.push(index.maxId) - 1;
      const displaced = dense[aliveCount];
      sparse[displaced] = sparse[entity];
      dense[sparse[entity]] = displaced;
      dense[aliveCount] = entity;
      addEntity(ecs);
      taken[entity >> 5] |= 1 << entity;
      flipMember(alive, entity);
      if (entity >= end) end = entity + 1;
      return entity;
    },
    destroy(entity) {
      removeEntity(ecs, entity);
      leave(alive, entity);
      for (const store of all) if (hasBit(store.bits, entity)) leave(store, entity);
    },
    attach(store, entity) {
      if (hasBit(store.bits, entity)) return;
      addComponent(ecs, entity, store.component);
      flipMember(store, entity);
    },
    detach(store, entity) {
      if (!hasBit(store.bits, entity)) return;
      removeComponent(ecs, entity, store.component);
      leave(store, entity);
    },
  };
}
