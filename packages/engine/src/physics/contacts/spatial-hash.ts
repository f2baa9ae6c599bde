// The second step of the broad phase: the AABBs, sorted by size group and then by the bucket of their cell.
import { type CountingSort, createCountingSort, placeIntegers, rankByKey } from '../counting-sort.ts';
import { type AabbList, addAabbs, type BodyIds, clearAabbs, createAabbList, EVERYWHERE, enclose } from './aabbs.ts';
import type { Shapes } from './shapes.ts';
import { layOutBuckets, type SizeGroup } from './size-groups.ts';

/** One or two sets of bodies, sorted so that neighbours are quick to find. Its memory is used again, and is never game state. */
export interface SpatialHash {
  readonly unsorted: AabbList;
  /** Its keys are buckets, so its `starts` say where each bucket's bodies begin in `entities`. */
  readonly sort: CountingSort;
  readonly entities: Int32Array;
  /** The left, top, right and bottom of each of those. */
  readonly edges: Float32Array;
}

export function createSpatialHash(capacity: number, shapes: Shapes): SpatialHash {
  // Every entity can be in both sets. Memory that is never written is never committed.
  const room = capacity * 2;
  return {
    unsorted: createAabbList(room, shapes),
    sort: createCountingSort(room),
    entities: new Int32Array(room),
    edges: new Float32Array(room * 4),
  };
}

/** Fills the hash with one or two sets, and returns the size groups of each. What it held before makes no difference. */
export function fillSpatialHash(hash: SpatialHash, shapes: Shapes, sets: BodyIds[], swept: boolean): SizeGroup[][] {
  const { unsorted, sort } = hash;
  clearAabbs(unsorted, swept);
  // The smaller set goes first, so that of the larger only the bodies near it are kept. This is what makes a few bodies
  // against many cheap: the many are scanned, and hardly any are sorted.
  const smaller = sets.length === 2 && sets[1].ids.length < sets[0].ids.length ? 1 : 0;
  const groups: SizeGroup[][] = [];
  groups[smaller] = addAabbs(unsorted, shapes, sets[smaller], EVERYWHERE);
  if (sets.length === 2) groups[1 - smaller] = addAabbs(unsorted, shapes, sets[1 - smaller], enclose(unsorted));
  const bucketCount = layOutBuckets(unsorted.groups);
  findBuckets(unsorted, sort.keys);
  rankByKey(sort, unsorted.count, bucketCount);
  placeIntegers(unsorted.entities, hash.entities, sort.ranks, unsorted.count);
  placeEdges(hash);
  return groups;
}

function findBuckets({ count, edges, groups, groupIndices }: AabbList, buckets: Int32Array): void {
  for (let at = 0; at < count; at++) {
    const group = groups[groupIndices[at]];
    const column = Math.floor(edges[4 * at] * group.columnsPerPixel) | 0;
    const row = Math.floor(edges[4 * at + 1] * group.rowsPerPixel) | 0;
    buckets[at] = group.firstBucket + ((Math.imul(row, group.bucketsPerRow) + column) & (group.bucketCount - 1));
  }
}

/** Neighbours are read together, so they are put together in memory. */
function placeEdges({ unsorted, sort: { ranks }, edges }: SpatialHash): void {
  const { count, edges: unsortedEdges } = unsorted;
  for (let at = 0; at < count; at++) {
    // `<< 2` and `|` are `* 4` and `+` without the checks for overflow.
    const from = at << 2;
    const to = ranks[at] << 2;
    edges[to] = unsortedEdges[from];
    edges[to | 1] = unsortedEdges[from | 1];
    edges[to | 2] = unsortedEdges[from | 2];
    edges[to | 3] = unsortedEdges[from | 3];
  }
}
