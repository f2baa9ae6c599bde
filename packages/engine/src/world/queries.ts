import type { Component, Entity, Term } from './component.ts';
import type { Entities } from './entities.ts';
import { lowestBit, type Store } from './store.ts';

/** A set of entities as bits and as an ascending list. It never changes, so loops over it are safe. */
interface Members {
  readonly bits: Int32Array;
  readonly list: readonly Entity[];
}

/** A node in the tree of queries, reached by following the terms. */
interface Query {
  readonly longer: Map<Term, Query>;
  /** Each store with the mask that inverts its bits for a `not` term. */
  readonly tests: readonly (readonly [Store, number])[];
  changes: number;
  members: Members;
}

const NOBODY: Members = { bits: /* @__PURE__ */ new Int32Array(), list: [] };

/** Spawning does no work for queries: each is worked out from the stores' bits when it is next asked for. */
export function createQueries(
  { alive, end }: Entities,
  storeOf: (component: Component) => Store,
): (...terms: Term[]) => readonly Entity[] {
  const createQuery = (tests: Query['tests']): Query => ({ longer: new Map(), tests, changes: 0, members: NOBODY });
  const root = createQuery([]);
  const scratch = alive.bits.slice();
  let newest = NOBODY;

  const findMembers = ({ tests, members }: Query): Members => {
    let words = (end() + 31) >> 5;
    scratch.set(alive.bits.subarray(0, words));
    for (const [{ bits }, invert] of tests)
      for (let word = 0; word < words; word++) scratch[word] &= bits[word] ^ invert;
    while (words && !scratch[words - 1]) words--;
    // Queries often have the same members, and then they share one list.
    for (const known of [members, newest]) {
      let same = known.bits.length === words;
      for (let word = 0; same && word < words; word++) same = known.bits[word] === scratch[word];
      if (same) return known;
    }
    const bits = scratch.slice(0, words);
    newest = { bits, list: listMembers(bits) };
    return newest;
  };

  return (...terms) => {
    let query = root;
    let changes = 0;
    let needsAlive = true;
    for (const term of terms) {
      let longer = query.longer.get(term);
      if (!longer) {
        const without = (term as { without?: Component })?.without;
        longer = createQuery([...query.tests, [storeOf(without ?? (term as Component)), without ? -1 : 0]]);
        query.longer.set(term, longer);
      }
      query = longer;
    }
    for (const test of query.tests) {
      changes += test[0].changes;
      if (!test[1]) needsAlive = false;
    }
    if (needsAlive) changes += alive.changes;
    if (changes !== query.changes) {
      query.changes = changes;
      query.members = findMembers(query);
    }
    return query.members.list;
  };
}

function listMembers(bits: Int32Array): Entity[] {
  let count = 0;
  for (let word = 0; word < bits.length; word++) count += countBits(bits[word]);
  const list = new Array<Entity>(count);
  for (let word = 0, at = 0; word < bits.length; word++) {
    for (let rest = bits[word]; rest; rest &= rest - 1) list[at++] = (word << 5) | lowestBit(rest);
  }
  return list;
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
