// Sizes a field that CSS cannot: one that turns, or that grows in whole steps. Only a game that asks for either downloads this.
import type { App } from './app.ts';
import type { Fit } from './field.ts';

/** A field is turned only if that makes it this much larger. */
const WORTH_TURNING = 1.25;

/** Rounds a scale down to a whole number of the screen's pixels, unless it is below one. The margin absorbs layout's rounding. */
const roundDown = (scale: number): number => Math.floor(scale * devicePixelRatio + 0.01) / devicePixelRatio || scale;

function fitInto(room: App['size'], { field, camera, simulation }: App, options: Fit): void {
  const { size } = simulation.game;
  const fitOf = (width: number, height: number): number => Math.min(room.width / width, room.height / height);
  const isTurned = options.turn && fitOf(size.height, size.width) > WORTH_TURNING * fitOf(size.width, size.height);
  if (options.turn) camera.radians = isTurned ? -Math.PI / 2 : 0;
  if (options.fill) return;
  const [width, height] = isTurned ? [size.height, size.width] : [size.width, size.height];
  const scale = options.wholePixels ? roundDown(fitOf(width, height)) : fitOf(width, height);
  Object.assign(field.style, { width: `${width * scale}px`, height: `${height * scale}px` });
}

/** Keeps an app's field turned, or at a whole scale, as its element changes size. */
export function shapeField(app: App, options: Fit): void {
  const { field, signal } = app;
  if (signal.aborted) return;
  const box = field.parentElement as HTMLElement;
  if (options.wholePixels) options.roundScale = roundDown;
  fitInto({ width: box.clientWidth, height: box.clientHeight }, app, options);
  Object.assign(app.size, { width: field.clientWidth, height: field.clientHeight });
  const observer = new ResizeObserver(([{ contentRect }]) => fitInto(contentRect, app, options));
  observer.observe(box);
  signal.addEventListener('abort', () => observer.disconnect());
}
