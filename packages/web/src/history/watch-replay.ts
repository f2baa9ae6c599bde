import { type GameEvent, type InputFrame, restore, snapshot } from '@skitter/engine';
import { createTimeline, type Recording, type Replay, whyUnplayable } from '@skitter/engine/replay';
import type { App } from '../app/app.ts';
import type { Collector } from '../input/controls.ts';
import { showPlayerBar } from './player-bar.tsx';
import { createPlayhead, playheadOf } from './playhead.ts';
import { warnIfCutShort } from './save-replay.ts';

/** A replay that is being shown. Pause it and set its speed through the app. */
export interface ReplayPlayer {
  /** Resolves once the first tick after the title is on show. */
  readonly ready: Promise<void>;
  /** Resolves once the player has closed, however that came about. */
  readonly closed: Promise<void>;
  /** Goes to a tick, or to the nearer end. */
  seek(tick: number): Promise<void>;
  /** Puts the game back as it was. */
  close(): void;
}

const isActive = ({ pressed, clicks, commands }: InputFrame): boolean =>
  !!(pressed?.length || clicks?.length || commands?.length);

/** Remembers all that watching disturbs, and gives the function that puts it back. */
function setAside(app: App, signal: AbortSignal): () => void {
  const { simulation, driver, live, paused, speed, restart } = app;
  const before = { driver, live, paused, speed, restart };
  const camera = { ...app.camera };
  const bytes = snapshot(simulation);
  app.field.addEventListener('skitterfailure', () => (before.live = false), { signal });
  return () => {
    restore(simulation, bytes);
    Object.assign(app, before);
    Object.assign(app.camera, camera);
    // Whatever the viewer holds or has sent would otherwise be in the game's next frame.
    const controls = app.input as Collector;
    controls.releaseAll();
    controls.take(app.toWorld);
  };
}

/**
 * Shows a replay, or else the present run, in a game's own views, with a bar to pause, change speed and scrub.
 * Throws with the cause, and leaves the game alone, if this game cannot run it.
 */
export function watchReplay(app: App, replay?: Replay): ReplayPlayer {
  const { simulation } = app;
  const { game, world } = simulation;
  const obstacle = replay && whyUnplayable(game, replay);
  if (obstacle) throw new Error(obstacle);
  playheadOf(app)?.player?.close();
  // Views get the game's last events while it is still live.
  app.advance(0);
  if (!replay) warnIfCutShort(app);
  const recording: Recording = replay ?? { ...app.recording, frames: app.recording.frames.slice(0, world.tick) };
  const open = new AbortController();
  const { signal } = open;
  const putBack = setAside(app, signal);
  try {
    simulation.restart(recording);
  } catch (error) {
    putBack();
    open.abort();
    throw error;
  }

  const timeline = createTimeline(simulation, recording);
  const isOver = (): boolean => timeline.tick >= timeline.endTick || playhead.problem !== undefined;
  const drive = (): readonly GameEvent[] => {
    if (isOver()) void playhead.seek(0);
    const events = playhead.isSeeking ? [] : playhead.step();
    if (isOver() && !playhead.isSeeking) app.paused = true;
    return events;
  };
  const playhead = createPlayhead(app, timeline, drive, signal);
  const close = (): void => {
    if (signal.aborted) return;
    // Views get the replay's last events while it is not yet live.
    app.advance(0);
    open.abort();
    putBack();
    app.advance(0);
  };
  playhead.player = { replay, close };
  app.signal.addEventListener('abort', () => open.abort(), { signal });
  // A game's own "new game" button must not end the replay, nor make it live.
  Object.assign(app, { paused: false, speed: 1, restart() {} });

  /** Only an input can end a title, so it looks just after each. */
  const skipTitle = async (): Promise<void> => {
    await playhead.seek(0);
    for (let at = 0; at < timeline.endTick && world.state.mode === 'title' && !signal.aborted; at++) {
      if (!isActive(recording.frames[at])) continue;
      await playhead.seek(at + 1);
      if (world.state.mode !== 'title')
        playhead.startTick = world.tick - Math.round(world.secondsInMode * game.tickRate);
    }
    await playhead.seek(0);
    playhead.prepare();
  };
  const ready = skipTitle().finally(app.wait());
  showPlayerBar(app, playhead, close, signal);
  return {
    ready,
    closed: new Promise((resolve) => signal.addEventListener('abort', () => resolve())),
    seek: (tick) => ready.then(() => playhead.seek(tick)),
    close,
  };
}
