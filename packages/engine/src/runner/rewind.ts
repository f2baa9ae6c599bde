import { createKeyframes, dropKeyframesAfter, type Keyframes, type Origin } from '../history/keyframes.ts';
import type { Recording } from '../history/recording.ts';
import { followRecording, fork } from '../history/timeline.ts';
import { cached } from '../simulation/world.ts';
import { type Cursor, type Playhead, seekCursor, stepCursor, stopSeeking } from './playhead.ts';
import type { InputSource } from './source.ts';
import type { Runner } from './types.ts';

/** The playhead of the run that is being played. After a seek the status is `replaying`, until the player takes over. */
export interface Rewind extends Playhead {
  /**
   * What happens when the clock runs in the past. If false, the default, the player takes over at once. If true, the recorded
   * input plays on, and the player takes over where it ends. A single step during a pause always follows the recording.
   */
  playsRecording: boolean;
  /** Drops the recorded future, and gives the game to the player. The status is `rewound` until the next restart. */
  takeOver(): void;
}

/** A snapshot, and what it takes to read it. */
export interface StoredState {
  readonly bytes: Uint8Array;
  readonly origin: Origin;
}

/** What is kept of one run's past. */
interface Past {
  readonly keyframes: Keyframes;
  rewind?: Rewind;
  /** The state that the last reload brought, and the hash that it had on arrival. */
  lastReload?: { readonly carried: StoredState; readonly hash: string };
}

const createPasts = (): WeakMap<Recording, Past> => new WeakMap();

/** The past of a runner's present run. It starts from `keyframes` if it is new. */
export function pastOf({ simulation, recording }: Runner, keyframes?: Keyframes): Past {
  const pasts = cached(simulation.world, createPasts);
  const past = pasts.get(recording) ?? { keyframes: keyframes ?? createKeyframes() };
  pasts.set(recording, past);
  return past;
}

/** Whether the local player is playing, at a tick that the recording holds. */
function isOnRecord({ status, recording, simulation: { world } }: Runner): boolean {
  return (
    (status === 'live' || status === 'rewound') &&
    world.tick <= recording.frames.length &&
    world.seed === recording.seed
  );
}

/**
 * Gives the playhead of a runner's present run; ask again after a restart. It is undefined online, while a replay is
 * being watched, and once the run has outgrown its recording.
 *
 * @example
 * rewindOf(runner)?.seek(600);
 * rewindOf(runner)?.takeOver();
 */
export function rewindOf(runner: Runner): Rewind | undefined {
  const past = pastOf(runner);
  if (past.rewind && runner.source.playhead === past.rewind) return past.rewind;
  if (!isOnRecord(runner)) return undefined;
  past.rewind ??= createRewind(runner, past.keyframes);
  return past.rewind;
}

/** Takes a snapshot every second of play, so that any rewind is quick, until the returned function is called. */
export function keepKeyframes(runner: Runner): () => void {
  let lastTick = -1;
  const mark = (): void => {
    if (!isOnRecord(runner)) return;
    const { keyframes } = pastOf(runner);
    const { tick } = runner.simulation.world;
    // If play went on from somewhere else, as after `restore`, the later snapshots are of a future that will not happen.
    if (tick !== lastTick + 1) dropKeyframesAfter(keyframes, tick - 1);
    lastTick = tick;
    try {
      keyframes.offer(runner.simulation);
    } catch {
      // A game whose state is not plain data can still be played. A rewind or a reload reports the cause.
    }
  };
  runner.afterTick.add(mark);
  return () => void runner.afterTick.delete(mark);
}

function createRewind(runner: Runner, keyframes: Keyframes): Rewind {
  const { simulation, recording, source: played } = runner;
  const timeline = followRecording(simulation, recording, keyframes);
  const cursor: Cursor = { runner, timeline };
  const rewound: InputSource = { ...played, status: 'rewound' };

  const rewind: Rewind = {
    get tick() {
      return cursor.seeking?.tick ?? timeline.tick;
    },
    get isSeeking() {
      return !!cursor.seeking;
    },
    get problem() {
      return cursor.problem;
    },
    startTick: 0,
    get endTick() {
      return timeline.endTick;
    },
    playsRecording: false,
    recording,
    prepare: timeline.prepare,
    fork: (tick) => fork(simulation, recording, keyframes, tick),
    seek(tick, maxTicks) {
      // A restart, or the replay player, may have taken the game since the last call.
      if (rewindOf(runner) !== rewind) {
        stopSeeking(cursor);
        return true;
      }
      runner.source = inThePast;
      return seekCursor(cursor, rewind, tick, maxTicks);
    },
    takeOver() {
      if (runner.source !== inThePast) return;
      stopSeeking(cursor);
      // A tick that threw is only half done, so play goes on from the one before.
      if (cursor.problem !== undefined) seekCursor(cursor, rewind, timeline.tick - 1);
      timeline.cut();
      runner.source = rewound;
    },
  };
  const inThePast: InputSource = {
    status: 'replaying',
    recording,
    playhead: rewind,
    step(input) {
      if (timeline.tick < timeline.endTick && (runner.paused || rewind.playsRecording)) return stepCursor(cursor);
      rewind.takeOver();
      rewound.step(input);
    },
  };
  return rewind;
}
