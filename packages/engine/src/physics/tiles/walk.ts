// Moves a box among colliders of any shape. It only ever moves along one axis at a time: a short stride sideways, which
// may lift it onto a slope, and then its share of the fall or rise. Each of those is tested over its whole length.
import type { Side } from '../bounce.ts';
import {
  bottomBetween,
  type Collider,
  isAbove,
  isBelow,
  overlapsInX,
  type PlacedBox,
  SKIN,
  topBetween,
  topSlope,
} from './colliders.ts';
import { collidersIn, type Terrain } from './terrain.ts';

/** Everything that can stop a box. */
export interface Obstacles {
  readonly terrain: Terrain;
  /** The solid entities that reach into an area. */
  solidsNear?(area: PlacedBox): Collider[];
  /** Says which colliders the box passes through. */
  ignores?(collider: Collider): boolean;
}

/** A box on its way, and the sides of it that have run into something. */
export type MovingBox = { -readonly [K in keyof PlacedBox]: number } & Record<Side, boolean>;

/** The steepest ground that a body walks on, as rise over run: about 63 degrees. It slides off anything steeper. */
const MAX_SLOPE = 2;
/** A stride is at most a tile over this. So is the height of a bump that a walking body steps over. */
const STRIDES_PER_TILE = 16;
/** Less than this many pixels is the rounding of doubles, not a distance. */
const EPSILON = 1e-6;

/** The colliders that may touch a box, or come within `margin` of it. */
export function obstaclesNear({ terrain, solidsNear, ignores }: Obstacles, box: PlacedBox, margin = 0): Collider[] {
  const area = { x: box.x, y: box.y, width: box.width + 2 * margin, height: box.height + 2 * margin };
  const found = collidersIn(terrain, area);
  for (const solid of solidsNear?.(area) ?? []) found.push(solid);
  return ignores ? found.filter((collider) => !ignores(collider)) : found;
}

/** Moves a box by `dx`, `dy`. One that stands on the ground and is pulled down (`dy` above 0) follows the ground. */
export function walk(obstacles: Obstacles, start: PlacedBox, dx: number, dy: number): MovingBox {
  const { x, y, width, height } = start;
  const box = { x, y, width, height, left: false, right: false, top: false, bottom: false };
  const { tileSize } = obstacles.terrain;
  const maxStride = tileSize / STRIDES_PER_TILE;
  // A long move is made in legs, so that only the colliders along its path are looked up.
  const legs = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / tileSize);
  if (!Number.isFinite(legs)) throw new RangeError(`A box cannot move by ${dx}, ${dy}.`);
  for (let leg = 0; leg < legs; leg++) {
    const reach = (Math.abs(dx) * MAX_SLOPE + Math.abs(dy)) / legs + 2 * maxStride + 1;
    const [fromX, fromY] = [box.x, box.y];
    walkLeg(obstaclesNear(obstacles, box, reach), box, dx / legs, dy / legs, maxStride);
    if (box.x === fromX && box.y === fromY) break;
  }
  return box;
}

function walkLeg(colliders: Collider[], box: MovingBox, dx: number, dy: number, maxStride: number): void {
  const way = Math.sign(dx);
  let remainingX = Math.abs(dx);
  let remainingY = dy;
  while (remainingX > EPSILON) {
    const isGrounded = dy > 0 && findGround(colliders, box, SKIN) !== undefined;
    const length = Math.min(remainingX, maxStride, distanceToNextEdge(colliders, box, way));
    if (!stride(colliders, box, way * length, isGrounded ? maxStride : 0)) {
      box[way > 0 ? 'right' : 'left'] = true;
      break;
    }
    const ground = isGrounded ? findGround(colliders, box, length * MAX_SLOPE + maxStride) : undefined;
    if (ground) box.y = ground.y;
    else {
      // A box that walks off a ledge falls at once, so it finds even a shaft of its own width.
      const share = isGrounded ? remainingY : (remainingY * length) / remainingX;
      moveVertically(colliders, box, share);
      remainingY -= share;
    }
    remainingX -= length;
  }
  moveVertically(colliders, box, remainingY);
}

/** How far a box can go before its front reaches a collider, or its back leaves one. Strides end at those places. */
function distanceToNextEdge(colliders: Collider[], { x, width }: PlacedBox, way: number): number {
  let nearest = Infinity;
  for (const { left, right } of colliders) {
    const toReach = way * ((way > 0 ? left : right) - x) - width / 2;
    const toLeave = way * ((way > 0 ? right : left) - x) + width / 2;
    if (toReach > EPSILON) nearest = Math.min(nearest, toReach);
    if (toLeave > EPSILON) nearest = Math.min(nearest, toLeave);
  }
  return nearest;
}

/** Moves a box a little to one side, lifting it up a slope or over a bump. Gives false, unmoved, if there is a wall. */
function stride(colliders: Collider[], box: MovingBox, dx: number, bumpHeight: number): boolean {
  const [left, right] = [box.x - box.width / 2, box.x + box.width / 2];
  const [fromX, toX] = [left + Math.min(dx, 0), right + Math.max(dx, 0)];
  const crossed = colliders.filter(
    (collider) =>
      overlapsInX(collider, box) ||
      (dx > 0
        ? collider.left > box.x && collider.left < toX - EPSILON
        : collider.right < box.x && collider.right > fromX + EPSILON),
  );
  const feet = box.y + box.height / 2;
  let liftedFeet = feet;
  const overBumps = { ...box, y: box.y - bumpHeight };
  for (const collider of crossed) {
    const startsAbove = isAbove(collider, overlapsInX(collider, box) ? box : overBumps);
    const isTooSteep = -topSlope(collider) * Math.sign(dx) > MAX_SLOPE + EPSILON;
    if (startsAbove && !isTooSteep) liftedFeet = Math.min(liftedFeet, topBetween(collider, fromX, toX));
  }
  const swept = { x: box.x + dx / 2, y: box.y - (feet - liftedFeet), width: toX - fromX, height: box.height };
  if (crossed.some((each) => !each.oneWay && !isAbove(each, swept) && !isBelow(each, swept))) return false;
  box.x += dx;
  box.y = swept.y;
  return true;
}

/** Where a box's centre is when it lands, and the slope there if that is too steep to stand on, or else 0. */
interface Landing {
  readonly y: number;
  readonly steepSlope: number;
}

/** The first thing that a box lands on if it falls by up to `distance`. */
function findLanding(colliders: Collider[], box: PlacedBox, distance: number): Landing | undefined {
  const feet = box.y + box.height / 2;
  let landing: Landing | undefined;
  for (const collider of colliders) {
    if (!overlapsInX(collider, box) || !isAbove(collider, box)) continue;
    const slope = topSlope(collider);
    const top = topBetween(collider, box.x - box.width / 2, box.x + box.width / 2);
    if (top > feet + distance) continue;
    // Rounding can leave the feet a hair below the top. Level ground lifts them out, so that the error cannot grow.
    const y = (slope === 0 ? top : Math.max(top, feet)) - box.height / 2;
    const isOnPeak = top <= Math.min(collider.topLeft, collider.topRight) + EPSILON;
    const steepSlope = Math.abs(slope) > MAX_SLOPE + EPSILON && !isOnPeak ? slope : 0;
    if (!landing || y < landing.y) landing = { y, steepSlope };
  }
  return landing;
}

/** The same, but only if the box can stand there. */
function findGround(colliders: Collider[], box: PlacedBox, distance: number): Landing | undefined {
  const landing = findLanding(colliders, box, distance);
  return landing?.steepSlope ? undefined : landing;
}

function moveVertically(colliders: Collider[], box: MovingBox, dy: number): void {
  if (dy > 0) fall(colliders, box, dy);
  else if (dy < 0) rise(colliders, box, -dy);
}

function fall(colliders: Collider[], box: MovingBox, distance: number): void {
  const endY = box.y + distance;
  const landing = findLanding(colliders, box, distance);
  box.y = landing?.y ?? endY;
  if (!landing) return;
  // On a slope that is too steep, the box moves downhill far enough to make room for the rest of its fall.
  const slides = landing.steepSlope && stride(colliders, box, (endY - box.y) / landing.steepSlope, 0);
  if (slides) box.y = findLanding(colliders, box, endY - box.y)?.y ?? endY;
  else box.bottom = true;
}

function rise(colliders: Collider[], box: MovingBox, distance: number): void {
  const head = box.y - box.height / 2;
  let endHead = head - distance;
  for (const collider of colliders) {
    if (collider.oneWay || !overlapsInX(collider, box) || !isBelow(collider, box)) continue;
    const ceiling = bottomBetween(collider, box.x - box.width / 2, box.x + box.width / 2);
    if (ceiling <= endHead) continue;
    endHead = Math.min(ceiling, head);
    box.top = true;
  }
  box.y = endHead + box.height / 2;
}
