import {
  type Critters,
  copyCritter,
  createStarts,
  forEachBirth,
  HEIGHT,
  RADIUS,
  type Scene,
  TICK_SECONDS,
  WIDTH,
} from './scene.ts';

/** Rounding to 32 bits on every tick adds up to less than this in any run. */
const DRIFT_PER_TICK = 1e-4;

export type Locate = (slot: number) => { readonly x: number; readonly y: number };

/** Where a straight path ends when it is folded between two walls. */
function fold(place: number, side: number): number {
  const span = side - 2 * RADIUS;
  const along = Math.abs(place - RADIUS) % (2 * span);
  return RADIUS + Math.min(along, 2 * span - along);
}

/** Every critter at a time, from a formula, so that it shares no step with any contestant. */
export function expectedCritters(scene: Scene, ticks: number): Critters {
  const starts = createStarts(scene.count);
  const critters = createStarts(scene.count);
  const birthTicks = new Uint32Array(scene.count);
  for (let tick = 1; tick <= Math.ceil(ticks); tick++) {
    forEachBirth(scene, tick, (slot, start) => {
      copyCritter(starts, start, critters, slot);
      birthTicks[slot] = tick - 1;
    });
  }
  const { x, y, vx, vy } = critters;
  for (let slot = 0; slot < scene.count; slot++) {
    const seconds = (ticks - birthTicks[slot]) * TICK_SECONDS;
    x[slot] = fold(x[slot] + vx[slot] * seconds, WIDTH);
    y[slot] = fold(y[slot] + vy[slot] * seconds, HEIGHT);
  }
  return critters;
}

export function checkPositions(scene: Scene, ticks: number, locate: Locate): void {
  const expected = expectedCritters(scene, ticks);
  for (let slot = 0; slot < scene.count; slot++) {
    const { x, y } = locate(slot);
    if (Math.hypot(x - expected.x[slot], y - expected.y[slot]) <= ticks * DRIFT_PER_TICK) continue;
    throw new Error(
      `After ${ticks} ticks critter ${slot} is at ${x}, ${y}, and should be at ${expected.x[slot]}, ${expected.y[slot]}.`,
    );
  }
}
