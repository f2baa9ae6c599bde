import { carryOver } from '../history/carry-over.ts';
import { markEdit } from '../history/keyframes.ts';
import type { Recording } from '../history/recording.ts';
import { snapshot } from '../history/snapshot.ts';
import { beginEpoch } from '../simulation/simulation.ts';
import type { OpenWorld } from '../simulation/world.ts';
import { createLiveSource } from './live-source.ts';
import { pastOf, rewindOf } from './rewind.ts';
import type { Runner } from './types.ts';
import { viewingOf } from './watch.ts';

declare function structuredClone<V>(value: V): V;

/**
 * Moves a run from one runner to another that has edited rules, and goes on from the same tick. It takes as long as copying
 * the world does, however long the run has been. The pause, the speed, the recording and the snapshots for rewinding come too.
 *
 * Components, fields, grids, options and `state` are matched by name, and what is new gets its default. `setup` does not
 * run again. If the old rules threw, the run goes on from the tick before. Do not use the old runner afterwards.
 * Throws with the cause if the run cannot be moved, and then the new runner is as it was.
 *
 * @example
 * const next = createRunner(editedGame);
 * continueRun(next, runner);
 */
export function continueRun(next: Runner, old: Runner): void {
  const { simulation } = old;
  const { game, world } = simulation;
  if (game.id !== next.simulation.game.id) throw new Error(`A run of ${game.id} cannot go on in another game.`);
  if (old.status === 'online') throw new Error('An online game cannot change its rules.');
  viewingOf(old)?.close();
  const { status, paused, speed, counts } = old;
  const rewind = rewindOf(old);
  if (rewind?.isSeeking) rewind.seek(rewind.tick);
  const tickThrew = old.failedTick === world.tick || rewind?.problem !== undefined;
  if (tickThrew) rewind?.seek(world.tick - 1);

  carryOver(next.simulation, snapshot(simulation), { game, capacity: world.capacity });
  // The events of the new runner's `setup` belong to a run that will not be played.
  next.takeFrame();
  beginEpoch(next.simulation.world as OpenWorld);
  const { options, capacity } = next.simulation.world;
  const recording: Recording = { ...old.recording, options: structuredClone(options), capacity };
  // The tick that threw is dropped from the recording, so that it does not look like a future to step into.
  if (tickThrew && status !== 'replaying' && rewind) recording.frames.length = world.tick;
  next.source = { ...createLiveSource(next, recording), status: status === 'live' ? 'live' : 'rewound' };
  const { keyframes } = pastOf(old);
  markEdit(pastOf(next, keyframes).keyframes, next.simulation);
  Object.assign(next, { paused, speed, counts });
  const nextRewind = rewindOf(next);
  if (nextRewind && rewind) nextRewind.playsRecording = rewind.playsRecording;
  if (status === 'replaying') nextRewind?.seek(world.tick);
}

/** Whether the rules have been changed since the present run began, so that playing its recording again gives another game. */
export const wasEdited = (runner: Runner): boolean => (pastOf(runner).keyframes.editTick ?? 0) > 0;
