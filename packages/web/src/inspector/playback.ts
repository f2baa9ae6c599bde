import { keepKeyframes, type Playhead, rewindOf } from '@skitter/engine';
import type { App } from '../app/app.ts';
import { prepareInSlices, seekInSlices } from '../history/slices.ts';

/** The inspector's hold on time. */
export interface Playback {
  /** The replay player's if that is open, or else the present run's. Undefined if the present tick is not in a recording. */
  playhead(): Playhead | undefined;
  setPaused(isPaused: boolean): void;
  /** Pauses, and runs one tick: a recorded one in the past, or a new one at the end. */
  step(): void;
  /** Pauses, and goes to a tick. */
  seek(tick: number): void;
  /** Call it on each frame, to keep seeking quick. */
  keepUp(): void;
}

/** When `signal` aborts, the game plays on from where it is. */
export function createPlayback(app: App, signal: AbortSignal): Playback {
  const { runner } = app;
  const playhead = (): Playhead | undefined => runner.source.playhead ?? rewindOf(runner);
  /** Whether the present pause is the inspector's, to be ended as it closes. */
  let hasPaused = false;
  /** The playhead that is being prepared, or that never can be. */
  let preparing: Playhead | undefined;

  const setPaused = (isPaused: boolean): void => {
    hasPaused = isPaused && (hasPaused || !app.paused);
    app.paused = isPaused;
  };
  signal.addEventListener('abort', keepKeyframes(runner));
  signal.addEventListener('abort', () => {
    // A hot reload takes the run from a disposed app just as it was.
    if (app.signal.aborted) return;
    if (hasPaused) app.paused = false;
    rewindOf(runner)?.takeOver();
  });
  return {
    playhead,
    setPaused,
    step() {
      setPaused(true);
      app.step();
    },
    seek(tick) {
      setPaused(true);
      const current = playhead();
      if (current) seekInSlices(current, tick);
    },
    keepUp() {
      hasPaused &&= app.paused;
      // Running the past again would slow the game and spoil its timings, so that waits for a pause.
      const rewind = app.paused ? rewindOf(runner) : undefined;
      if (!rewind || rewind === preparing) return;
      preparing = rewind;
      const isWanted = (): boolean => !signal.aborted && app.paused && rewindOf(runner) === rewind;
      prepareInSlices(rewind, isWanted).then((isSound) => {
        if (isSound) preparing = undefined;
      });
    },
  };
}
