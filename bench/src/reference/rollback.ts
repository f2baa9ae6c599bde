// The work of the rollback rows: bodies bounce in a field, and a remote player's key, guessed wrongly every time, is counted.
import { HEIGHT, WIDTH } from './scene.ts';

export const DEPTH_TICKS = 8;

export interface Body {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export const createBodies = (count: number): Body[] =>
  Array.from({ length: count }, (_, index) => ({
    x: 1 + ((index * 37) % (WIDTH - 2)),
    y: 1 + ((index * 91) % (HEIGHT - 2)),
    vx: ((index * 13) % 200) - 100,
    vy: ((index * 29) % 200) - 100,
  }));

/** The remote key changes on every tick, so the guess that it stays as it was is always wrong. */
export const isHeldOn = (tick: number): boolean => tick % 2 === 1;

/** Throws unless every piece of work ran the predicted ticks again and one new one, and counted the confirmed presses. */
export function checkRollbacks(found: {
  pieces: number;
  ticksRun: number;
  heldTicks: number;
  confirmedTick: number;
}): void {
  const { pieces, ticksRun, heldTicks, confirmedTick } = found;
  const perPiece = ticksRun / pieces;
  if (Math.abs(perPiece - (DEPTH_TICKS + 1)) > 0.25) throw new Error(`A rollback ran ${perPiece} ticks.`);
  const expected = Math.ceil(confirmedTick / 2) + (isHeldOn(confirmedTick) ? DEPTH_TICKS : 0);
  if (heldTicks !== expected) throw new Error(`The key was held for ${heldTicks} ticks, not ${expected}.`);
}
