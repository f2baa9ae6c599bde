// Runs a simulation ahead of the confirmed input on guesses, and keeps what it takes to go back. correction.ts goes back.
import { type Checkpoint, createCheckpoint } from '../../history/checkpoint.ts';
import { hash } from '../../history/snapshot.ts';
import type { Runner } from '../../runner/types.ts';
import type { InputFrame } from '../../simulation/input.ts';
import type { GameEvent } from '../../simulation/types.ts';
import type { ConfirmedInput } from './confirmed-input.ts';
import { type ShownEvent, withoutShown } from './shown-events.ts';
import { createSmoothing, type Smoothing } from './smoothing.ts';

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

/** A tick that has run and is not yet confirmed. */
export interface Prediction extends Outcome {
  readonly frameJson: string;
  readonly before: Checkpoint;
}

/** The ticks after a wrong guess, as far as they have been run again. */
export interface Correction {
  /** One for each tick after `confirmedTick`. They replace the predictions once they have reached the world's tick. */
  readonly redone: Prediction[];
  /** The state after the last of them, kept between frames. */
  progress?: Checkpoint;
  /** The time within which it must be done. */
  leftMs: number;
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
  /** Present while one is spread over several frames. */
  correction?: Correction;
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
    milestone: undefined,
    predictions: [],
    correction: undefined,
    shown: [],
    spareCheckpoints: [],
    smoothing: createSmoothing(),
    corrections: 0,
  };
}

export function takeCheckpoint({ spareCheckpoints, runner }: Rollback): Checkpoint {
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

export function confirm(rollback: Rollback, { tick, events, mode, milestone }: Outcome): void {
  rollback.confirmedTick = tick;
  rollback.confirmedMode = mode;
  if (tick > rollback.joinTick) rollback.runner.deliver(events, tick, 'confirmed');
  if (!milestone) return;
  if (rollback.milestone) rollback.spareCheckpoints.push(rollback.milestone.checkpoint);
  rollback.milestone = milestone;
}

/** Runs the next tick so that it can be taken back. Gives nothing, and leaves the world as it was, if the rules throw. */
export function runPrediction(rollback: Rollback, frame: InputFrame): Prediction | undefined {
  const before = takeCheckpoint(rollback);
  try {
    return { ...runFrame(rollback, frame), frameJson: JSON.stringify(frame), before };
  } catch {
    // Perhaps only a guess led to this error. If the confirmed input does too, `advanceOneTick` throws it.
    before.load();
    rollback.spareCheckpoints.push(before);
    return undefined;
  }
}

/** A guess at the next tick's input. A gap in the log is waited for, so guesses start only from its end. */
export function guessNextFrame({ input, runner, predict }: Rollback): InputFrame | undefined {
  const { tick } = runner.simulation.world;
  return tick < input.frames.length ? undefined : predict(tick + 1);
}

/** Gives views the events that they have not had yet. */
export function show({ runner, shown }: Rollback, outcomes: readonly Outcome[]): void {
  const emitted = outcomes.flatMap(({ events, tick }) => events.map((event) => ({ event, tick })));
  for (const { event, tick } of withoutShown(shown, emitted, runner.simulation.world.tick)) {
    runner.deliver([event], tick, 'predicted');
  }
}

/** Runs one more tick, on confirmed input if it is here and otherwise on a guess. Says whether it could. */
export function advanceOneTick(rollback: Rollback, mayPredict: boolean, isSilent: boolean): boolean {
  const { predictions, input, runner } = rollback;
  const confirmedFrame = predictions.length === 0 && input.frames[runner.simulation.world.tick];
  let outcome: Outcome;
  if (confirmedFrame) {
    outcome = runFrame(rollback, confirmedFrame);
    confirm(rollback, outcome);
  } else {
    const guess = mayPredict && guessNextFrame(rollback);
    const prediction = guess && runPrediction(rollback, guess);
    if (!prediction) return false;
    predictions.push(prediction);
    outcome = prediction;
  }
  if (!isSilent) show(rollback, [outcome]);
  return true;
}

/** Lets the checkpoints of predictions that are no longer needed be used again. */
export function recycle({ spareCheckpoints }: Rollback, predictions: readonly Prediction[]): void {
  for (const { before, milestone } of predictions) {
    spareCheckpoints.push(before);
    if (milestone) spareCheckpoints.push(milestone.checkpoint);
  }
}

/** Forgets every guess, and any correction of them, and leaves the world as it is. */
export function dropPredictions(rollback: Rollback): void {
  const { predictions, correction, spareCheckpoints } = rollback;
  recycle(rollback, [...predictions, ...(correction?.redone ?? [])]);
  if (correction?.progress) spareCheckpoints.push(correction.progress);
  rollback.predictions = [];
  rollback.correction = undefined;
}

/** Takes the world back to the last confirmed tick. */
export function undoPredictions(rollback: Rollback): void {
  rollback.predictions[0]?.before.load();
  dropPredictions(rollback);
}
