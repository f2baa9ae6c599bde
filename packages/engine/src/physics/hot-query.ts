import { inChunks } from '../chunks.ts';
import { CORE, type OpenWorld, type World } from '../simulation/world.ts';
import type { Term } from '../world/component.ts';
import { countEdges, findRanges } from '../world/id-ranges.ts';
import { writeIds } from '../world/query-list.ts';

/** A hot loop over `from` up to `to`. These are indexes in `HotQuery.ids` if `isListed`, and otherwise the ids themselves. */
export type HotLoop = (from: number, to: number, isListed: boolean) => void;

/**
 * A query for the engine's hottest loops. The ids of a crowd are mostly consecutive, and a loop that counts through them
 * is twice as fast as one that reads them from a list. So the query is kept as ranges of ids, unless those are short.
 */
export interface HotQuery {
  readonly world: World;
  readonly terms: readonly Term[];
  /** The members, or the edges of their ranges. It never moves, so a loop can be compiled for it. */
  readonly ids: Uint32Array;
  /** How many edges `ids` holds; 0 while it lists the members. */
  edges: number;
  /** How many of the query's changes `ids` reflects. */
  changes: number;
}

/** If ranges are shorter than this on average, a list is quicker. */
const SHORT_RANGE = 24;

export function createHotQuery(world: World, terms: readonly Term[]): HotQuery {
  return { world, terms, ids: new Uint32Array(world.capacity), edges: 0, changes: -1 };
}

/** Hands a query's entities to a loop, in ascending order. */
export function runHotLoop(query: HotQuery, loop: HotLoop): void {
  const { ids } = query;
  const members = (query.world as OpenWorld)[CORE].members(query.terms);
  const { bits, words, count, changes } = members;
  if (query.changes !== changes) {
    const edges = countEdges(bits, words * 32);
    query.changes = changes;
    query.edges = (edges / 2) * SHORT_RANGE > count ? 0 : edges;
    if (query.edges) findRanges(bits, words * 32, ids);
    else writeIds(members, ids);
  }
  if (!query.edges) inChunks(0, count, loop, true);
  // `| 0` tells the compiler that these unsigned numbers fit a signed counter.
  for (let at = 0; at < query.edges; at += 2) inChunks(ids[at] | 0, ids[at + 1] | 0, loop, false);
}
