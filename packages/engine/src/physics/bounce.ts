import { bound, type System } from '../simulation/systems.ts';
import type { AnyTypes, Types } from '../simulation/types.ts';
import type { World } from '../simulation/world.ts';
import { Position, Radius, Velocity } from '../world/built-in.ts';
import type { Entity, Term } from '../world/component.ts';

export type Side = 'left' | 'right' | 'top' | 'bottom';

export interface Bouncing<T extends Types = AnyTypes> {
  /** Further terms that an entity must match. */
  readonly only?: readonly Term[];
  /** The sides of the field that are walls. Default: all four. */
  readonly sides?: readonly Side[];
  /** Called for each entity that bounced. */
  onBounce?(world: World<T>, entity: Entity): void;
}

/** Makes a `bounce` system that is narrowed to some entities or sides. */
export function bouncing<T extends Types = AnyTypes>({ only = [], sides, onBounce }: Bouncing<T> = {}): System<T> {
  return bound<T>('bounce', (world) => {
    const { x, y } = world.columns(Position);
    const { x: vx, y: vy } = world.columns(Velocity);
    const { value: radius } = world.columns(Radius);
    const isWall = (side: Side): boolean => sides?.includes(side) ?? true;
    const left = isWall('left') ? 0 : -Infinity;
    const top = isWall('top') ? 0 : -Infinity;
    const right = isWall('right') ? world.game.size.width : Infinity;
    const bottom = isWall('bottom') ? world.game.size.height : Infinity;
    return () => {
      const balls = world.query(Position, Velocity, Radius, ...only);
      for (let i = 0; i < balls.length; i++) {
        const ball = balls[i];
        const r = radius[ball];
        if (x[ball] < left + r || x[ball] > right - r || y[ball] < top + r || y[ball] > bottom - r) {
          const turnedX = reflect(x, vx, ball, left + r, right - r);
          if (reflect(y, vy, ball, top + r, bottom - r) || turnedX) onBounce?.(world, ball);
        }
      }
    };
  });
}

/** Folds a place back between two walls, as often as it takes, and turns the speed to match. Says whether it did. */
function reflect(place: Float32Array, speed: Float32Array, ball: Entity, min: number, max: number): boolean {
  const isLow = place[ball] < min;
  const overshoot = isLow ? min - place[ball] : place[ball] - max;
  if (!(overshoot > 0)) return false;
  const span = max - min;
  if (span <= 0) {
    place[ball] = (min + max) / 2;
    return false;
  }
  const endsRising = isLow === overshoot % (2 * span) < span;
  place[ball] = endsRising ? min + (overshoot % span) : max - (overshoot % span);
  speed[ball] = endsRising ? Math.abs(speed[ball]) : -Math.abs(speed[ball]);
  return true;
}

/** Keeps everything that has a `Position`, `Velocity` and `Radius` wholly inside the field. List it after `movement`. */
export const bounce: System = /* @__PURE__ */ bouncing();
