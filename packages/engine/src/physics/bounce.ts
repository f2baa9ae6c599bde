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
    const { width, height } = world.game.size;
    const isWall = (side: Side): boolean => sides?.includes(side) ?? true;
    const left = isWall('left') ? 0 : -Infinity;
    const top = isWall('top') ? 0 : -Infinity;
    const right = isWall('right') ? width : Infinity;
    const bottom = isWall('bottom') ? height : Infinity;
    const turn = (ball: Entity): void => {
      const r = radius[ball];
      const turnedX = reflect(x, vx, ball, left + r, right - r);
      if (reflect(y, vy, ball, top + r, bottom - r) || turnedX) onBounce?.(world, ball);
    };

    // Nearly every ball is clear of the walls, and the loop only has to see that. Positive floats have the same order as
    // their bits, and integers compare in half the time. `clear` is the largest radius so far, and how far right and
    // down a ball of that radius can go.
    const clear = new Float32Array(3);
    const bits = { xBits: bitsOf(x), yBits: bitsOf(y), radiusBits: bitsOf(radius) };
    const clearBits = bitsOf(clear);
    return () => {
      const balls = world.query(Position, Velocity, Radius, ...only);
      const { xBits, yBits, radiusBits } = bits;
      let margin = 0;
      let maxX = -1;
      let maxY = -1;
      clear[0] = 0;
      for (let i = 0, count = balls.length; i < count; i++) {
        let ball = 0;
        for (; i < count; i++) {
          ball = balls[i];
          const atX = xBits[ball];
          const atY = yBits[ball];
          if (atX <= margin || atX >= maxX || atY <= margin || atY >= maxY || radiusBits[ball] > margin) break;
        }
        if (i === count) break;
        if (radius[ball] >= clear[0]) {
          clear[0] = radius[ball];
          clear[1] = width - clear[0];
          clear[2] = height - clear[0];
          margin = clearBits[0];
          maxX = clearBits[1];
          maxY = clearBits[2];
        }
        turn(ball);
      }
    };
  });
}

const bitsOf = ({ buffer }: Float32Array): Int32Array => new Int32Array(buffer);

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
  const crossings = Math.floor(overshoot / span);
  const rest = crossings ? Math.max(overshoot - crossings * span, 0) : overshoot;
  const endsRising = isLow === ((crossings & 1) === 0);
  place[ball] = endsRising ? min + rest : max - rest;
  speed[ball] = endsRising ? Math.abs(speed[ball]) : -Math.abs(speed[ball]);
  return true;
}

/** Keeps everything that has a `Position`, `Velocity` and `Radius` wholly inside the field. List it after `movement`. */
export const bounce: System = /* @__PURE__ */ bouncing();
