import type { Entity } from '../../world/component.ts';
import type { Shapes } from './shapes.ts';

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
}

type Writable<T> = { -readonly [K in keyof T]: T[K] };

/**
 * A contact being worked out, with `a` shrunk to a point and `b` grown by as much, into a box with rounded corners.
 * Numbers travel between the functions here in these fields, because as arguments they would be allocated.
 */
export interface Meeting extends Writable<Contact> {
  /** The point, from the box's centre, and its path. */
  dx: number;
  dy: number;
  moveX: number;
  moveY: number;
  halfWidth: number;
  halfHeight: number;
  radius: number;
}

export const createMeeting = (): Meeting => ({
  a: 0,
  b: 0,
  normalX: NaN,
  normalY: NaN,
  time: NaN,
  depth: NaN,
  dx: NaN,
  dy: NaN,
  moveX: NaN,
  moveY: NaN,
  halfWidth: NaN,
  halfHeight: NaN,
  radius: NaN,
});

/** Whether two bodies overlap now or, if `swept`, ran into each other on the way. */
export type Measure = (a: Entity, b: Entity, swept: boolean) => boolean;

/** Makes the test of a pair. When it passes, `meeting` says how they met. */
export function createMeasure(shapes: Shapes, meeting: Meeting): Measure {
  return (a, b, swept) => {
    const { x, y, fromX, fromY, radius, width, height } = shapes;
    const radiusA = radius ? radius[a] : 0;
    const radiusB = radius ? radius[b] : 0;
    meeting.a = a;
    meeting.b = b;
    meeting.radius = radiusA + radiusB;
    meeting.halfWidth = width ? ((radiusA ? 0 : width[a]) + (radiusB ? 0 : width[b])) / 2 : 0;
    meeting.halfHeight = height ? ((radiusA ? 0 : height[a]) + (radiusB ? 0 : height[b])) / 2 : 0;
    const dx = x[a] - x[b];
    const dy = y[a] - y[b];
    if (swept) {
      meeting.dx = fromX[a] - fromX[b];
      meeting.dy = fromY[a] - fromY[b];
      meeting.moveX = dx - meeting.dx;
      meeting.moveY = dy - meeting.dy;
      if ((meeting.moveX !== 0 || meeting.moveY !== 0) && runsInto(meeting)) return true;
    }
    meeting.dx = dx;
    meeting.dy = dy;
    meeting.time = 1;
    return isInside(meeting);
  };
}

/** Whether the point is inside, with the shortest way out. */
function isInside(meeting: Meeting): boolean {
  const { dx, dy } = meeting;
  const gapX = Math.abs(dx) - meeting.halfWidth;
  const gapY = Math.abs(dy) - meeting.halfHeight;
  const signX = 1 - 2 * +(dx < 0);
  const signY = 1 - 2 * +(dy < 0);
  if (gapX > 0 && gapY > 0) {
    const distance = Math.sqrt(gapX * gapX + gapY * gapY);
    meeting.normalX = (signX * gapX) / distance;
    meeting.normalY = (signY * gapY) / distance;
    meeting.depth = meeting.radius - distance;
  } else {
    meeting.normalX = gapX > gapY ? signX : 0;
    meeting.normalY = gapX > gapY ? 0 : signY;
    meeting.depth = meeting.radius - Math.max(gapX, gapY);
  }
  return meeting.depth > 0;
}

/** Whether the path enters the shape, or starts inside and goes deeper. */
function runsInto(meeting: Meeting): boolean {
  const { dx, dy, moveX, moveY, halfWidth, halfHeight, radius } = meeting;
  meeting.time = 0;
  if (isInside(meeting)) return moveX * meeting.normalX + moveY * meeting.normalY < 0;
  meeting.depth = 0;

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
    meeting.time = enter;
    meeting.normalX = enterX > enterY ? -signX : 0;
    meeting.normalY = enterX > enterY ? 0 : -signY;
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
  meeting.time = time;
  meeting.normalX = (fromX + moveX * time) / radius;
  meeting.normalY = (fromY + moveY * time) / radius;
  return time < 1;
}
