// After a wrong guess, the ticks since then run again. If they are slow, that work is spread over several frames: each frame
// sets the shown world aside in a checkpoint, runs a few of them, and puts it back. The shown world goes on meanwhile, so
// the player's own input is never held up. One simulation does both jobs, which keeps its compiled code specialised.
import type { OpenWorld } from '../../simulation/world.ts';
import type { ConfirmedInput } from './confirmed-input.ts';
import {
  type Correction,
  confirm,
  dropPredictions,
  guessNextFrame,
  type Prediction,
  type Rollback,
  recycle,
  runPrediction,
  show,
  takeCheckpoint,
} from './rollback.ts';
import { correctSmoothly } from './smoothing.ts';

/** A frame starts no further tick of a correction after this much work, unless the correction would then be late. */
const WORK_PER_FRAME_MS = 2;
/** However slow its ticks are, a correction is done within this time. */
const LONGEST_CORRECTION_MS = 150;

/** What a correction needs to know of the present frame. */
export interface FrameTime {
  now(): number;
  /** Since the last frame. */
  readonly elapsedMs: number;
  /** True if nobody is watching, so that a correction is done at once. */
  readonly isUnseen: boolean;
}

/** Whether a tick's confirmed input has come, and differs from what it ran on. */
const isWrong = ({ frames }: ConfirmedInput, { tick, frameJson }: Prediction): boolean =>
  frames[tick - 1] !== undefined && JSON.stringify(frames[tick - 1]) !== frameJson;

function confirmRightGuesses(rollback: Rollback): void {
  const { predictions, input } = rollback;
  while (predictions.length > 0 && input.frames[rollback.confirmedTick] && !isWrong(input, predictions[0])) {
    const [right] = predictions.splice(0, 1);
    rollback.spareCheckpoints.push(right.before);
    confirm(rollback, right);
  }
}

/** Confirms the guesses that were right, and does this frame's share of correcting the first that was wrong. */
export function reconcile(rollback: Rollback, frame: FrameTime): void {
  const { predictions, input, runner } = rollback;
  confirmRightGuesses(rollback);
  if (predictions.length === 0 || !isWrong(input, predictions[0])) return;
  rollback.correction ??= { redone: [], leftMs: LONGEST_CORRECTION_MS };
  const { correction } = rollback;
  const world = runner.simulation.world as OpenWorld;
  const headTick = world.tick;
  if (!correctSmoothly(rollback.smoothing, world, () => runShare(rollback, correction, frame))) return;

  for (const { events } of predictions) for (const event of events) rollback.shown.push({ event, headTick });
  const redone = correction.redone.splice(0);
  dropPredictions(rollback);
  rollback.predictions = redone;
  rollback.corrections++;
  if (runner.hidden) rollback.shown = [];
  else show(rollback, redone);
  confirmRightGuesses(rollback);
}

/** Runs some of a correction's ticks, and says whether it is done. If it is not, the world is put back as it was. */
function runShare(rollback: Rollback, correction: Correction, { now, elapsedMs, isUnseen }: FrameTime): boolean {
  const { input, spareCheckpoints } = rollback;
  const { world } = rollback.runner.simulation;
  const { tick: headTick, epoch } = world;
  const stopMs = now() + WORK_PER_FRAME_MS;
  // A world that has fallen behind the confirmed input cannot catch up until it is right.
  const isUrgent = isUnseen || input.frames.length >= headTick;
  const head = takeCheckpoint(rollback);
  loadProgress(rollback, correction, isUrgent);
  // To end in time, this frame does its share of the ticks that are left and of those that will come due meanwhile.
  const share = isUrgent || elapsedMs >= correction.leftMs ? 1 : elapsedMs / correction.leftMs;
  correction.leftMs -= elapsedMs;
  const ticksToCome = (Math.max(0, correction.leftMs) * world.game.tickRate) / 1000;
  const leastTick = world.tick + Math.max(1, Math.round(share * (headTick + ticksToCome - world.tick)));

  // A restart by the rules begins a new epoch, and views must get the new run in the same frame.
  const mayStop = (): boolean => world.tick >= leastTick && world.epoch === epoch && now() > stopMs;
  let isDone = true;
  while (world.tick < headTick) {
    if (mayStop()) {
      correction.progress = takeCheckpoint(rollback);
      head.load();
      isDone = false;
      break;
    }
    const frame = input.frames[world.tick] ?? guessNextFrame(rollback);
    const prediction = frame && runPrediction(rollback, frame);
    if (!prediction) break;
    correction.redone.push(prediction);
  }
  spareCheckpoints.push(head);
  return isDone;
}

/**
 * Loads the state from which a correction goes on. Its own wrong guesses are usually left to the next correction, or a player
 * who keeps moving could keep it from ever ending. But if confirmed input has overtaken it, it goes back to the first of
 * them: a late press that it has already run would otherwise run again on its new tick.
 */
function loadProgress(rollback: Rollback, correction: Correction, isUrgent: boolean): void {
  const { input, predictions, confirmedTick } = rollback;
  const { redone, progress } = correction;
  const isOvertaken = input.frames.length >= confirmedTick + redone.length;
  const wrongAt = isUrgent || isOvertaken ? redone.findIndex((each) => isWrong(input, each)) : -1;
  const undone = wrongAt < 0 ? [] : redone.splice(wrongAt);
  (undone[0]?.before ?? progress ?? predictions[0].before).load();
  recycle(rollback, undone);
  if (progress) rollback.spareCheckpoints.push(progress);
  correction.progress = undefined;
}
