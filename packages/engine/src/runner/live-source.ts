import type { Recording } from '../history/recording.ts';
import type { InputFrame } from '../simulation/input.ts';
import type { Start, World } from '../simulation/world.ts';
import type { InputSource } from './source.ts';
import type { Runner } from './types.ts';

/** Recording stops here. At 60 ticks a second, that is after about an hour with the mouse always moving, and 4.6 hours at most. */
const BUDGET_BYTES = 32e6;
/** Roughly what a frame costs in memory: its place in the list, and each character of its JSON unless it repeats the last. */
const BYTES_PER_FRAME = 32;
const BYTES_PER_CHARACTER = 3;

interface Recorder {
  readonly frames: InputFrame[];
  bytes: number;
  lastFrame: InputFrame;
  lastJson: string;
  /** The frame that was last given, if it cannot change. Given again, it is a repeat, which saves making its JSON. */
  lastFrozen: InputFrame | undefined;
}

const isDeeplyFrozen = (value: unknown): boolean =>
  Object.isFrozen(value) && (typeof value !== 'object' || Object.values(value ?? {}).every(isDeeplyFrozen));

/** Stores a copy of the frame that is about to run after `tick`. Equal neighbours share one copy. */
function record(recorder: Recorder, tick: number, frame: InputFrame): void {
  const { frames } = recorder;
  // If the simulation has been put back to an earlier tick, the old future goes.
  if (tick < frames.length) frames.length = tick;
  if (tick > frames.length || recorder.bytes > BUDGET_BYTES) return;
  const json = frame === recorder.lastFrozen ? recorder.lastJson : JSON.stringify(frame);
  if (frame !== recorder.lastFrozen) recorder.lastFrozen = isDeeplyFrozen(frame) ? frame : undefined;
  if (json !== recorder.lastJson) {
    recorder.lastJson = json;
    recorder.lastFrame = JSON.parse(json);
    recorder.bytes += BYTES_PER_CHARACTER * json.length;
  }
  recorder.bytes += BYTES_PER_FRAME;
  frames.push(recorder.lastFrame);
}

/** The empty recording of a world that has just begun from `start`. */
export const beginRecording = ({ seed, options, capacity }: World, { players, mode }: Start): Recording => ({
  seed,
  options,
  ...(players && { players }),
  ...(mode && { mode }),
  capacity,
  frames: [],
});

/** The source that plays and records the local player's input. */
export function createLiveSource(runner: Runner, recording: Recording): InputSource {
  const { simulation } = runner;
  const recorder: Recorder = { frames: recording.frames, bytes: 0, lastFrame: {}, lastJson: '', lastFrozen: undefined };
  return {
    status: 'live',
    recording,
    step(input) {
      record(recorder, simulation.world.tick, input);
      runner.deliver(simulation.step(input));
      if (simulation.nextRun) beginRun(runner, simulation.nextRun);
    },
  };
}

/** Starts the simulation again from tick 0, live and with a recording of its own. */
export function beginRun(runner: Runner, start: Start): void {
  runner.simulation.restart(start);
  runner.source = createLiveSource(runner, beginRecording(runner.simulation.world, start));
  runner.counts = true;
}
