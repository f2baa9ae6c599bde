import { carryOver } from '../history/carry-over.ts';
import { markEdit } from '../history/keyframes.ts';
import type { Recording } from '../history/recording.ts';
import { hash, snapshot } from '../history/snapshot.ts';
import { beginEpoch } from '../simulation/simulation.ts';
import type { OpenWorld } from '../simulation/world.ts';
import { createLiveSource } from './live-source.ts';
import { pastOf, rewindOf, type StoredState } from './rewind.ts';
import type { Runner } from './types.ts';
import { viewingOf } from './watch.ts';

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
  const { game, world } = old.simulation;
  if (game.id !== next.simulation.game.id) throw new Error(`A run of ${game.id} cannot go on in another game.`);
  if ([old.status, next.status].includes('online')) throw new Error('An online game cannot change its rules.');
  viewingOf(old)?.close();
  const { status, paused, speed, counts } = old;
  const playsRecording = rewindOf(old)?.playsRecording ?? false;
  settle(old);

  const carried = stateToCarry(old);
  carryOver(next.simulation, carried.bytes, carried.origin);
  const { options, capacity } = next.simulation.world;
  const recording: Recording = { ...old.recording, options: structuredClone(options), capacity };
  // The events of the new runner's `setup` belong to a run that will not be played.
  next.takeFrame();
  // At tick 0 there is nothing to keep, so an edit of `setup` applies too.
  if (world.tick === 0) next.simulation.restart(recording);
  else beginEpoch(next.simulation.world as OpenWorld);

  next.source = { ...createLiveSource(next, recording), status: status === 'live' ? 'live' : 'rewound' };
  Object.assign(next, { paused, speed, counts });
  const past = pastOf(next, pastOf(old).keyframes);
  markEdit(past.keyframes, next.simulation);
  past.lastReload = { carried, hash: hash(next.simulation) };
  const rewind = rewindOf(next);
  if (rewind) rewind.playsRecording = playsRecording;
  if (status === 'replaying') rewind?.seek(world.tick);
}

/** Brings a runner to a whole tick: it finishes any seek, and goes back from a tick that threw half way. */
function settle(runner: Runner): void {
  const { world } = runner.simulation;
  const rewind = rewindOf(runner);
  if (!rewind) return;
  if (rewind.isSeeking) rewind.seek(rewind.tick);
  const isLastTick = world.tick === rewind.endTick;
  if (runner.failedTick !== world.tick && rewind.problem === undefined) return;
  rewind.seek(world.tick - 1);
  if (isLastTick) rewind.takeOver();
}

/**
 * If nothing has happened since the last reload, it is the state from before that one. So an edit that misspells a field,
 * and the edit that corrects it, do not lose the field's values between them.
 */
function stateToCarry(runner: Runner): StoredState {
  const { simulation } = runner;
  const { lastReload } = pastOf(runner);
  if (lastReload?.hash === hash(simulation)) return lastReload.carried;
  return { bytes: snapshot(simulation), origin: { game: simulation.game, capacity: simulation.world.capacity } };
}

/** Whether the rules have been changed since the present run began, so that playing its recording again gives another game. */
export const wasEdited = (runner: Runner): boolean => (pastOf(runner).keyframes.editTick ?? 0) > 0;
