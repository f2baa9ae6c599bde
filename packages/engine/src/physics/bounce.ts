import { bound, type System } from '../simulation/systems.ts';
import type { AnyTypes, Types } from '../simulation/types.ts';
import type { World } from '../simulation/world.ts';
import { Position, Radius, Velocity } from '../world/built-in.ts';
import type { Entity, Term } from '../world/component.ts';
import { createStretches } from './stretches.ts';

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
    const { ids, walk } = createStretches(world, [Position, Velocity, Radius, ...only]);

    // Nearly every ball is clear of the walls, and the loop only has to see that. Positive floats are in the same order
    // as their bits, and integers compare in half the time. `safe` holds this tick's largest radius so far, then how far
    // right and down a ball of that radius can be.
    const safe = new Float32Array(3);
    const views = { ids, safeBits: bitsOf(safe), xBits: bitsOf(x), yBits: bitsOf(y), radiusBits: bitsOf(radius) };
    const skipClear = (from: number, to: number, isListed: boolean): number => {
      const { ids, safeBits, xBits, yBits, radiusBits } = views;
      const margin = safeBits[0];
      const across = Math.max(safeBits[1] - margin, 0) >>> 0;
      const down = Math.max(safeBits[2] - margin, 0) >>> 0;
      let at = from;
      // Two to a turn, as in `movement`.
      if (isListed) {
        while (at < to && isClear(ids[at], xBits, yBits, radiusBits, margin, across, down)) {
          if (++at === to || !isClear(ids[at], xBits, yBits, radiusBits, margin, across, down)) break;
          at++;
        }
      } else {
        while (at < to && isClear(at, xBits, yBits, radiusBits, margin, across, down)) {
          if (++at === to || !isClear(at, xBits, yBits, radiusBits, margin, across, down)) break;
          at++;
        }
      }
      return at;
    };

    const bounceAll = (from: number, to: number, isListed: boolean): void => {
      for (let at = skipClear(from, to, isListed); at < to; at = skipClear(at + 1, to, isListed)) {
        const ball = isListed ? ids[at] : at;
        const r = radius[ball];
        if (r > safe[0]) {
          safe[0] = r;
          safe[1] = width - r;
          safe[2] = height - r;
        }
        const turnedX = reflect(x, vx, ball, left + r, right - r);
        if (reflect(y, vy, ball, top + r, bottom - r) || turnedX) onBounce?.(world, ball);
      }
    };
    return () => {
      safe[0] = 0;
      safe[1] = width;
      safe[2] = height;
      walk(bounceAll);
    };
  });
}

type Bits = Int32Array;

const isClear = (ball: Entity, x: Bits, y: Bits, r: Bits, margin: number, across: number, down: number): boolean =>
  (x[ball] - margin) >>> 0 < across && (y[ball] - margin) >>> 0 < down && r[ball] <= margin;

const bitsOf = ({ buffer }: Float32Array): Bits => new Int32Array(buffer);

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
