import type { Point } from '../../simulation/types.ts';

/** An axis-aligned bounding box (AABB) around a centre, in pixels. */
export interface PlacedBox extends Point {
  readonly width: number;
  readonly height: number;
}

/**
 * A piece of terrain in world pixels: a trapezoid with upright sides, whose top and bottom may slope. Squares, slopes,
 * slices of polygons and solid entities are all colliders, so one piece of code moves a body among them.
 */
export interface Collider {
  readonly left: number;
  readonly right: number;
  /** The y of each corner. */
  readonly topLeft: number;
  readonly topRight: number;
  readonly bottomLeft: number;
  readonly bottomRight: number;
  /** It stops only what comes from above. */
  readonly oneWay: boolean;
}

/** An overlap of up to this many pixels does not count. It absorbs the rounding of 32-bit positions up to 2^20. */
export const SKIN = 1 / 16;

/** The skin of a box on an axis where it has this size. A tiny box has a thinner one, so that some of it is left. */
export const skinOf = (size: number): number => Math.min(SKIN, size / 4);

export function boxCollider({ x, y, width, height }: PlacedBox, oneWay = false): Collider {
  const top = y - height / 2;
  const bottom = y + height / 2;
  const [left, right] = [x - width / 2, x + width / 2];
  return { left, right, topLeft: top, topRight: top, bottomLeft: bottom, bottomRight: bottom, oneWay };
}

/** How many pixels the top goes down for each pixel to the right. */
export const topSlope = ({ left, right, topLeft, topRight }: Collider): number => (topRight - topLeft) / (right - left);

export const bottomSlope = ({ left, right, bottomLeft, bottomRight }: Collider): number =>
  (bottomRight - bottomLeft) / (right - left);

/** The y of the highest point of the top between two values of x. Beyond a side, it is that of the nearest corner. */
export function topBetween(collider: Collider, fromX: number, toX: number): number {
  const slope = topSlope(collider);
  return collider.topLeft + slope * distanceInto(collider, slope < 0 ? toX : fromX);
}

/** The y of the lowest point of the bottom between two values of x. */
export function bottomBetween(collider: Collider, fromX: number, toX: number): number {
  const slope = bottomSlope(collider);
  return collider.bottomLeft + slope * distanceInto(collider, slope > 0 ? toX : fromX);
}

const distanceInto = ({ left, right }: Collider, x: number): number => Math.min(Math.max(x, left), right) - left;

/** Whether a box is directly above, below or in a collider, and not beside it. */
export function overlapsInX(collider: Collider, { x, width }: PlacedBox): boolean {
  const reach = width / 2 - skinOf(width);
  return x + reach > collider.left && x - reach < collider.right;
}

/** Whether a box is wholly above the part of a collider that it spans, or above the nearest corner if it spans none. */
export function isAbove(collider: Collider, { x, y, width, height }: PlacedBox): boolean {
  const reach = width / 2 - skinOf(width);
  return y + height / 2 - skinOf(height) <= topBetween(collider, x - reach, x + reach);
}

export function isBelow(collider: Collider, { x, y, width, height }: PlacedBox): boolean {
  const reach = width / 2 - skinOf(width);
  return y - height / 2 + skinOf(height) >= bottomBetween(collider, x - reach, x + reach);
}

/** Whether a box is where it must not be. It may overlap a one-way collider. */
export const isStuckIn = (collider: Collider, box: PlacedBox): boolean =>
  !collider.oneWay && overlapsInX(collider, box) && !isAbove(collider, box) && !isBelow(collider, box);
