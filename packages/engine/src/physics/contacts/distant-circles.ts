// When a few bodies meet many, nearly all of the many are too far away to matter. The order of pairs still depends on how
// many there are and on the size of the largest, so each must be looked at. These loops do only that, for circles.
// They keep each body that may be near, that is no circle of the group, or that may be its largest so far.
import { CHUNK, neverInlined } from '../../chunks.ts';
import { hasBit } from '../../world/bitset.ts';
import type { Aabb } from './aabbs.ts';
import { ROUNDING, roundedSide } from './rounding.ts';
import type { Shapes } from './shapes.ts';
import type { SizeGroup } from './size-groups.ts';
import { createDropStill } from './still-circles.ts';

/** Gives those of at most `CHUNK` members that need a closer look, in memory that the next call writes again. */
export type DropDistant = (members: Int32Array, scan: Scan, group: SizeGroup) => Int32Array;

/** What is known of the search, and of the set that the members are from. */
export interface Scan {
  readonly within: Aabb;
  readonly allHaveRadius: boolean;
  readonly swept: boolean;
  readonly hasMoved: boolean;
}

/** The box that matters, by its centre and half its size, and the radii that belong in the group. */
export interface Limits {
  readonly middleX: number;
  readonly middleY: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly minRadius: number;
  readonly maxRadius: number;
}

function limitsOf({ left, top, right, bottom }: Aabb, { takes }: SizeGroup): Limits {
  const slack = (Math.abs(left) + Math.abs(top) + Math.abs(right) + Math.abs(bottom)) * ROUNDING;
  return {
    middleX: (left + right) / 2,
    middleY: (top + bottom) / 2,
    halfWidth: (right - left) / 2 + slack,
    halfHeight: (bottom - top) / 2 + slack,
    minRadius: Math.max(takes.minWidth, takes.minHeight) / 2,
    maxRadius: Math.min(takes.maxWidth, takes.maxHeight) / 2,
  };
}

/** The loops are closures, because V8 then compiles them for these very arrays. */
export function createDropDistant(shapes: Shapes): DropDistant {
  const { x, y, fromX, fromY, radius, hasRadius } = shapes;
  const dropStill = createDropStill(shapes);
  const kept = new Int32Array(CHUNK);

  function keepStill(members: Int32Array, limits: Limits, { width: widest, height: tallest }: SizeGroup): number {
    const { middleX, middleY, halfWidth, halfHeight, minRadius, maxRadius } = limits;
    let count = 0;
    for (let i = 0; i < members.length; i++) {
      const entity = members[i];
      if (hasBit(hasRadius, entity)) {
        const size = radius[entity];
        const bodyX = x[entity];
        const bodyY = y[entity];
        const isDistant =
          size > minRadius &&
          size < maxRadius &&
          roundedSide(bodyX, size) <= widest &&
          roundedSide(bodyY, size) <= tallest &&
          (Math.abs(bodyX - middleX) > halfWidth + size || Math.abs(bodyY - middleY) > halfHeight + size);
        if (isDistant) continue;
      }
      kept[count++] = entity;
    }
    return count;
  }

  function keepMoving(members: Int32Array, limits: Limits, group: SizeGroup): number {
    const { middleX, middleY, minRadius } = limits;
    const widest = Math.min(group.width, 2 * limits.maxRadius);
    const tallest = Math.min(group.height, 2 * limits.maxRadius);
    const reachX = limits.halfWidth + widest;
    const reachY = limits.halfHeight + tallest;
    const offset = Math.abs(middleX) + Math.abs(middleY) + widest + tallest;
    let count = 0;
    for (let i = 0; i < members.length; i++) {
      const entity = members[i];
      if (hasBit(hasRadius, entity)) {
        const size = radius[entity];
        const bodyX = x[entity];
        const bodyY = y[entity];
        const gapX = Math.abs(bodyX - middleX);
        const gapY = Math.abs(bodyY - middleY);
        // With its path, this is no less than a side of its AABB, however that is rounded.
        const side = 2 * size + (gapX + gapY + offset) * ROUNDING;
        const isUsual =
          size > minRadius &&
          side + Math.abs(bodyX - fromX[entity]) < widest &&
          side + Math.abs(bodyY - fromY[entity]) < tallest;
        // One branch on two tests is mispredicted far less often than a branch on each.
        if (isUsual && +(gapX > reachX) | +(gapY > reachY)) continue;
      }
      kept[count++] = entity;
    }
    return count;
  }

  const loops = { still: neverInlined(keepStill), moving: neverInlined(keepMoving) };
  return (members, { within, allHaveRadius, swept, hasMoved }, group) => {
    const limits = limitsOf(within, group);
    const rest = allHaveRadius ? dropStill(members, limits, group, swept) : members;
    // Until one has moved, every other body of a swept search must be asked whether it has.
    if (swept && !hasMoved) return rest;
    return kept.subarray(0, (swept ? loops.moving : loops.still)(rest, limits, group));
  };
}
