// Runs a simulation ahead of the confirmed input on guesses, and runs those ticks again when a guess was wrong.
import { type Checkpoint, createCheckpoint } from '../../history/checkpoint.ts';
import { restore } from '../../history/restore.ts';
import { hash, snapshot } from '../../history/snapshot.ts';
import type { Runner } from '../../runner/types.ts';
import type { InputFrame } from '../../simulation/input.ts';
import type { GameEvent } from '../../simulation/types.ts';
import type { OpenWorld } from '../../simulation/world.ts';
import type { ConfirmedInput } from './confirmed-input.ts';
import { type ShownEvent, type TickEvent, withoutShown } from './shown-events.ts';
import { correctSmoothly, createSmoothing, type Smoothing } from './smoothing.ts';

/** The state after a tick on a whole second. Clients compare these, and a joiner starts from one. */
export interface Milestone {
  readonly tick: number;
  readonly hash: string;
  readonly checkpoint: Checkpoint;
}

/** What one tick brought about. */
interface Outcome {
  readonly tick: number;
  readonly events: readonly GameEvent[];
  readonly mode: string | undefined;
  readonly milestone?: Milestone;
}

/** A tick that ran on a guess. */
interface Prediction extends Outcome {
  readonly frameJson: string;
  readonly before: Checkpoint;
}

export interface Rollback {
  readonly runner: Runner;
  readonly input: ConfirmedInput;
  /** Guesses the input of a tick past the confirmed ones. */
  readonly predict: (tick: number) => InputFrame;
  /** Events up to this tick happened before the client came, so they are not delivered. */
  readonly joinTick: number;
  /** The last tick that has run on confirmed input, and the mode after it. */
  confirmedTick: number;
  confirmedMode: string | undefined;
  /** The latest one that is confirmed. */
  milestone?: Milestone;
  /** One for each tick after `confirmedTick`, up to the world's. */
  predictions: Prediction[];
  shown: ShownEvent[];
  readonly spareCheckpoints: Checkpoint[];
  readonly smoothing: Smoothing;
  /** How many times a guess has been wrong. */
  corrections: number;
}

export function createRollback(parts: Pick<Rollback, 'runner' | 'input' | 'predict' | 'joinTick'>): Rollback {
  return {
    ...parts,
    confirmedTick: 0,
    confirmedMode: parts.runner.simulation.world.state.mode,
    predictions: [],
    shown: [],
    spareCheckpoints: [],
    smoothing: createSmoothing(),
    corrections: 0,
  };
}

function takeCheckpoint({ spareCheckpoints, runner }: Rollback): Checkpoint {
  const checkpoint = spareCheckpoints.pop() ?? createCheckpoint(runner.simulation);
  checkpoint.take();
  return checkpoint;
}

function runFrame(rollback: Rollback, frame: InputFrame): Outcome {
  const { simulation } = rollback.runner;
  const events = simulation.step(frame);
  const { tick, state } = simulation.world;
  if (tick % simulation.game.tickRate !== 0) return { tick, events, mode: state.mode };
  const milestone = { tick, hash: hash(simulation), checkpoint: takeCheckpoint(rollback) };
  return { tick, events, mode: state.mode, milestone };
}

function confirm(rollback: Rollback, { tick, events, mode, milestone }: Outcome): void {
  rollback.confirmedTick = tick;
  rollback.confirmedMode = mode;
  if (tick > rollback.joinTick) rollback.runner.deliver(events, tick, 'confirmed');
  if (!milestone) return;
  if (rollback.milestone) rollback.spareCheckpoints.push(rollback.milestone.checkpoint);
  rollback.milestone = milestone;
}

/** Runs the next tick on confirmed input if it is here, and otherwise on a guess. Gives nothing if it can do neither. */
function runNextTick(rollback: Rollback, mayPredict: boolean): Outcome | undefined {
  const { frames } = rollback.input;
  const { tick } = rollback.runner.simulation.world;
  const confirmedFrame = frames[tick];
  if (confirmedFrame) {
    const outcome = runFrame(rollback, confirmedFrame);
    confirm(rollback, outcome);
    return outcome;
  }
  // A gap in the log is waited for. Guesses start only from its end.
  if (!mayPredict || tick < frames.length) return undefined;
  const frame = rollback.predict(tick + 1);
  const before = takeCheckpoint(rollback);
  try {
    const prediction = { ...runFrame(rollback, frame), frameJson: JSON.stringify(frame), before };
    rollback.predictions.push(prediction);
    return prediction;
  } catch {
    // Only a guess led to this error. If the confirmed input does too, it is thrown then.
    before.load();
    rollback.spareCheckpoints.push(before);
    return undefined;
  }
}

/** Runs ticks until `toTick`, as far as it can, and gives their events. */
function runTo(rollback: Rollback, toTick: number, mayPredict: boolean): TickEvent[] {
  const emitted: TickEvent[] = [];
  while (rollback.runner.simulation.world.tick < toTick) {
    const outcome = runNextTick(rollback, mayPredict);
    if (!outcome) break;
    for (const event of outcome.events) emitted.push({ event, tick: outcome.tick });
  }
  return emitted;
}

function show({ runner, shown }: Rollback, emitted: TickEvent[]): void {
  for (const { event, tick } of withoutShown(shown, emitted, runner.simulation.world.tick)) {
    runner.deliver([event], tick, 'predicted');
  }
}

/** Runs one more tick, and says whether it could. Call `reconcile` first whenever input has been confirmed. */
export function advanceOneTick(rollback: Rollback, mayPredict: boolean, isSilent: boolean): boolean {
  const { world } = rollback.runner.simulation;
  const { tick } = world;
  const emitted = runTo(rollback, tick + 1, mayPredict);
  if (!isSilent) show(rollback, emitted);
  return world.tick > tick;
}

/** Forgets every guess, and leaves the world as it is. */
function dropPredictions(rollback: Rollback): void {
  for (const { before, milestone } of rollback.predictions) {
    rollback.spareCheckpoints.push(before, ...(milestone ? [milestone.checkpoint] : []));
  }
  rollback.predictions = [];
}

/** Takes the world back to the last confirmed tick. */
export function undoPredictions(rollback: Rollback): void {
  const { predictions, shown, runner } = rollback;
  const headTick = runner.simulation.world.tick;
  for (const { events } of predictions) for (const event of events) shown.push({ event, headTick });
  predictions[0]?.before.load();
  dropPredictions(rollback);
}

/** Confirms the guesses that were right. At the first that was wrong, it goes back and runs on to the same tick again. */
export function reconcile(rollback: Rollback, isSilent: boolean): void {
  const { predictions, input, runner } = rollback;
  while (predictions.length > 0 && JSON.stringify(input.frames[rollback.confirmedTick]) === predictions[0].frameJson) {
    const [right] = predictions.splice(0, 1);
    rollback.spareCheckpoints.push(right.before);
    confirm(rollback, right);
  }
  if (predictions.length === 0 || !input.frames[rollback.confirmedTick]) return;

  const world = runner.simulation.world as OpenWorld;
  const headTick = world.tick;
  rollback.corrections++;
  correctSmoothly(rollback.smoothing, world, () => {
    undoPredictions(rollback);
    const emitted = runTo(rollback, headTick, true);
    if (isSilent) rollback.shown = [];
    else show(rollback, emitted);
  });
}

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
