import { mustBe } from '../names.ts';

/**
 * A fixed-timestep accumulator. Displays refresh at any rate, and rules need ticks of one length, so time is collected here
 * and spent a whole tick at a time.
 */
export interface FixedTimestep {
  readonly tickRate: number;
  /** The time that is not yet spent, in ticks: from 0 to 1. It is also how far a picture lies between the last two ticks. */
  alpha: number;
}

/** Starts with the last tick fully on show, so that any time at all makes the next one due. */
export const createTimestep = (tickRate: number): FixedTimestep => ({ tickRate, alpha: 1 });

/**
 * Adds time, and gives the number of ticks that have come due.
 *
 * @example
 * for (let due = accumulate(timestep, elapsedMs); due > 0; due--) simulation.step();
 * draw(timestep.alpha);
 */
export function accumulate(timestep: FixedTimestep, elapsedMs: number): number {
  if (!(elapsedMs >= 0 && elapsedMs < Infinity)) throw mustBe('The elapsed time', 'a finite number from 0', elapsedMs);
  const ticks = timestep.alpha + (elapsedMs * timestep.tickRate) / 1000;
  const dueTicks = Math.max(0, Math.ceil(ticks) - 1);
  timestep.alpha = ticks - dueTicks;
  return dueTicks;
}
