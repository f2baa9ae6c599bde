import type { Point } from '@skitter/engine';
import type { App, Frame } from '../app/app.ts';

/** How the world lies on the canvas in one frame: pixel = place * scale + offset, then turned about the middle. */
export interface Projection {
  readonly scale: number;
  readonly offsetX: number;
  readonly offsetY: number;
  /** The cosine and sine of the field's clockwise turn. */
  readonly cos: number;
  readonly sin: number;
  /** The canvas's size. */
  readonly width: number;
  readonly height: number;
  /** How far the picture lies from the previous tick (0) to the last one (1). */
  readonly alpha: number;
  /** The time that animations follow, in ticks. */
  readonly ticks: number;
  /** Counts the stage's frames. */
  readonly frameNumber: number;
}

/** Rounds to a whole pixel. The cut is a little off the half, where a sprite often rests and would flicker. */
export const snap = (pixels: number): number => Math.floor(pixels + 0.53);

/** Drops the rounding error of a sine or cosine, so that quarter turns are exact. */
const tidy = (ratio: number): number => Math.round(ratio * 1e9) / 1e9;

/** The projection of the world onto a canvas of this size, which has `pixelRatio` pixels to each CSS pixel. */
export function project(
  app: App,
  frame: Frame,
  { width, height }: App['size'],
  pixelRatio: number,
  frameNumber: number,
): Projection {
  const { x, y, radians } = app.camera;
  // The GPU has 32-bit floats, and both renderers must round alike.
  const scale = Math.fround(app.scale() * pixelRatio);
  return {
    scale,
    offsetX: width / 2 - x * scale,
    offsetY: height / 2 - y * scale,
    cos: radians ? tidy(Math.cos(radians)) : 1,
    sin: radians ? tidy(Math.sin(-radians)) : 0,
    width,
    height,
    alpha: frame.alpha,
    ticks: frame.seconds / frame.world.tickSeconds,
    frameNumber,
  };
}

/** The projection of a plane that scrolls at its own pace. Planes line up while the camera is at the middle of the game's size. */
export function withParallax(
  projection: Projection,
  { camera, simulation }: App,
  parallax: number | Point,
): Projection {
  const { x, y } = typeof parallax === 'number' ? { x: parallax, y: parallax } : parallax;
  const { scale, offsetX, offsetY } = projection;
  const { size } = simulation.game;
  return {
    ...projection,
    offsetX: offsetX + (camera.x - size.width / 2) * (1 - x) * scale,
    offsetY: offsetY + (camera.y - size.height / 2) * (1 - y) * scale,
  };
}
