import type { Projection } from './projection.ts';

/** An upright box in the world: its middle, and half of each side. */
export interface ViewBox {
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** The box that holds all that the canvas shows. */
export function viewOf({ scale, offsetX, offsetY, cos, sin, width, height }: Projection): ViewBox {
  return {
    x: (width / 2 - offsetX) / scale,
    y: (height / 2 - offsetY) / scale,
    halfWidth: (Math.abs(cos) * width + Math.abs(sin) * height) / 2 / scale,
    halfHeight: (Math.abs(sin) * width + Math.abs(cos) * height) / 2 / scale,
  };
}
