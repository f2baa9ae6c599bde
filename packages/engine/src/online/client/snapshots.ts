// Gives a joiner the state at a milestone, and takes such a state from another player.
import { restore } from '../../history/restore.ts';
import { hash, snapshot } from '../../history/snapshot.ts';
import { confirm, dropPredictions, type Milestone, type Rollback, takeCheckpoint } from './rollback.ts';

/** A snapshot of a milestone, for a joiner. The world is put back afterwards. */
export function snapshotOf(rollback: Rollback, { checkpoint }: Milestone): Uint8Array {
  const head = takeCheckpoint(rollback);
  try {
    checkpoint.load();
    return snapshot(rollback.runner.simulation);
  } finally {
    head.load();
    rollback.spareCheckpoints.push(head);
  }
}

/** Skips ahead to another player's snapshot, and says whether it did. A damaged one, or one with another hash, changes nothing. */
export function skipTo(rollback: Rollback, bytes: Uint8Array, expected: { tick: number; hash: string }): boolean {
  const { simulation } = rollback.runner;
  if (expected.tick <= simulation.world.tick) return false;
  const head = takeCheckpoint(rollback);
  let isRight = false;
  try {
    restore(simulation, bytes);
    isRight = simulation.world.tick === expected.tick && hash(simulation) === expected.hash;
  } catch {
    // The log leads to the same tick, only more slowly.
  }
  if (!isRight) head.load();
  rollback.spareCheckpoints.push(head);
  if (!isRight) return false;
  dropPredictions(rollback);
  rollback.smoothing.largest = 0;
  const milestone = { ...expected, checkpoint: takeCheckpoint(rollback) };
  confirm(rollback, { tick: expected.tick, events: [], mode: simulation.world.state.mode, milestone });
  return true;
}
