import type { Component, Entity, Term } from './component.ts';
import type { Entities } from './entities.ts';
import { createMembers, type Members, writeIds } from './members.ts';
import type { Store } from './store.ts';

/** A node in the tree of queries, reached by following the terms. */
interface Query {
  readonly longer: Map<Term, Query>;
  /** Each store with the mask that inverts its bits for a `not` term. */
  readonly tests: readonly (readonly [Store, number])[];
  changes: number;
  members: Members;
  /** Whose list, and whose ids, this query last gave out. Their memory is used again, since a large array is slow to make. */
  listed?: Members;
  packed?: Members;
  ids: Uint32Array;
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
  let newest = createMembers(new Int32Array());
  const createQuery = (tests: Query['tests']): Query => ({
    longer: new Map(),
    tests,
    changes: -1,
    members: newest,
    ids: new Uint32Array(),
  });
  const root = createQuery([]);
  const scratch = alive.bits.slice();

  const findMembers = ({ tests, members }: Query): Members => {
    let words = (end() + 31) >> 5;
    scratch.set(alive.bits.subarray(0, words));
    for (const [{ bits }, invert] of tests)
      for (let word = 0; word < words; word++) scratch[word] &= bits[word] ^ invert;
    while (words && !scratch[words - 1]) words--;
    // Queries often have the same members, and then they share them.
    for (const known of [members, newest]) {
      let same = known.bits.length === words;
      for (let word = 0; same && word < words; word++) same = known.bits[word] === scratch[word];
      if (same) return known;
    }
    newest = createMembers(scratch.slice(0, words));
    return newest;
  };

  const find = (terms: readonly Term[]): Query => {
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
    return query;
  };

  return {
    members: (terms) => find(terms).members,
    query(...terms) {
      const query = find(terms);
      const { members, listed } = query;
      if (!members.list) {
        let list: Entity[] = [];
        // No loop can still be running over a list that only an earlier step has had.
        if (listed?.list && listed.count > LARGE && listed.listStep < step())
          [list, listed.list] = [listed.list, undefined];
        members.list = writeIds(members, list);
        list.length = members.count;
      }
      query.listed = members;
      members.listStep = Math.max(members.listStep, step());
      return members.list;
    },
    queryPacked(...terms) {
      const query = find(terms);
      const { members, ids } = query;
      if (query.packed !== members) {
        const buffer = ids.buffer.byteLength < members.count * 4 ? new ArrayBuffer(members.count * 8) : ids.buffer;
        query.ids = writeIds(members, new Uint32Array(buffer, 0, members.count));
        query.packed = members;
      }
      return query.ids;
    },
  };
}
