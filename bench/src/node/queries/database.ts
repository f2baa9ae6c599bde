import { deepStrictEqual } from 'node:assert/strict';
import {
  changeMembership,
  createMembership,
  expectedSums,
  QUERIES,
  TYPES,
  valueFor,
} from '../../reference/membership.ts';
import type { Job } from '../job.ts';

/** A world of `count` entities, with fifty component types and a hundred queries. */
export interface Database {
  add(slot: number, type: number, value: number): void;
  remove(slot: number, type: number): void;
  sum(query: number): number;
}

/** The job of one tick: some changes, and then every query. */
export const queriesJob =
  (createDatabase: (count: number) => Database) =>
  ({ count }: { count: number }): Job => {
    const database = createDatabase(count);
    const has = createMembership(count);
    const sums = QUERIES.map(() => 0);
    const apply = (slot: number, type: number): void =>
      has[slot * TYPES + type] ? database.add(slot, type, valueFor(slot, type)) : database.remove(slot, type);
    for (let at = 0; at < has.length; at++) if (has[at]) apply(Math.floor(at / TYPES), at % TYPES);
    let tick = 0;
    return {
      work() {
        changeMembership(has, tick++, apply);
        for (let query = 0; query < sums.length; query++) sums[query] = database.sum(query);
      },
      check: () => deepStrictEqual(sums, expectedSums(has)),
    };
  };
