// The quickest way to drop distant circles that have not moved. It works out once where and at what size a circle cannot be
// its group's largest, and then only compares. Positive floats are in the same order as their bits are as integers, and
// comparing those takes a quarter less time.
import { CHUNK, neverInlined } from '../../chunks.ts';
import type { Limits } from './distant-circles.ts';
import { safeDistance } from './rounding.ts';
import type { Shapes } from './shapes.ts';
import type { SizeGroup } from './size-groups.ts';

/** Like `DropDistant`, for members that all have a `Radius`. It gives them all back if it could drop only a few. */
export type DropStill = (members: Int32Array, limits: Limits, group: SizeGroup, swept: boolean) => Int32Array;

/** Clears a float's sign. */
const MAGNITUDE = 0x7fffffff;

/**
 * The radii to try as the bound, as shares of the largest. Where many circles share that radius, one has soon been rounded
 * up as far as any can be. Where they all differ, a slightly smaller one is safe nearly everywhere.
 */
const SHARES = [1, 0.999];

/** A bound is used if it keeps no more than a third of this many members. */
const TRIAL = 24;
/** For fewer members than this, finding a bound costs more than it saves. */
const FEWEST = 512;

/** How many consecutive ids are counted through at once. */
const RUN = 64;

const bitsOf = ({ buffer, byteOffset, length }: Float32Array): Int32Array => new Int32Array(buffer, byteOffset, length);

export function createDropStill(shapes: Shapes): DropStill {
  const columns = {
    x: shapes.x,
    y: shapes.y,
    xBits: bitsOf(shapes.x),
    yBits: bitsOf(shapes.y),
    fromXBits: bitsOf(shapes.fromX),
    fromYBits: bitsOf(shapes.fromY),
    radiusBits: bitsOf(shapes.radius),
    kept: new Int32Array(CHUNK),
  };
  /** The furthest safe x and y, and the smallest and largest radius. */
  const bounds = new Float32Array(4);
  const boundsBits = bitsOf(bounds);

  const keep = neverInlined((members: Int32Array, length: number, limits: Limits, swept: boolean): number => {
    const { x, y, xBits, yBits, fromXBits, fromYBits, radiusBits, kept } = columns;
    const maxX = boundsBits[0];
    const maxY = boundsBits[1];
    const minRadius = boundsBits[2];
    const maxRadius = boundsBits[3];
    const { middleX, middleY } = limits;
    const reachX = limits.halfWidth + bounds[3];
    const reachY = limits.halfHeight + bounds[3];
    let count = 0;
    for (let i = 0; i < length; ) {
      // The ids of a crowd are mostly consecutive, and counting through them is a third quicker than reading each.
      const first = members[i];
      const run = i + RUN <= length && members[i + RUN - 1] === first + RUN - 1 ? RUN : 1;
      i += run;
      for (let entity = first; entity < first + run; entity++) {
        const isDistant =
          (xBits[entity] & MAGNITUDE) < maxX &&
          (yBits[entity] & MAGNITUDE) < maxY &&
          radiusBits[entity] > minRadius &&
          radiusBits[entity] <= maxRadius &&
          (swept === false || (xBits[entity] === fromXBits[entity] && yBits[entity] === fromYBits[entity])) &&
          (Math.abs(x[entity] - middleX) > reachX || Math.abs(y[entity] - middleY) > reachY);
        if (!isDistant) kept[count++] = entity;
      }
    }
    return count;
  });

  return (members, limits, group, swept) => {
    if (members.length < FEWEST || (swept && shapes.x[members[0]] !== shapes.fromX[members[0]])) return members;
    for (const share of SHARES) {
      const size = Math.fround(group.radius * share);
      if (size >= limits.maxRadius) continue;
      bounds[0] = safeDistance(size, group.width);
      bounds[1] = safeDistance(size, group.height);
      bounds[2] = limits.minRadius;
      bounds[3] = size;
      if (keep(members, TRIAL, limits, swept) > TRIAL / 3) continue;
      return columns.kept.subarray(0, keep(members, members.length, limits, swept));
    }
    return members;
  };
}
