import { clamp, type GameEvent } from '@skitter/engine';
import type { Replay, Timeline } from '@skitter/engine/replay';
import type { App } from '../app/app.ts';
import { inSlices } from './slices.ts';

type Driver = NonNullable<App['driver']>;

/** Moves a mounted game along a timeline. The replay player and the inspector both scrub with one. */
export interface Playhead {
  readonly timeline: Timeline;
  /** The first tick that is worth showing. */
  startTick: number;
  /** Where the game is, or is on its way to. */
  readonly tick: number;
  readonly isSeeking: boolean;
  /** The message of the error that the present tick threw. */
  readonly problem?: string;
  /** Set while the replay player is open: the file that it shows, if any, and the way to close it. */
  player?: { readonly replay?: Replay; close(): void };
  /** Takes the game over, so that it is no longer live, and goes to a tick in silence. A later seek redirects one that is under way. */
  seek(tick: number): Promise<void>;
  /** Runs the next recorded tick. */
  step(): readonly GameEvent[];
  /** Takes the missing snapshots in the background, for as long as `isWanted` gives true. */
  prepare(isWanted?: () => boolean): void;
}

/** The playhead that is driving a game, if one is. */
export const playheadOf = ({ driver }: App): Playhead | undefined => (driver as { playhead?: Playhead })?.playhead;

/** `drive` runs each tick of the clock for as long as the playhead has the game. */
export function createPlayhead(app: App, timeline: Timeline, drive: Driver, signal: AbortSignal): Playhead {
  let targetTick: number | undefined;
  let journey = Promise.resolve();
  let problem: string | undefined;
  let isPreparing = false;

  const travel = (): Promise<void> => {
    const resume = app.wait();
    problem = undefined;
    return inSlices((maxTicks) => {
      try {
        // A restart, or another playhead, may have taken the game since the last slice.
        if (!signal.aborted && app.driver === driver && !timeline.seek(playhead.tick, maxTicks)) return false;
      } catch (error) {
        problem = (error as Error).message;
      }
      targetTick = undefined;
      resume();
      return true;
    });
  };

  const playhead: Playhead = {
    timeline,
    startTick: 0,
    get tick() {
      return targetTick ?? timeline.tick;
    },
    get isSeeking() {
      return targetTick !== undefined;
    },
    get problem() {
      return problem;
    },
    seek(tick) {
      if (signal.aborted) return journey;
      app.driver = driver;
      app.live = false;
      const isUnderWay = playhead.isSeeking;
      targetTick = clamp(Math.round(tick), playhead.startTick, timeline.endTick);
      if (!isUnderWay) journey = travel();
      return journey;
    },
    step() {
      try {
        return timeline.step() ?? [];
      } catch (error) {
        problem = (error as Error).message;
        return [];
      }
    },
    prepare(isWanted = () => true) {
      if (isPreparing) return;
      isPreparing = true;
      inSlices((maxTicks) => !isWanted() || timeline.prepare(maxTicks), signal).then(
        () => (isPreparing = false),
        // A tick that throws is reported when the game gets there. Nothing lies beyond it to prepare.
        () => {},
      );
    },
  };
  const driver = Object.assign((input: Parameters<Driver>[0]) => drive(input), { playhead });
  return playhead;
}
