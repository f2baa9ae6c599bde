import type { Projection } from './projection.ts';

/** The upright box of the world that holds all that the canvas shows: its middle, and half of each side. */
export function viewOf({ scale, offsetX, offsetY, cos, sin, width, height }: Projection): {
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
} {
  return {
    x: (width / 2 - offsetX) / scale,
    y: (height / 2 - offsetY) / scale,
    halfWidth: (Math.abs(cos) * width + Math.abs(sin) * height) / 2 / scale,
    halfHeight: (Math.abs(sin) * width + Math.abs(cos) * height) / 2 / scale,
  };
}
