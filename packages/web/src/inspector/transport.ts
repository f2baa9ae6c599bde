import type { GameEvent, InputFrame } from '@skitter/engine';
import { createTimeline, type Recording } from '@skitter/engine/replay';
import type { App } from '../app/app.ts';
import { createPlayhead, type Playhead, playheadOf } from '../history/playhead.ts';

/** The inspector's hold on time. */
export interface Transport {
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
export function createTransport(app: App, signal: AbortSignal): Transport {
  const { simulation } = app;
  const { world } = simulation;
  let own: Playhead | undefined;
  let ownRecording: Recording | undefined;
  let hasPaused = false;
  let isStepping = false;

  const createOwn = (): Playhead => {
    const timeline = createTimeline(simulation, app.recording);
    const drive = (input: InputFrame): readonly GameEvent[] => {
      if (isStepping && timeline.tick < timeline.endTick) return created.step();
      // Playing on drops the old future, and hands the game back to the player.
      app.driver = undefined;
      return timeline.play(structuredClone(input));
    };
    const created = createPlayhead(app, timeline, drive, signal);
    return created;
  };
  const playhead = (): Playhead | undefined => {
    const { recording } = app;
    if (app.driver) return playheadOf(app);
    // Making a timeline at tick 0 would restart the game.
    if (!world.tick || world.tick > recording.frames.length || world.seed !== recording.seed) return undefined;
    if (recording !== ownRecording) own = createOwn();
    ownRecording = recording;
    return own;
  };
  const setPaused = (isPaused: boolean): void => {
    hasPaused = isPaused && (hasPaused || !app.paused);
    app.paused = isPaused;
  };

  signal.addEventListener('abort', () => {
    if (hasPaused) app.paused = false;
    if (own && playheadOf(app) === own) app.driver = undefined;
  });
  return {
    playhead,
    setPaused,
    step() {
      setPaused(true);
      isStepping = true;
      app.step();
      isStepping = false;
    },
    seek(tick) {
      setPaused(true);
      playhead()?.seek(tick);
    },
    keepUp() {
      const current = playhead();
      hasPaused &&= app.paused;
      if (!current || current !== own) return;
      if (!current.isSeeking) current.timeline.mark();
      // Running the past again would slow the game and spoil its timings, so that waits for a pause.
      if (app.paused) current.prepare(() => app.paused && playheadOf(app)?.player === undefined && current === own);
    },
  };
}
