// The bodies that go into a grid, in the order of their ids.
import { CHUNK } from '../../chunks.ts';
import { hasBit } from '../../world/bitset.ts';
import type { Shapes } from '../contacts/shapes.ts';

/** Bodies, as columns. */
export interface BodyColumns {
  readonly entities: Int32Array;
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** The radius of the circle that bounds each body; 0 for an entity with no shape. */
  readonly reach: Float32Array;
}

/** Bodies that have a finite place and size. Body `i` is `entities[i]`, and is at `slots[i]` in the other columns. */
export interface BodyList extends BodyColumns {
  readonly slots: Int32Array;
  count: number;
  hasBoxes: boolean;
  /** No body's reach is outside these. */
  minReach: number;
  maxReach: number;
}

export const createBodyColumns = (room: number): BodyColumns => ({
  entities: new Int32Array(room),
  x: new Float32Array(room),
  y: new Float32Array(room),
  reach: new Float32Array(room),
});

function listOf({ entities, x, y, reach }: BodyColumns, slots: Int32Array): BodyList {
  return { entities, x, y, reach, slots, count: 0, hasBoxes: false, minReach: NaN, maxReach: NaN };
}

/** A list with columns of its own, in which body `i` is at `i`. */
export function createBodyList(room: number): BodyList {
  const slots = new Int32Array(room);
  for (let i = 0; i < room; i++) slots[i] = i;
  return listOf(createBodyColumns(room), slots);
}

/** Copies entities into the memory of an earlier copy, or into new memory if that is too small. */
export function copyBodies(earlier: BodyList, shapes: Shapes, members: Int32Array): BodyList {
  const list = earlier.slots.length < members.length ? createBodyList(Math.ceil(members.length * 1.5)) : earlier;
  Object.assign(list, { count: 0, hasBoxes: false, minReach: Infinity, maxReach: 0 });
  for (let first = 0; first < members.length; first += CHUNK)
    addCopies(list, shapes, members.subarray(first, first + CHUNK));
  return list;
}

function addCopies(list: BodyList, shapes: Shapes, members: Int32Array): void {
  const { entities, x, y, reach } = list;
  const { x: worldX, y: worldY, radius, hasRadius, width, height, hasBox } = shapes;
  let { count, hasBoxes, minReach, maxReach } = list;
  for (let i = 0; i < members.length; i++) {
    const entity = members[i];
    // This is `radiusOf` and `isBox`, on arrays that were fetched before the loop.
    let size = hasBit(hasRadius, entity) ? radius[entity] : 0;
    if (!(size > 0)) {
      size = 0;
      if (hasBit(hasBox, entity) && width[entity] > 0 && height[entity] > 0) {
        // A little over half the diagonal, so that rounding never leaves a corner outside.
        size = Math.fround(Math.sqrt(width[entity] * width[entity] + height[entity] * height[entity]) * 0.500001);
        hasBoxes = true;
      }
    }
    const bodyX = worldX[entity];
    const bodyY = worldY[entity];
    if (!(Math.abs(bodyX + bodyY + size) < Infinity)) continue;
    if (size < minReach) minReach = size;
    if (size > maxReach) maxReach = size;
    entities[count] = entity;
    x[count] = bodyX;
    y[count] = bodyY;
    reach[count++] = size;
  }
  list.count = count;
  list.hasBoxes = hasBoxes;
  list.minReach = minReach;
  list.maxReach = maxReach;
}

/**
 * Lists entities that all have a `Radius` without copying them: the columns are the world's own. Gives nothing if one of
 * them is no proper circle, and must be left out.
 */
export function viewCircles({ x, y, radius }: Shapes, members: Int32Array): BodyList | undefined {
  const list = listOf({ entities: members, x, y, reach: radius }, members);
  list.count = members.length;
  return measureCircles(list) && list.minReach > 0 ? list : undefined;
}

/** Finds the least and greatest radius, and whether every number is finite. */
function measureCircles(list: BodyList): boolean {
  const { entities, x, y, reach, count } = list;
  let minReach = Infinity;
  let maxReach = 0;
  let sum = 0;
  for (let i = 0; i < count; i++) {
    const entity = entities[i];
    const size = reach[entity];
    if (size < minReach) minReach = size;
    if (size > maxReach) maxReach = size;
    sum += x[entity] + y[entity] + size;
  }
  list.minReach = minReach;
  list.maxReach = maxReach;
  return Number.isFinite(sum);
}
