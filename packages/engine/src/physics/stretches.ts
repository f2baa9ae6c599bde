import { CORE, type OpenWorld, type World } from '../simulation/world.ts';
import type { Entity, Term } from '../world/component.ts';
import { findSpans } from '../world/spans.ts';

/** The list that a stretch's `from` and `to` index; or nothing, when they are the ids themselves. */
export type Ids = readonly Entity[] | undefined;

/** Short calls get a loop compiled whole, for its very arrays. One long call stays in slower code made mid-loop. */
const LONGEST_STRETCH = 2048;
/** With spans shorter than this on average, a list is quicker. */
const SHORT_SPAN = 24;

/** Hands a query's entities to a hot loop, in ascending order. Consecutive ids need no list, to read or to rebuild. */
export function forEachStretch(world: World, terms: Term[], loop: (ids: Ids, from: number, to: number) => void): void {
  const members = (world as OpenWorld)[CORE].members(terms);
  members.spans ??= findSpans(members.bits, members.words * 32);
  const ids = members.count * 2 < members.spans.length * SHORT_SPAN ? world.query(...terms) : undefined;
  const { spans } = members;
  for (let at = 0; at < (ids ? 2 : spans.length); at += 2) {
    const end = ids ? ids.length : spans[at + 1] | 0;
    for (let from = ids ? 0 : spans[at] | 0; from < end; from += LONGEST_STRETCH) {
      loop(ids, from, Math.min(from + LONGEST_STRETCH, end));
    }
  }
}
