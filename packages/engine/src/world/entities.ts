import { type Component, defineComponent, type Entity } from './component.ts';
import { createEcs } from './ecs.ts';
import { createStore, flipMember, hasBit, lowestBit, type Store } from './store.ts';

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
  const ecs = createEcs(components, capacity);
  const alive = createStore(Alive, -1, capacity);
  const all = components.map((component, place) => createStore(component, place, capacity));
  /** Ids that are alive or not yet swept. Id 0 means "no entity". */
  const taken = alive.bits.slice().fill(1, 0, 1);
  /** The stores that have anything stale. */
  const unswept: Store[] = [];
  let firstOpenWord = 0;
  let end = 1;

  const leave = (store: Store, entity: Entity): void => {
    flipMember(store, entity);
    if (!store.stale[entity >> 5] && store.staleWords.push(entity >> 5) === 1) unswept.push(store);
    store.stale[entity >> 5] |= 1 << entity;
  };

  const lose = (place: number, entity: Entity): void => leave(all[place], entity);

  const sweep = (): void => {
    for (let store = unswept.pop(); store; store = unswept.pop()) {
      const { bits, stale, staleWords } = store;
      store.staleWords = [];
      for (const word of staleWords) stale[word] &= ~bits[word];
      // With one column at a time, the processor waits for many scattered places at once.
      for (const { column, fallback, previous } of store.fields) {
        for (const word of staleWords) {
          for (let rest = stale[word]; rest; rest &= rest - 1) {
            column[word * 32 + lowestBit(rest)] = fallback;
            if (previous) previous[word * 32 + lowestBit(rest)] = fallback;
          }
        }
      }
      for (const word of staleWords) {
        if (store === alive) {
          taken[word] &= ~stale[word];
          firstOpenWord = Math.min(firstOpenWord, word);
        }
        stale[word] = 0;
      }
    }
    while (!hasBit(taken, end - 1)) end--;
  };

  // Taking the lowest free id keeps columns dense, and makes the allocator a function of what is alive.
  const lowestFree = (): Entity => {
    if (ecs.index.aliveCount >= capacity) {
      throw new RangeError(`The world is full: its capacity is ${capacity} entities. Despawn some, or raise capacity.`);
    }
    while (taken[firstOpenWord] === -1) firstOpenWord++;
    const entity = firstOpenWord * 32 + lowestBit(~taken[firstOpenWord]);
    if (entity <= capacity) return entity;
    sweep();
    return lowestFree();
  };

  return {
    ecs: ecs.world,
    alive,
    stores: new Map(all.map((store) => [store.component, store])),
    end: () => end,
    sweep,
    create(entity = lowestFree()) {
      ecs.add(entity);
      taken[entity >> 5] |= 1 << entity;
      flipMember(alive, entity);
      if (entity >= end) end = entity + 1;
      return entity;
    },
    destroy(entity) {
      ecs.remove(entity, lose);
      leave(alive, entity);
    },
    attach(store, entity) {
      if (hasBit(store.bits, entity)) return;
      ecs.flip(store.place, entity);
      flipMember(store, entity);
    },
    detach(store, entity) {
      if (!hasBit(store.bits, entity)) return;
      ecs.flip(store.place, entity);
      leave(store, entity);
    },
  };
}
