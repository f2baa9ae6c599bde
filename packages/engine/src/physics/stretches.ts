import { inChunks } from '../chunks.ts';
import { CORE, type OpenWorld, type World } from '../simulation/world.ts';
import type { Term } from '../world/component.ts';
import { writeIds } from '../world/queries.ts';
import { countEdges, findSpans } from '../world/spans.ts';

/** A hot loop. `from` and `to` are places in `Stretches.ids` if `isListed`, and otherwise the ids themselves. */
type Loop = (from: number, to: number, isListed: boolean) => void;

/** Hands a query's entities to a hot loop, in ascending order. Consecutive ids need no list, to read or to rebuild. */
export interface Stretches {
  /** It never moves, so a loop can be compiled for it. */
  readonly ids: Uint32Array;
  readonly walk: (loop: Loop) => void;
}

/** With spans shorter than this on average, a list is quicker. */
const SHORT_SPAN = 24;

export function createStretches(world: World, terms: readonly Term[]): Stretches {
  /** The members, or the edges of their spans. */
  const ids = new Uint32Array(world.capacity);
  let seen = -1;
  /** How many edges `ids` holds; 0 while it lists the members. */
  let edges = 0;
  const walk = (loop: Loop): void => {
    const members = (world as OpenWorld)[CORE].members(terms);
    const { bits, words, count, changes } = members;
    if (seen !== changes) {
      seen = changes;
      edges = countEdges(bits, words * 32);
      if (edges * SHORT_SPAN > count * 2) edges = 0;
      if (edges) findSpans(bits, words * 32, ids);
      else writeIds(members, ids);
    }
    if (!edges) inChunks(0, count, loop, true);
    for (let at = 0; at < edges; at += 2) inChunks(ids[at] | 0, ids[at + 1] | 0, loop, false);
  };
  return { ids, walk };
}
