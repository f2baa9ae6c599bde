// When a few bodies meet many, nearly all of the many are too far away to matter. The order of pairs still depends on how
// many there are and on the size of the largest, so each must be looked at. These loops do only that, for circles.
// Each stops at the first body that may be near, that is no circle of the group, or that may be its largest so far.
import { hasBit } from '../../world/bitset.ts';
import type { Aabb, BodySet } from './aabbs.ts';
import type { Shapes } from './shapes.ts';
import type { SizeGroup } from './size-groups.ts';

/** Rounding both edges of an AABB to 32 bits moves them by less than this share of their distance from the origin. */
const ROUNDING = 1 / 4_194_304;

/** A box by its centre and half its size, which is a little larger than the given one. */
function centreOf({ left, top, right, bottom }: Aabb): [x: number, y: number, halfWidth: number, halfHeight: number] {
  const slack = (Math.abs(left) + Math.abs(top) + Math.abs(right) + Math.abs(bottom)) * ROUNDING;
  return [(left + right) / 2, (top + bottom) / 2, (right - left) / 2 + slack, (bottom - top) / 2 + slack];
}

/** Passes circles whose paths do not count, and returns where it stopped. */
export function passStillCircles(shapes: Shapes, set: BodySet, group: SizeGroup, first: number): number {
  const { x, y, radius, hasRadius } = shapes;
  const { members } = set;
  const [middleX, middleY, halfWidth, halfHeight] = centreOf(set.within);
  const { width: widest, height: tallest, takes } = group;
  const minRadius = Math.max(takes.minWidth, takes.minHeight) / 2;
  const maxRadius = Math.min(takes.maxWidth, takes.maxHeight) / 2;
  let i = first;
  for (; i < members.length; i++) {
    const entity = members[i];
    if (!hasBit(hasRadius, entity)) break;
    const size = radius[entity];
    const bodyX = x[entity];
    const bodyY = y[entity];
    if (!(size > minRadius && size < maxRadius)) break;
    if (!(Math.fround(bodyX + size) - Math.fround(bodyX - size) <= widest)) break;
    if (!(Math.fround(bodyY + size) - Math.fround(bodyY - size) <= tallest)) break;
    if (+(Math.abs(bodyX - middleX) <= halfWidth + size) & +(Math.abs(bodyY - middleY) <= halfHeight + size)) break;
  }
  return i;
}

/** Passes circles with their paths through this tick, and returns where it stopped. */
export function passMovingCircles(shapes: Shapes, set: BodySet, group: SizeGroup, first: number): number {
  const { x, y, fromX, fromY, radius, hasRadius } = shapes;
  const { members } = set;
  const [middleX, middleY, halfWidth, halfHeight] = centreOf(set.within);
  const { takes } = group;
  const minRadius = Math.max(takes.minWidth, takes.minHeight) / 2;
  const largest = Math.min(group.width, group.height, takes.maxWidth, takes.maxHeight);
  const reachX = halfWidth + largest;
  const reachY = halfHeight + largest;
  const offset = Math.abs(middleX) + Math.abs(middleY) + largest;
  let i = first;
  for (; i < members.length; i++) {
    const entity = members[i];
    if (!hasBit(hasRadius, entity)) break;
    const size = radius[entity];
    const bodyX = x[entity];
    const bodyY = y[entity];
    const gapX = Math.abs(bodyX - middleX);
    const gapY = Math.abs(bodyY - middleY);
    // No less than either side of its AABB, however that is rounded.
    const path = Math.abs(bodyX - fromX[entity]) + Math.abs(bodyY - fromY[entity]);
    const side = path + 2 * size + (gapX + gapY + offset) * ROUNDING;
    if (!(size > minRadius && side < largest) || +(gapX <= reachX) & +(gapY <= reachY)) break;
  }
  return i;
}
