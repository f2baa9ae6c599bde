// The narrow phase: the exact test of one pair of bodies.
import type { Entity } from '../../world/component.ts';
import { isBox, radiusOf, type Shapes } from './shapes.ts';

/** How two bodies met. One object serves every pair in turn, so copy what you want to keep. */
export interface Contact {
  readonly a: Entity;
  readonly b: Entity;
  /** The unit vector that points out of `b` towards `a`. */
  readonly normalX: number;
  readonly normalY: number;
  /** The moment that is described, from 0 (at `world.previous`) to 1 (where they are now). */
  readonly time: number;
  /** How many pixels they overlapped along the normal at that moment; 0 if they had only just met. */
  readonly depth: number;
  /** True if they overlapped when the tick began, and have only moved apart since, until they no longer do. */
  readonly hasParted: boolean;
}

type Writable<T> = { -readonly [K in keyof T]: T[K] };

/**
 * A contact being worked out. Body `a` is shrunk to a point and `b` is grown by as much (their Minkowski sum), so any
 * pair of circles and boxes becomes one point against one box with rounded corners.
 * Numbers travel between the functions here in these fields, because V8 allocates fractions that are passed as arguments.
 */
export interface Pair extends Writable<Contact> {
  /** The point, from the rounded box's centre. */
  dx: number;
  dy: number;
  /** How far the point moves, for a swept test. */
  moveX: number;
  moveY: number;
  /** The rounded box: an upright box, grown all round by `radius`. */
  halfWidth: number;
  halfHeight: number;
  radius: number;
}

export const createPair = (): Pair => ({
  a: 0,
  b: 0,
  normalX: NaN,
  normalY: NaN,
  time: NaN,
  depth: NaN,
  hasParted: false,
  dx: NaN,
  dy: NaN,
  moveX: NaN,
  moveY: NaN,
  halfWidth: NaN,
  halfHeight: NaN,
  radius: NaN,
});

/** Makes the pair's rounded box the shape of one entity. False if the entity has no shape. */
export function setShape(pair: Pair, shapes: Shapes, entity: Entity): boolean {
  pair.radius = radiusOf(shapes, entity);
  pair.halfWidth = pair.halfHeight = 0;
  return pair.radius > 0 || addBox(pair, shapes, entity);
}

/** Makes the pair's rounded box the sum of two entities' shapes. False if either has none. */
export function setBodies(pair: Pair, shapes: Shapes, a: Entity, b: Entity): boolean {
  pair.a = a;
  pair.b = b;
  const radiusA = radiusOf(shapes, a);
  const radiusB = radiusOf(shapes, b);
  pair.radius = radiusA + radiusB;
  pair.halfWidth = pair.halfHeight = 0;
  return (radiusA > 0 || addBox(pair, shapes, a)) && (radiusB > 0 || addBox(pair, shapes, b));
}

function addBox(pair: Pair, shapes: Shapes, entity: Entity): boolean {
  if (!isBox(shapes, entity)) return false;
  pair.halfWidth += shapes.width[entity] / 2;
  pair.halfHeight += shapes.height[entity] / 2;
  return true;
}

/** Whether two bodies overlap now. If so, `pair` says how. */
export function testOverlap(pair: Pair, shapes: Shapes, a: Entity, b: Entity): boolean {
  pair.hasParted = false;
  // Places are read before shapes, so that the processor can wait for both at once.
  pair.dx = shapes.x[a] - shapes.x[b];
  pair.dy = shapes.y[a] - shapes.y[b];
  pair.time = 1;
  return setBodies(pair, shapes, a, b) && isInside(pair);
}

/** Whether two bodies overlapped at any moment of this tick. If so, `pair` says how they met. */
export function testPair(pair: Pair, shapes: Shapes, a: Entity, b: Entity): boolean {
  if (!setBodies(pair, shapes, a, b)) return false;
  pair.hasParted = false;
  const startX = shapes.fromX[a] - shapes.fromX[b];
  const startY = shapes.fromY[a] - shapes.fromY[b];
  pair.moveX = shapes.x[a] - shapes.x[b] - startX;
  pair.moveY = shapes.y[a] - shapes.y[b] - startY;
  if (pair.moveX === 0 && pair.moveY === 0) return overlapsNow(pair, shapes);
  if (!overlappedAtFirst(pair, shapes)) return enters(pair) || overlapsNow(pair, shapes);
  const goesDeeper = pair.moveX * pair.normalX + pair.moveY * pair.normalY < 0;
  return goesDeeper || overlapsNow(pair, shapes) || testParted(pair, shapes, a, b);
}

/** Whether two bodies that have since parted overlapped when the tick began. */
export function testParted(pair: Pair, shapes: Shapes, a: Entity, b: Entity): boolean {
  pair.hasParted = true;
  return setBodies(pair, shapes, a, b) && overlappedAtFirst(pair, shapes);
}

function overlappedAtFirst(pair: Pair, { fromX, fromY }: Shapes): boolean {
  pair.dx = fromX[pair.a] - fromX[pair.b];
  pair.dy = fromY[pair.a] - fromY[pair.b];
  pair.time = 0;
  return isInside(pair);
}

function overlapsNow(pair: Pair, { x, y }: Shapes): boolean {
  pair.dx = x[pair.a] - x[pair.b];
  pair.dy = y[pair.a] - y[pair.b];
  pair.time = 1;
  return isInside(pair);
}

/** Whether the point is inside the rounded box. Sets the normal and depth to the shortest way out. */
export function isInside(pair: Pair): boolean {
  const { dx, dy } = pair;
  const gapX = Math.abs(dx) - pair.halfWidth;
  const gapY = Math.abs(dy) - pair.halfHeight;
  // 1 or -1, without a branch that the processor would guess wrongly half the time.
  const signX = 1 - 2 * Number(dx < 0);
  const signY = 1 - 2 * Number(dy < 0);
  if (gapX > 0 && gapY > 0) {
    const distance = Math.sqrt(gapX * gapX + gapY * gapY);
    pair.normalX = (signX * gapX) / distance;
    pair.normalY = (signY * gapY) / distance;
    pair.depth = pair.radius - distance;
  } else {
    pair.normalX = gapX > gapY ? signX : 0;
    pair.normalY = gapX > gapY ? 0 : signY;
    pair.depth = pair.radius - Math.max(gapX, gapY);
  }
  return pair.depth > 0;
}

/** A raycast: whether the point, which starts outside the rounded box, moves into it. Sets the time and the normal. */
export function enters(pair: Pair): boolean {
  const { dx, dy, moveX, moveY, halfWidth, halfHeight, radius } = pair;
  pair.depth = 0;

  // First the box with square corners. Division by a move of 0 gives the infinities that mean always or never.
  const signX = moveX < 0 ? -1 : 1;
  const signY = moveY < 0 ? -1 : 1;
  const enterX = (-halfWidth - radius - dx * signX) / Math.abs(moveX);
  const enterY = (-halfHeight - radius - dy * signY) / Math.abs(moveY);
  const leaveX = (halfWidth + radius - dx * signX) / Math.abs(moveX);
  const leaveY = (halfHeight + radius - dy * signY) / Math.abs(moveY);
  const enter = Math.max(enterX, enterY, 0);
  if (!(enter < Math.min(leaveX, leaveY, 1))) return false;
  const enteredX = dx + moveX * enter;
  const enteredY = dy + moveY * enter;
  if (radius === 0 || Math.abs(enteredX) < halfWidth || Math.abs(enteredY) < halfHeight) {
    pair.time = enter;
    pair.normalX = enterX > enterY ? -signX : 0;
    pair.normalY = enterX > enterY ? 0 : -signY;
    return true;
  }

  // It came in at a corner, so it meets that corner's circle or nothing.
  const fromX = dx - (enteredX < 0 ? -halfWidth : halfWidth);
  const fromY = dy - (enteredY < 0 ? -halfHeight : halfHeight);
  const closing = -(fromX * moveX + fromY * moveY);
  const lengthSquared = moveX * moveX + moveY * moveY;
  const aside = fromX * moveY - fromY * moveX;
  const room = radius * radius * lengthSquared - aside * aside;
  if (!(closing > 0 && room > 0)) return false;
  const time = Math.max((closing - Math.sqrt(room)) / lengthSquared, 0);
  pair.time = time;
  pair.normalX = (fromX + moveX * time) / radius;
  pair.normalY = (fromY + moveY * time) / radius;
  return time < 1;
}
