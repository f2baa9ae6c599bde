import { expectName } from '../names.ts';
import { bound, type System } from '../simulation/systems.ts';
import type { AnyTypes, Types } from '../simulation/types.ts';
import type { World } from '../simulation/world.ts';
import { Position, Radius, Velocity } from '../world/built-in.ts';
import type { Entity } from '../world/component.ts';
import { type Only, onlyOf } from '../world/only.ts';
import { createHotQuery, type HotLoop, runHotLoop } from './hot-query.ts';
import { createWallScan, setMargin } from './wall-scan.ts';

export type Side = 'left' | 'right' | 'top' | 'bottom';

export interface Bouncing<T extends Types = AnyTypes> extends Only {
  /** The sides of the field that are walls. Default: all four. */
  readonly sides?: readonly Side[];
  /** Called for each entity that bounced. */
  onBounce?(world: World<T>, entity: Entity): void;
}

/**
 * Makes a `bounce` system that is narrowed to some entities or sides.
 *
 * @example systems: [movement, bouncing({ only: Ball, sides: ['left', 'right', 'top'] })]
 */
export function bouncing<T extends Types = AnyTypes>(options: Bouncing<T> = {}): System<T> {
  const terms = [Position, Velocity, Radius, ...onlyOf(options)];
  const { sides, onBounce } = options;
  for (const side of sides ?? []) expectName(side, ['left', 'right', 'top', 'bottom'], 'side');
  return bound<T>('bounce', (world) => {
    const { x, y } = world.columns(Position);
    const { x: vx, y: vy } = world.columns(Velocity);
    const { value: radius } = world.columns(Radius);
    const { width, height } = world.game.size;
    const isWall = (side: Side): boolean => sides?.includes(side) ?? true;
    const left = isWall('left') ? 0 : -Infinity;
    const top = isWall('top') ? 0 : -Infinity;
    const right = isWall('right') ? width : Infinity;
    const bottom = isWall('bottom') ? height : Infinity;
    const balls = createHotQuery(world, terms);
    const { ids } = balls;
    const scan = createWallScan(world, ids);
    const { zone, findNext } = scan;

    const bounceAll: HotLoop = (from, to, isListed) => {
      for (let at = findNext(from, to, isListed); at < to; at = findNext(at + 1, to, isListed)) {
        const ball = isListed ? ids[at] : at;
        const r = radius[ball];
        if (r > zone[0]) setMargin(scan, r, width, height);
        const bouncedX = reflect(x, vx, ball, left + r, right - r);
        const bouncedY = reflect(y, vy, ball, top + r, bottom - r);
        if (bouncedX || bouncedY) onBounce?.(world, ball);
      }
    };
    return () => {
      setMargin(scan, 0, width, height);
      runHotLoop(balls, bounceAll);
    };
  });
}

/** Along one axis, folds a position back between two walls as often as it takes, and turns the velocity to match. Says whether it did. */
function reflect(position: Float32Array, velocity: Float32Array, ball: Entity, min: number, max: number): boolean {
  const isLow = position[ball] < min;
  const overshoot = isLow ? min - position[ball] : position[ball] - max;
  if (!(overshoot > 0)) return false;
  const room = max - min;
  if (room <= 0) {
    position[ball] = (min + max) / 2;
    return false;
  }
  const crossings = Math.floor(overshoot / room);
  const rest = crossings ? Math.max(overshoot - crossings * room, 0) : overshoot;
  const endsRising = isLow === ((crossings & 1) === 0);
  position[ball] = endsRising ? min + rest : max - rest;
  velocity[ball] = endsRising ? Math.abs(velocity[ball]) : -Math.abs(velocity[ball]);
  return true;
}

/** Keeps everything that has a `Position`, `Velocity` and `Radius` wholly inside the field. List it after `movement`. */
export const bounce: System = /* @__PURE__ */ bouncing();
