import type { Point } from '@skitter/engine';
import type { Art } from './art.ts';
import type { Plane, PlaneOptions } from './batch.ts';
import { createLatticePen } from './lattice.ts';
import { fitted } from './tiles.ts';

export interface RepeatOptions extends Omit<PlaneOptions, 'upright'> {
  /** Which way it repeats. Default `both`. */
  readonly repeat?: 'x' | 'y' | 'both';
  /** Where the top left corner of one copy is in the world. Default 0, 0. */
  readonly origin?: Point;
  /** Makes it drift, as clouds do, in world pixels per second. */
  readonly velocity?: Point;
  /** Multiplies the picture: 0xRRGGBB. */
  readonly color?: number;
  /** From 0, which is invisible, to 1. */
  readonly alpha?: number;
}

const ZERO = { x: 0, y: 0 };

/**
 * The plane that repeats one picture without end, wherever the camera goes.
 * @example
 * stage([repeating(hills, { repeat: 'x', origin: { x: 0, y: 400 }, parallax: 0.5 }), sprites(art)])
 */
export function repeating(art: Art, options: RepeatOptions = {}): Plane {
  const { repeat = 'both', origin = ZERO, velocity = ZERO, color, alpha, blend, parallax } = options;
  if (!['x', 'y', 'both'].includes(repeat)) throw new Error(`Unknown repeat "${repeat}". Use x, y or both.`);
  const columns = repeat === 'y' ? 1 : undefined;
  const rows = repeat === 'x' ? 1 : undefined;
  const kindAt = (): number => 0;
  return () => {
    const fill = createLatticePen(blend);
    return {
      art: [fitted(art)],
      parallax,
      batch({ seconds }, projection, { entries }) {
        const { width, height } = entries[0].cel;
        if (!(width > 0 && height > 0)) throw new RangeError(`Cannot repeat a picture of ${width} by ${height}.`);
        const corner = { x: origin.x + velocity.x * seconds, y: origin.y + velocity.y * seconds };
        return fill({ origin: corner, width, height, columns, rows, color, opacity: alpha, kindAt }, projection);
      },
    };
  };
}
