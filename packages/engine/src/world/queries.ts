// The query cache. Spawning and despawning do no work for it: each store only logs where its bitset changed, and a query
// catches up when it is next asked for.
import { type Bitset, countBits, lowestBit, wordsFor } from './bitset.ts';
import type { Component, Entity, Term } from './component.ts';
import type { Entities } from './entities.ts';
import { isIntact, protect } from './query-list.ts';
import { type ComponentStore, LOG_LENGTH } from './store.ts';

/** The entities that match some terms. */
export interface Members {
  readonly bits: Bitset;
  /** How many words of `bits` are in use. */
  words: number;
  count: number;
  /** Counts changes to `bits`. */
  changes: number;
}

/** One term of a query. */
interface Condition {
  readonly store: ComponentStore;
  /** The store's words are XORed with this: all ones for a `not` term, and otherwise 0. */
  readonly invert: number;
  /** How many of the store's changes the query has seen. */
  seen: number;
}

/** A node of a tree in which each edge is a term, so that finding a query takes one lookup for each of its terms. */
interface Query extends Members {
  readonly children: Map<Term, Query>;
  readonly conditions: readonly Condition[];
  /** How many of the changes to all bitsets it has seen. */
  seen: number;
  /** What `world.query` gives. It is made when asked for, and dropped on a change. */
  list: Entity[] | undefined;
  /** The same for `world.queryPacked`, as a view of `packedMemory`. */
  packed: Uint32Array | undefined;
  packedMemory: ArrayBuffer;
}

export interface QueryCache {
  readonly entities: Entities;
  readonly storeOf: (component: Component) => ComponentStore;
  /** The query with no terms. */
  readonly root: Query;
  /** Working memory for `refresh`. */
  readonly scratch: Bitset;
}

export function createQueryCache(entities: Entities, storeOf: QueryCache['storeOf']): QueryCache {
  const root = createQuery([{ store: entities.alive, invert: 0 }]);
  return { entities, storeOf, root, scratch: new Int32Array(root.bits.length) };
}

function createQuery(conditions: readonly Omit<Condition, 'seen'>[]): Query {
  return {
    bits: new Int32Array(conditions[0].store.bits.length),
    words: 0,
    count: 0,
    changes: 0,
    children: new Map(),
    conditions: conditions.map(({ store, invert }) => ({ store, invert, seen: 0 })),
    seen: 0,
    list: undefined,
    packed: undefined,
    packedMemory: new ArrayBuffer(0),
  };
}

/** The query for some terms, up to date. */
export function findQuery(cache: QueryCache, terms: readonly Term[]): Query {
  let query = cache.root;
  for (let at = 0; at < terms.length; at++) query = query.children.get(terms[at]) ?? addChild(cache, query, terms[at]);
  if (query.seen !== cache.entities.changes) catchUp(cache, query);
  return query;
}

function addChild({ entities, storeOf }: QueryCache, parent: Query, term: Term): Query {
  const without = (term as { without?: Component })?.without;
  // Only the living have components, so asking for one makes the test for life needless.
  const inherited = parent.conditions.filter(({ store }) => without || store !== entities.alive);
  const child = createQuery([
    ...inherited,
    { store: storeOf(without ?? (term as Component)), invert: without ? -1 : 0 },
  ]);
  parent.children.set(term, child);
  return child;
}

/** Refreshes the words that the stores have logged since the query was last used, or all of them if a log has overflowed. */
function catchUp({ entities, scratch }: QueryCache, query: Query): void {
  query.seen = entities.changes;
  let hasOverflowed = false;
  for (const condition of query.conditions) {
    const { changes, log } = condition.store;
    hasOverflowed ||= changes - condition.seen > LOG_LENGTH;
    while (!hasOverflowed && condition.seen < changes) {
      const word = log[condition.seen++ & (LOG_LENGTH - 1)];
      refresh(query, scratch, word, word + 1);
    }
    condition.seen = changes;
  }
  if (hasOverflowed) refresh(query, scratch, 0, Math.max(query.words, wordsFor(entities.end)));
}

/** Works out the words of a query's bitset from `from` up to `to`, by ANDing those of its stores. */
function refresh(query: Query, scratch: Bitset, from: number, to: number): void {
  for (let word = from; word < to; word++) scratch[word] = -1;
  for (const { store, invert } of query.conditions) {
    const { bits } = store;
    for (let word = from; word < to; word++) scratch[word] &= bits[word] ^ invert;
  }
  const { bits } = query;
  let { count } = query;
  let changedBits = 0;
  for (let word = from; word < to; word++) {
    changedBits |= scratch[word] ^ bits[word];
    count += countBits(scratch[word]) - countBits(bits[word]);
    bits[word] = scratch[word];
  }
  if (changedBits === 0) return;
  query.count = count;
  query.changes++;
  query.list = query.packed = undefined;
  query.words = Math.max(query.words, to);
  while (query.words > 0 && bits[query.words - 1] === 0) query.words--;
}

/** A query's ids in an array that the engine never writes again, since a loop or `state` may still hold it. */
export function listOf(query: Query): readonly Entity[] {
  // A new list is checked too, so that `isIntact` is compiled by the time a system asks again. Node 20 optimises a system
  // with a long loop during its second call, and leaves it three times as slow if that call is late to reach the loop.
  while (!query.list || !isIntact(query.list, query)) query.list = protect(writeIds(query, Array(query.count)));
  return query.list;
}

/** A query's ids in memory that is written again when they change. */
export function packedIdsOf(query: Query): Uint32Array {
  const bytes = query.count * Uint32Array.BYTES_PER_ELEMENT;
  if (query.packedMemory.byteLength < bytes) query.packedMemory = new ArrayBuffer(bytes * 2);
  query.packed ??= writeIds(query, new Uint32Array(query.packedMemory, 0, query.count));
  return query.packed;
}

/** Writes the ids in ascending order from the start of `target`. */
export function writeIds<Target extends Entity[] | Uint32Array>({ bits, words }: Members, target: Target): Target {
  for (let word = 0, at = 0; word < words; word++) at = writeWord(bits[word], word << 5, target, at);
  return target;
}

function writeWord(bits: number, first: Entity, target: Entity[] | Uint32Array, at: number): number {
  // In a crowd most words are full, and need no search for their bits.
  if (bits === -1) for (let id = first; id < first + 32; id++) target[at++] = id;
  else for (let rest = bits; rest; rest &= rest - 1) target[at++] = first + lowestBit(rest);
  return at;
}
