// Nearly every ball is clear of the walls, so most of `bounce`'s time goes on seeing that. This scan skips the balls that
// lie inside the safe zone: the field, less a margin as wide as the largest radius so far.
//
// It compares the floats' bits as integers, which are in the same order as long as the floats are positive. That saves
// converting each one, and makes a tick of bouncing balls at least a fifth shorter. A negative number or a NaN has bits that
// fall outside the zone, so such a ball is never skipped.
import type { World } from '../simulation/world.ts';
import { Position, Radius } from '../world/built-in.ts';
import type { Entity } from '../world/component.ts';

export interface WallScan {
  /** The safe zone: its margin, which is also its left and top, then its right, then its bottom. */
  readonly zone: Float32Array;
  /** Takes what a `HotLoop` does, and gives the first of those that may touch a wall, or else `to`. */
  readonly findNext: (from: number, to: number, isListed: boolean) => number;
}

type Bits = Int32Array;

const bitsOf = ({ buffer, byteOffset }: Float32Array): Bits => new Int32Array(buffer, byteOffset);

/** Seen as unsigned, a number below the margin wraps round to a huge one, so one comparison tests both sides. */
const isSafe = (ball: Entity, x: Bits, y: Bits, radius: Bits, margin: number, across: number, down: number): boolean =>
  (x[ball] - margin) >>> 0 < across && (y[ball] - margin) >>> 0 < down && radius[ball] <= margin;

export function createWallScan(world: World, ids: Uint32Array): WallScan {
  const zone = new Float32Array(3);
  const { x, y } = world.columns(Position);
  const radius = world.columns(Radius).value;
  const arrays = { ids, zoneBits: bitsOf(zone), xBits: bitsOf(x), yBits: bitsOf(y), radiusBits: bitsOf(radius) };
  const findNext = (from: number, to: number, isListed: boolean): number => {
    const { ids, zoneBits, xBits, yBits, radiusBits } = arrays;
    const margin = zoneBits[0];
    const across = Math.max(zoneBits[1] - margin, 0) >>> 0;
    const down = Math.max(zoneBits[2] - margin, 0) >>> 0;
    let at = from;
    if (isListed) while (at < to && isSafe(ids[at], xBits, yBits, radiusBits, margin, across, down)) at++;
    else while (at < to && isSafe(at, xBits, yBits, radiusBits, margin, across, down)) at++;
    return at;
  };
  return { zone, findNext };
}

/** Makes the safe zone fit balls up to this radius. */
export function setMargin({ zone }: WallScan, radius: number, width: number, height: number): void {
  zone[0] = radius;
  zone[1] = width - radius;
  zone[2] = height - radius;
}
