import { lerp } from '../../math/range.ts';
import { bound, type System } from '../../simulation/systems.ts';
import type { AnyTypes, Types } from '../../simulation/types.ts';
import { cached, type World } from '../../simulation/world.ts';
import { Position, Radius, Velocity } from '../../world/built-in.ts';
import type { Entity, Term } from '../../world/component.ts';
import { type Only, onlyOf } from '../../world/only.ts';
import { isMember, watchMembers } from './membership.ts';
import type { Contact } from './narrow-phase.ts';
import { type Search, searchesThisTick, searchPairs } from './pairs.ts';
import { type Shapes, shapesOf } from './shapes.ts';

/** The gap that a rebound leaves, in pixels, so that rounding never makes the same contact again. */
const CLEARANCE = 1 / 64;
/** A body that is less than this many pixels into another is still at its surface. */
const SURFACE = 1;

/**
 * Bounces a contact's first body off its second as off a wall: puts it back where they met, and keeps its speed.
 * A body that has already left the wall is left alone.
 *
 * @example
 * forEachContact(world, Ball, Wall, (_ball, _wall, contact) => rebound(world, contact));
 */
export function rebound(world: World, { a, b, normalX, normalY, time, depth, hasParted }: Contact): void {
  if (hasParted) return;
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

export interface BouncingApart<T extends Types = AnyTypes> extends Only {
  /** False looks only at where circles are now, which is much cheaper for a fast crowd. Default true. */
  readonly swept?: boolean;
  /** Called for each pair that bounced. */
  onBounce?(world: World<T>, a: Entity, b: Entity): void;
}

/**
 * Makes a `bounceApart` system that is narrowed to some entities.
 *
 * @example
 * systems: [movement, bouncingApart({ only: Ball, onBounce: (world) => world.emit('clacked') }), bounce]
 */
export function bouncingApart<T extends Types = AnyTypes>(options: BouncingApart<T> = {}): System<T> {
  const circles = [Position, Velocity, Radius, ...onlyOf(options)];
  const { swept = true, onBounce } = options;
  return bound<T>('bounceApart', (world) => {
    const { x, y } = world.columns(Position);
    const { x: vx, y: vy } = world.columns(Velocity);
    const { value: radius } = world.columns(Radius);
    const { tickSeconds } = world;
    const collide = (a: Entity, b: Entity, { normalX, normalY, time, depth, hasParted }: Contact): void => {
      const massA = radius[a] * radius[a];
      const massB = radius[b] * radius[b];
      if (hasParted || massA === 0 || massB === 0) return;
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
    const search = { shapes: shapesOf(world), sets: [circles], swept, visit: collide };
    return () => {
      const earlier = searchesThisTick(world).filter((sets) => looksForWalls(world, sets, circles));
      const pushes = earlier.length > 0 && startPaths(world);
      searchPairs(world, search);
      if (pushes) for (const sets of earlier) stopAtWalls(world, pushes, sets, circles);
    };
  });
}

/** Whether a search tested some of the circles against bodies that are not among them. */
const looksForWalls = (world: World, [first, second = first]: Search['sets'], circles: Term[]): boolean =>
  world.count(...first, ...circles) > 0 && world.count(...second) > world.count(...second, ...circles);

function createOwnPaths(world: World): Shapes {
  const shapes = shapesOf(world);
  return { ...shapes, fromX: new Float32Array(shapes.x.length), fromY: new Float32Array(shapes.y.length) };
}

/** The world's shapes, with paths that start where each body is now. */
function startPaths(world: World): Shapes {
  const paths = cached(world, createOwnPaths);
  for (const entity of world.query(Position)) {
    paths.fromX[entity] = paths.x[entity];
    paths.fromY[entity] = paths.y[entity];
  }
  return paths;
}

/**
 * A search that ran earlier in this tick never sees the pushes, so they could carry a circle through its walls. This ends
 * each push just short of them, and leaves the contact for that search to find on the next tick.
 */
function stopAtWalls(world: World, pushes: Shapes, [first, second = first]: Search['sets'], circles: Term[]): void {
  const { x, y, fromX, fromY } = pushes;
  const bouncers = watchMembers(world, circles);
  const stop = (circle: Entity, wall: Entity, { normalX, normalY, time, depth, hasParted }: Contact): void => {
    if (hasParted || time === 1 || depth >= SURFACE || isMember(bouncers, wall)) return;
    x[circle] = lerp(fromX[circle], x[circle], time) + normalX * (depth + CLEARANCE);
    y[circle] = lerp(fromY[circle], y[circle], time) + normalY * (depth + CLEARANCE);
  };
  searchPairs(world, { shapes: pushes, sets: [[...first, ...circles], second], swept: true, visit: stop });
}

/** Bounces moving circles off each other, elastically, with mass by area. List it after `movement` and before `bounce`. */
export const bounceApart: System = /* @__PURE__ */ bouncingApart();
