import type { Recording } from '../history/recording.ts';
import type { Timeline } from '../history/timeline.ts';
import { clamp } from '../math/range.ts';
import type { Simulation } from '../simulation/simulation.ts';
import type { Runner } from './types.ts';

/** Moves a runner's game back and forth through a recording: what a scrub bar is joined to. */
export interface Playhead {
  readonly recording: Recording;
  /** The first tick that is worth showing. */
  readonly startTick: number;
  /** The last tick that is worth showing. */
  readonly endTick: number;
  /** Where the game is, or is on its way to. */
  readonly tick: number;
  /** Whether a seek is under way. The clock waits for it. */
  readonly isSeeking: boolean;
  /** The message of the error that the present tick threw. */
  readonly problem: string | undefined;
  /** Goes to a tick, or to the nearer end, and delivers no event on the way. With `maxTicks`, call it until it gives true. */
  seek(tick: number, maxTicks?: number): boolean;
  /** Takes the snapshots that make seeking quick, leaving the game alone. With `maxTicks`, call it until it gives true. */
  prepare(maxTicks?: number): boolean;
  /** Makes a spare simulation at `tick` or somewhat before it, in which to run the recording again. */
  fork(tick: number): Simulation;
}

/** The working state of a playhead, which watching and rewinding share. */
export interface Cursor {
  readonly runner: Runner;
  readonly timeline: Timeline;
  /** The seek that is under way: its goal, and the function that lets the clock go. */
  seeking?: { readonly tick: number; readonly resume: () => void };
  problem?: string;
}

export function stopSeeking(cursor: Cursor): void {
  cursor.seeking?.resume();
  cursor.seeking = undefined;
}

/** Goes towards a tick within the playhead's range, and says whether the seek is over. A tick that throws ends it. */
export function seekCursor(
  cursor: Cursor,
  { startTick, endTick }: Playhead,
  wanted: number,
  maxTicks?: number,
): boolean {
  if (Number.isNaN(Number(wanted))) throw new RangeError(`Cannot seek to tick ${wanted}.`);
  const tick = clamp(Math.round(wanted), startTick, endTick);
  cursor.seeking = { tick, resume: cursor.seeking?.resume ?? cursor.runner.wait() };
  cursor.problem = undefined;
  try {
    if (!cursor.timeline.seek(tick, maxTicks)) return false;
  } catch (error) {
    cursor.problem = (error as Error).message;
  }
  stopSeeking(cursor);
  return true;
}

/** Runs the next recorded tick, and delivers its events. If it throws, the game pauses there. */
export function stepCursor(cursor: Cursor): void {
  try {
    cursor.runner.deliver(cursor.timeline.step() ?? []);
  } catch (error) {
    cursor.problem = (error as Error).message;
    cursor.runner.paused = true;
  }
}
