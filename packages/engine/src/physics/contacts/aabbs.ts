// The first step of the broad phase: each body's axis-aligned bounding box (AABB), and the size group that it is in.
import { CHUNK } from '../../chunks.ts';
import { hasBit } from '../../world/bitset.ts';
import { createDropDistant, type DropDistant } from './distant-circles.ts';
import type { Shapes } from './shapes.ts';
import {
  ANY_SIZE,
  createSizeGroup,
  FEW_BODIES,
  isInRange,
  NO_SIZE,
  type SizeGroup,
  sizeRangeOf,
} from './size-groups.ts';

/** An upright box, by its edges. */
export interface Aabb {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const EVERYWHERE: Readonly<Aabb> = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/** The AABBs of one search. */
export interface AabbList {
  count: number;
  readonly entities: Int32Array;
  /** Four numbers for each: left, top, right and bottom. */
  readonly edges: Float32Array;
  readonly groupIndices: Int32Array;
  groups: SizeGroup[];
  /** Whether each AABB is to enclose the body's whole path through this tick. */
  swept: boolean;
  /** Whether any body is not where its path starts. A position of NaN counts as moved, since NaN equals nothing. */
  hasMoved: boolean;
  readonly dropDistant: DropDistant;
}

export const createAabbList = (room: number, shapes: Shapes): AabbList => ({
  count: 0,
  entities: new Int32Array(room),
  edges: new Float32Array(room * 4),
  groupIndices: new Int32Array(room),
  groups: [],
  swept: false,
  hasMoved: false,
  dropDistant: createDropDistant(shapes),
});

/** The entities of one set. */
export interface BodyIds {
  readonly ids: Int32Array;
  readonly allHaveRadius: boolean;
}

const FIRST_BATCH = 32;

/** One set of bodies on its way into a list. */
interface BodySet {
  readonly count: number;
  readonly within: Aabb;
  readonly groups: SizeGroup[];
  /** The size of the body that needs another group. */
  wantedWidth: number;
  wantedHeight: number;
}

export function clearAabbs(list: AabbList, swept: boolean): void {
  list.count = 0;
  list.groups = [];
  list.swept = swept;
  list.hasMoved = false;
}

/**
 * Adds the AABBs of those members that touch `within`, and returns the set's size groups in order of first appearance.
 * The other members still count towards their groups, so leaving them out never changes the order of pairs.
 */
export function addAabbs(list: AabbList, shapes: Shapes, bodies: BodyIds, within: Aabb): SizeGroup[] {
  const { ids: members, allHaveRadius } = bodies;
  const set: BodySet = { count: members.length, within, groups: [], wantedWidth: NaN, wantedHeight: NaN };
  // No size belongs in the first group, so it stops at once at the first body.
  let group = createSizeGroup(0, NO_SIZE);
  // The first batches are short, since a group must have met its usual sizes before any body can be dropped.
  for (let first = 0, length = FIRST_BATCH; first < members.length; length = Math.min(length * 2, CHUNK)) {
    let batch = members.subarray(first, first + length);
    first += length;
    if (within !== EVERYWHERE && set.groups.length > 0) {
      const usual = set.groups.reduce((most, other) => (other.count > most.count ? other : most));
      const kept = list.dropDistant(
        batch,
        { within, allHaveRadius, swept: list.swept, hasMoved: list.hasMoved },
        usual,
      );
      usual.count += batch.length - kept.length;
      batch = kept;
    }
    for (let next = 0; next < batch.length; ) {
      next = addWhileInGroup(list, shapes, set, group, batch, next);
      if (next < batch.length) group = groupFor(list, set);
    }
  }
  return set.groups;
}

/**
 * Adds members from `first` on for as long as they belong in one group, and returns where it stopped. Finding another
 * group is left to the caller, because a call in this loop would make V8 fetch every array again for each body.
 */
function addWhileInGroup(
  list: AabbList,
  shapes: Shapes,
  set: BodySet,
  group: SizeGroup,
  members: Int32Array,
  first: number,
): number {
  const { x, y, fromX, fromY, radius, hasRadius, width, height, hasBox } = shapes;
  const { entities, edges, groupIndices, swept } = list;
  const { left: minRight, top: minBottom, right: maxLeft, bottom: maxTop } = set.within;
  const { minWidth, maxWidth, minHeight, maxHeight } = group.takes;
  let { count, width: widest, height: tallest } = group;
  let { hasMoved } = list;
  let i = first;
  for (; i < members.length; i++) {
    const entity = members[i];
    let minX = x[entity];
    let minY = y[entity];
    let maxX = minX;
    let maxY = minY;
    const startX = swept ? fromX[entity] : minX;
    const startY = swept ? fromY[entity] : minY;
    if (startX !== minX || startY !== minY) {
      hasMoved = true;
      // `Math.min` and `Math.max` without their branches, which bodies that move every way make unpredictable.
      const goesRight = +(startX < maxX);
      const goesDown = +(startY < maxY);
      minX = startX * goesRight + maxX * (1 - goesRight);
      minY = startY * goesDown + maxY * (1 - goesDown);
      maxX = maxX * goesRight + startX * (1 - goesRight);
      maxY = maxY * goesDown + startY * (1 - goesDown);
    }
    // This is `radiusOf` and `isBox`, on arrays that were fetched before the loop.
    let halfWidth = hasBit(hasRadius, entity) ? radius[entity] : 0;
    let halfHeight = halfWidth;
    if (!(halfWidth > 0)) {
      if (!(hasBit(hasBox, entity) && width[entity] > 0 && height[entity] > 0)) continue;
      halfWidth = width[entity] / 2;
      halfHeight = height[entity] / 2;
    }
    const left = Math.fround(minX - halfWidth);
    const top = Math.fround(minY - halfHeight);
    const right = Math.fround(maxX + halfWidth);
    const bottom = Math.fround(maxY + halfHeight);
    // This skips a box with a NaN or infinite edge.
    if (!(right - left + (bottom - top) < Infinity)) continue;

    // Grouping by the unrounded size keeps equal bodies together.
    const exactWidth = maxX - minX + 2 * halfWidth;
    const exactHeight = maxY - minY + 2 * halfHeight;
    if (exactWidth < minWidth || exactWidth >= maxWidth || exactHeight < minHeight || exactHeight >= maxHeight) {
      set.wantedWidth = exactWidth;
      set.wantedHeight = exactHeight;
      break;
    }
    count++;
    if (right - left > widest) {
      widest = right - left;
      group.radius = halfWidth;
    }
    if (bottom - top > tallest) tallest = bottom - top;

    // One branch on two tests is mispredicted far less often than a branch on each.
    if (+(left > maxLeft) | +(right < minRight) || top > maxTop || bottom < minBottom) continue;
    const at = list.count++;
    entities[at] = entity;
    groupIndices[at] = group.index;
    edges[4 * at] = left;
    edges[4 * at + 1] = top;
    edges[4 * at + 2] = right;
    edges[4 * at + 3] = bottom;
  }
  list.hasMoved = hasMoved;
  group.count = count;
  group.width = widest;
  group.height = tallest;
  return i;
}

function groupFor(list: AabbList, { count, groups, wantedWidth, wantedHeight }: BodySet): SizeGroup {
  for (const group of groups) if (isInRange(group.takes, wantedWidth, wantedHeight)) return group;
  const range = count <= FEW_BODIES ? ANY_SIZE : sizeRangeOf(wantedWidth, wantedHeight);
  const group = createSizeGroup(list.groups.length, range);
  groups.push(group);
  list.groups.push(group);
  return group;
}

/** The smallest box that holds every AABB of a list. */
export function enclose({ count, edges }: AabbList): Aabb {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let at = 0; at < count; at++) {
    all.left = Math.min(all.left, edges[4 * at]);
    all.top = Math.min(all.top, edges[4 * at + 1]);
    all.right = Math.max(all.right, edges[4 * at + 2]);
    all.bottom = Math.max(all.bottom, edges[4 * at + 3]);
  }
  return all;
}
