import { clamp } from './range.ts';
import { atan2, cos, hypot, sin } from './trigonometry.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

/**
 * How far apart two points are.
 *
 * @example if (distance(world.get(hero, Position), door) < 20) world.enter('won');
 */
export const distance = (from: Point, to: Point): number => hypot(to.x - from.x, to.y - from.y);

/** The direction from one point to another, in radians clockwise from the right, as `Rotation` takes it. */
export const angleTo = (from: Point, to: Point): number => atan2(to.y - from.y, to.x - from.x);

/**
 * The point at an angle and a distance from `origin`. With no origin, it is a velocity of that direction and speed.
 *
 * @example
 * world.spawn(Bullet(), Position(fromAngle(aim, 20, ship)), Velocity(fromAngle(aim, 500)));
 */
export function fromAngle(radians: number, length: number, origin: Point = { x: 0, y: 0 }): { x: number; y: number } {
  return { x: origin.x + length * cos(radians), y: origin.y + length * sin(radians) };
}

/**
 * `value`, moved towards `target` by at most `maxStep`. It arrives exactly, and never overshoots.
 *
 * @example speed = approach(speed, topSpeed, acceleration * world.tickSeconds);
 */
export function approach(value: number, target: number, maxStep: number): number {
  if (!(maxStep >= 0)) throw new RangeError(`The most that a value can move must be 0 or more, not ${maxStep}.`);
  return clamp(target, value - maxStep, value + maxStep);
}

/**
 * An angle, turned the short way round towards `targetRadians` by at most `maxTurnRadians`. The result stays next to
 * `radians`, so it may differ from the target by whole turns.
 *
 * @example radians[turret] = turnTowards(radians[turret], angleTo(here, there), 3 * world.tickSeconds);
 */
export function turnTowards(radians: number, targetRadians: number, maxTurnRadians: number): number {
  const wholeTurns = Math.round((targetRadians - radians) / (2 * Math.PI));
  return approach(radians, targetRadians - wholeTurns * 2 * Math.PI, maxTurnRadians);
}
