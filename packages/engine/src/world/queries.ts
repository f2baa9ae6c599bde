import type { Component, Entity, Term } from './component.ts';
import type { Entities } from './entities.ts';
import { countBits, lowestBit, RECENT, type Store } from './store.ts';

/** The entities that match some terms. */
export interface Members {
  readonly bits: Int32Array;
  /** How many words of `bits` are in use. */
  words: number;
  count: number;
  /** Counts changes to `bits`. */
  changes: number;
}

interface Test {
  readonly store: Store;
  /** All ones for a `not` term. */
  readonly invert: number;
  /** How many of the store's changes the query has seen. */
  seen: number;
}

/** A node in the tree of queries, reached by following the terms. */
interface Query extends Members {
  readonly longer: Map<Term, Query>;
  readonly tests: readonly Test[];
  /** Made from the bits when asked for, and dropped on a change. */
  list?: Entity[];
  packed?: Uint32Array;
  /** The last list, and the memory of the last packed ids. Both are used again, since a large array is slow to make. */
  spare: Entity[];
  buffer: ArrayBuffer;
  /** The last step that was given `spare`; infinite once anything outside a step has it. */
  spareStep: number;
}

/** A list of up to this many entities is quick to make afresh. */
const LARGE = 8192;

export interface Queries {
  members(terms: readonly Term[]): Members;
  query(...terms: Term[]): readonly Entity[];
  queryPacked(...terms: Term[]): Uint32Array;
}

/**
 * Spawning does no work for queries: each is worked out from the stores' bits when it is next asked for.
 * `step` numbers the step that is running, and is infinite between steps.
 */
export function createQueries(
  { alive, end }: Entities,
  storeOf: (component: Component) => Store,
  step: () => number,
): Queries {
  const createQuery = (tests: Omit<Test, 'seen'>[]): Query => ({
    bits: new Int32Array(alive.bits.length),
    words: 0,
    count: 0,
    list: undefined,
    packed: undefined,
    changes: 0,
    longer: new Map(),
    tests: tests.map(({ store, invert }) => ({ store, invert, seen: 0 })),
    spare: [],
    buffer: new ArrayBuffer(0),
    spareStep: 0,
  });
  const root = createQuery([{ store: alive, invert: 0 }]);
  const scratch = new Int32Array(alive.bits.length);

  const members = (terms: readonly Term[]): Query => {
    let query = root;
    for (const term of terms) {
      let longer = query.longer.get(term);
      if (!longer) {
        const without = (term as { without?: Component })?.without;
        // Only the living have components, so the first that is wanted takes the place of the test for life.
        const kept = query.tests.filter(({ store }) => without || store !== alive);
        longer = createQuery([...kept, { store: storeOf(without ?? (term as Component)), invert: without ? -1 : 0 }]);
        query.longer.set(term, longer);
      }
      query = longer;
    }
    let isBehind = false;
    for (const test of query.tests) {
      const { changes, recent } = test.store;
      isBehind ||= changes - test.seen > RECENT;
      while (!isBehind && test.seen < changes) {
        const word = recent[test.seen++ & (RECENT - 1)];
        refresh(query, scratch, word, word + 1);
      }
      test.seen = changes;
    }
    if (isBehind) refresh(query, scratch, 0, Math.max(query.words, (end() + 31) >> 5));
    return query;
  };

  return {
    members,
    query(...terms) {
      const query = members(terms);
      if (!query.list) {
        // No loop can still be running over a list that only an earlier step has had.
        if (!(query.spare.length > LARGE && query.spareStep < step())) query.spare = Array(query.count);
        query.list = writeIds(query, query.spare);
        query.list.length = query.count;
        query.spareStep = 0;
      }
      query.spareStep = Math.max(query.spareStep, step());
      return query.list;
    },
    queryPacked(...terms) {
      const query = members(terms);
      if (query.buffer.byteLength < query.count * 4) query.buffer = new ArrayBuffer(query.count * 8);
      query.packed ??= writeIds(query, new Uint32Array(query.buffer, 0, query.count));
      return query.packed;
    },
  };
}

/** Works out again whether the entities in some words of the bits are members. It takes one store at a time, which is quicker. */
function refresh(query: Query, scratch: Int32Array, from: number, to: number): void {
  const { bits } = query;
  let { count } = query;
  let flips = 0;
  /** All ones for the first test, so that what `scratch` held before does not count. */
  let fresh = -1;
  for (const { store, invert } of query.tests) {
    const tested = store.bits;
    for (let word = from; word < to; word++) scratch[word] = (scratch[word] | fresh) & (tested[word] ^ invert);
    fresh = 0;
  }
  for (let word = from; word < to; word++) {
    const now = scratch[word];
    flips |= now ^ bits[word];
    count += countBits(now) - countBits(bits[word]);
    bits[word] = now;
  }
  if (!flips) return;
  query.count = count;
  query.changes++;
  query.list = query.packed = undefined;
  query.words = Math.max(query.words, to);
  while (query.words && !bits[query.words - 1]) query.words--;
}

/** Writes the ids in ascending order from the start of `target`. */
export function writeIds<Target extends Entity[] | Uint32Array>({ bits, words }: Members, target: Target): Target {
  for (let word = 0, at = 0; word < words; word++) at = writeWord(bits[word], word << 5, target, at);
  return target;
}

function writeWord(bits: number, first: Entity, target: Entity[] | Uint32Array, at: number): number {
  if (bits === -1) for (let id = first; id < first + 32; id++) target[at++] = id;
  else for (let rest = bits; rest; rest &= rest - 1) target[at++] = first + lowestBit(rest);
  return at;
}
