import { createKeyframes } from '../history/keyframes.ts';
import type { Recording, Replay } from '../history/recording.ts';
import { restore } from '../history/restore.ts';
import { snapshot } from '../history/snapshot.ts';
import { followRecording, fork } from '../history/timeline.ts';
import { whyUnplayable } from '../history/verify.ts';
import type { AnyTypes, Types } from '../simulation/types.ts';
import { CORE, type OpenWorld, type World } from '../simulation/world.ts';
import { type Cursor, type Playhead, seekCursor, stepCursor, stopSeeking } from './playhead.ts';
import type { InputSource } from './source.ts';
import type { Runner } from './types.ts';

/** How long a replay goes on after its game has ended, to show the ending. */
const LINGER_SECONDS = 1;

export interface WatchSettings<T extends Types = AnyTypes> {
  /** Says how a game ended, in words, or gives undefined if it is not over. A replay stops a second after it entered that mode. */
  outcome?(world: World<T>): string | undefined;
}

/** The playhead of a replay that is being watched. Pause it and set its speed through the runner. */
export interface Viewing extends Playhead {
  /** The file that is on show. Undefined if it is the present run. */
  readonly replay: Replay | undefined;
  /** How the game ended. For a file, it is known once `prepare` is done. */
  readonly outcome: string | undefined;
  /** If the game begins in a mode named `title`, moves `startTick` past it. With `maxTicks`, call it until it gives true. */
  skipTitle(maxTicks?: number): boolean;
  /** Puts the game back as it was, with its status, pause and speed. */
  close(): void;
}

/** The replay that a runner is showing, if it is showing one. */
export function viewingOf({ source: { playhead } }: Runner): Viewing | undefined {
  return playhead && 'close' in playhead ? (playhead as Viewing) : undefined;
}

const modeTickOf = (world: World): number => (world as OpenWorld)[CORE].modeTick;

/**
 * Sets a runner's game aside, and plays a replay in its place, or else the present run from its start. The replay pauses at
 * its end, and plays again if it is unpaused there. Throws with the cause, and changes nothing, if the game cannot run it.
 *
 * @example
 * const viewing = watch(runner);
 * runner.advance(5000);
 * viewing.close();
 */
export function watch<T extends Types>(
  runner: Runner<T>,
  replay?: Replay,
  settings?: WatchSettings<NoInfer<T>>,
): Viewing;
export function watch(runner: Runner, replay?: Replay, { outcome }: WatchSettings = {}): Viewing {
  const { simulation } = runner;
  const { game, world } = simulation;
  const obstacle = replay && whyUnplayable(game, replay);
  if (obstacle) throw new Error(obstacle);
  if (runner.status === 'online') throw new Error('A replay cannot be watched until the online game has been left.');
  viewingOf(runner)?.close();

  const recording: Recording = replay ?? { ...runner.recording, frames: runner.recording.frames.slice(0, world.tick) };
  const ending = { endTick: recording.frames.length, outcome: undefined as string | undefined };
  const noteEnding = (lastWorld: World): void => {
    ending.outcome = outcome?.(lastWorld);
    const lingerTick = modeTickOf(lastWorld) + LINGER_SECONDS * game.tickRate;
    if (ending.outcome !== undefined) ending.endTick = Math.min(recording.frames.length, lingerTick);
  };
  if (!replay && world.tick === ending.endTick) noteEnding(world);

  const { source, paused, speed } = runner;
  const setAside = snapshot(simulation);
  try {
    simulation.restart(recording);
  } catch (error) {
    restore(simulation, setAside);
    throw error;
  }
  const keyframes = createKeyframes();
  const timeline = followRecording(simulation, recording, keyframes, replay && noteEnding);
  const cursor: Cursor = { runner, timeline };
  const isOver = (): boolean => timeline.tick >= ending.endTick || cursor.problem !== undefined;
  const isOpen = (): boolean => runner.source === watching;
  let startTick = 0;

  const viewing: Viewing = {
    get tick() {
      return cursor.seeking?.tick ?? timeline.tick;
    },
    get isSeeking() {
      return !!cursor.seeking;
    },
    get problem() {
      return cursor.problem;
    },
    replay,
    get startTick() {
      return startTick;
    },
    get endTick() {
      return ending.endTick;
    },
    get outcome() {
      return ending.outcome;
    },
    recording,
    prepare: timeline.prepare,
    fork: (tick) => fork(simulation, recording, keyframes, tick),
    seek(tick, maxTicks) {
      if (!isOpen()) return true;
      if (!seekCursor(cursor, viewing, tick, maxTicks)) return false;
      if (isOver()) runner.paused = true;
      return true;
    },
    skipTitle(maxTicks = Infinity) {
      if (!isOpen() || (world.tick === 0 && world.state.mode !== 'title')) return true;
      for (let left = maxTicks; world.state.mode === 'title' && !isOver(); left--) {
        if (left <= 0) return false;
        seekCursor(cursor, viewing, world.tick + 1);
      }
      if (world.state.mode === 'title') return viewing.seek(0);
      startTick = world.tick;
      return true;
    },
    close() {
      if (!isOpen()) return;
      stopSeeking(cursor);
      restore(simulation, setAside);
      Object.assign(runner, { source, paused, speed });
    },
  };
  const watching: InputSource = {
    status: 'replaying',
    recording: source.recording,
    playhead: viewing,
    step() {
      if (isOver()) viewing.seek(startTick);
      stepCursor(cursor);
      if (isOver()) runner.paused = true;
    },
    // A game's own "new game" button must not end the replay, nor make it live.
    restart() {},
  };
  Object.assign(runner, { source: watching, paused: false, speed: 1 });
  return viewing;
}
