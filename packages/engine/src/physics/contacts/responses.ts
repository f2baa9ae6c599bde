import { lerp } from '../../math/range.ts';
import { bound, type System } from '../../simulation/systems.ts';
import type { AnyTypes, Types } from '../../simulation/types.ts';
import type { World } from '../../simulation/world.ts';
import { Position, Radius, Velocity } from '../../world/built-in.ts';
import type { Entity, Term } from '../../world/component.ts';
import type { Contact } from './narrow-phase.ts';
import { forEachContact, forEachOverlap } from './pairs.ts';

/** The gap that a rebound leaves, in pixels, so that rounding never makes the same contact again. */
const CLEARANCE = 1 / 64;

/** Bounces a contact's first body off its second as off a wall: puts it back where they met, and keeps its speed. */
export function rebound(world: World, { a, b, normalX, normalY, time, depth }: Contact): void {
  const { x, y } = world.columns(Position);
  const { x: vx, y: vy } = world.columns(Velocity);
  const { previous } = world;
  // A wall that is itself advancing pushes the body ahead of it for the rest of the tick.
  const advance = ((x[b] - previous.x[b]) * normalX + (y[b] - previous.y[b]) * normalY) * (1 - time);
  const push = depth + Math.max(advance, 0) + CLEARANCE;
  x[a] = lerp(previous.x[a], x[a], time) + normalX * push;
  y[a] = lerp(previous.y[a], y[a], time) + normalY * push;
  const closing = Math.min(vx[a] * normalX + vy[a] * normalY, 0);
  vx[a] -= 2 * closing * normalX;
  vy[a] -= 2 * closing * normalY;
}

export interface BouncingApart<T extends Types = AnyTypes> {
  /** Further terms that an entity must match. */
  readonly only?: readonly Term[];
  /** False looks only at where circles are now, which is much cheaper for a fast crowd. Default true. */
  readonly swept?: boolean;
  /** Called for each pair that bounced. */
  onBounce?(world: World<T>, a: Entity, b: Entity): void;
}

/** Makes a `bounceApart` system that is narrowed to some entities. */
export function bouncingApart<T extends Types = AnyTypes>(options: BouncingApart<T> = {}): System<T> {
  const { only = [], swept = true, onBounce } = options;
  return bound<T>('bounceApart', (world) => {
    const { x, y } = world.columns(Position);
    const { x: vx, y: vy } = world.columns(Velocity);
    const { value: radius } = world.columns(Radius);
    const { tickSeconds } = world;
    const circles = [Velocity, Radius, ...only];
    const collide = (a: Entity, b: Entity, { normalX, normalY, time, depth }: Contact): void => {
      const massA = radius[a] * radius[a];
      const massB = radius[b] * radius[b];
      if (massA === 0 || massB === 0) return;
      const shareA = massB / (massA + massB);
      const shareB = 1 - shareA;
      const kick = 2 * Math.max((vx[b] - vx[a]) * normalX + (vy[b] - vy[a]) * normalY, 0);
      // They stop overlapping, and spend the rest of the tick at their new speeds.
      const push = depth + kick * (1 - time) * tickSeconds;
      x[a] += normalX * push * shareA;
      y[a] += normalY * push * shareA;
      x[b] -= normalX * push * shareB;
      y[b] -= normalY * push * shareB;
      vx[a] += normalX * kick * shareA;
      vy[a] += normalY * kick * shareA;
      vx[b] -= normalX * kick * shareB;
      vy[b] -= normalY * kick * shareB;
      if (kick > 0) onBounce?.(world, a, b);
    };
    return () => (swept ? forEachContact : forEachOverlap)(world, circles, collide);
  });
}

/** Bounces moving circles off each other, elastically, with mass by area. List it after `movement` and before `bounce`. */
export const bounceApart: System = /* @__PURE__ */ bouncingApart();
