// The query cache. Spawning and despawning do no work for it: they only log where the bitsets changed, and a query
// catches up when it is next asked for.
import { type Bitset, countBits, wordsFor } from './bitset.ts';
import { LOG_LENGTH, slotOf } from './change-log.ts';
import type { Component, Term } from './component.ts';
import type { Entities } from './entities.ts';
import { type Listed, spliceWord } from './query-list.ts';
import type { ComponentStore } from './store.ts';

/** One term of a query. */
interface Condition {
  readonly store: ComponentStore;
  /** The store's words are XORed with this: all ones for a `not` term, and otherwise 0. */
  readonly invert: number;
}

/** A node of a tree in which each edge is a term, so that finding a query takes one lookup for each of its terms. */
interface Query extends Listed {
  readonly children: Map<Term, Query>;
  readonly conditions: readonly Condition[];
  /** Those of its stores, which tell it what in the log concerns it. */
  readonly maskBits: number;
  /** How many of the changes to all bitsets it has seen. */
  seen: number;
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

function createQuery(conditions: readonly Condition[]): Query {
  return {
    bits: new Int32Array(conditions[0].store.bits.length),
    words: 0,
    count: 0,
    changes: 0,
    children: new Map(),
    conditions,
    maskBits: conditions.reduce((bits, { store }) => bits | store.maskBit, 0),
    seen: 0,
    list: undefined,
    spare: [],
    splicesLeft: -1,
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

/** After so many single words, it is quicker to work out all at once. */
const MOST_SINGLE_WORDS = 256;

/** Refreshes the words that have been logged for the query's stores since it was last used, or all words if those are many. */
function catchUp({ entities, scratch }: QueryCache, query: Query): void {
  const { changes, log } = entities;
  let { seen } = query;
  for (let left = changes - seen > LOG_LENGTH ? 0 : MOST_SINGLE_WORDS; left > 0 && seen < changes; seen++) {
    const slot = slotOf(seen);
    if (!(log[slot + 1] & query.maskBits)) continue;
    const word = log[slot];
    if (refresh(query, scratch, word, word + 1)) spliceWord(query, word);
    left--;
  }
  if (seen < changes && refresh(query, scratch, 0, Math.max(query.words, wordsFor(entities.end))))
    query.splicesLeft = -1;
  query.seen = changes;
}

/** Works out the words of a query's bitset from `from` up to `to`, by ANDing those of its stores. Says whether any changed. */
function refresh(query: Query, scratch: Bitset, from: number, to: number): boolean {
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
  if (changedBits === 0) return false;
  query.count = count;
  query.changes++;
  query.list = query.packed = undefined;
  query.words = Math.max(query.words, to);
  while (query.words > 0 && bits[query.words - 1] === 0) query.words--;
  return true;
}
