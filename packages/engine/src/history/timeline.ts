import { expectWhole } from '../names.ts';
import type { InputFrame } from '../simulation/input.ts';
import { createSimulation, type Simulation } from '../simulation/simulation.ts';
import type { AnyTypes, GameEvent, Types } from '../simulation/types.ts';
import type { World } from '../simulation/world.ts';
import { carryOver } from './carry-over.ts';
import { createKeyframes, dropKeyframesAfter, type Keyframes, latestKeyframeTick, markEdit } from './keyframes.ts';
import type { Recording, Replay } from './recording.ts';
import { restore } from './restore.ts';

export interface TimelineSettings {
  /** The most memory that snapshots may hold. Default 32 MiB. */
  readonly budgetBytes?: number;
  /** The spacing of snapshots until the budget thins them. Default 60. */
  readonly snapshotEveryTicks?: number;
}

/** Moves a simulation back and forth through a recording. An error that a tick throws comes out of the call that ran it. */
export interface Timeline<T extends Types = AnyTypes> {
  /** Where the simulation is. */
  readonly tick: number;
  /** The last tick of the recording. */
  readonly endTick: number;
  /** The memory that snapshots hold now. */
  readonly snapshotBytes: number;
  /** Goes to a tick, or to the nearer end, discarding events. With `maxTicks`, call it until it gives true. */
  seek(tick: number, maxTicks?: number): boolean;
  /** Runs the next recorded tick and gives its events, or undefined at the end. */
  step(): readonly GameEvent<T>[] | undefined;
  /** Drops the future, then records a copy of the frame and runs it. */
  play(frame: InputFrame<T>): readonly GameEvent<T>[];
  /** Drops the future from the recording, so that other code can record and step from here. */
  cut(): void;
  /** Call it after each tick that other code records and steps, to take the snapshots that keep seeking quick. */
  mark(): void;
  /** Takes the missing snapshots in a spare simulation, leaving this one alone. With `maxTicks`, call it until it gives true. */
  prepare(maxTicks?: number): boolean;
}

/**
 * Makes a timeline for a simulation that is at tick 0, or somewhere in this very recording.
 *
 * @example
 * const timeline = createTimeline(createSimulation(game, replay), replay);
 * timeline.seek(5000);
 */
export function createTimeline<T extends Types>(
  simulation: Simulation<T>,
  recording: Recording<NoInfer<T>> | Replay,
  { budgetBytes, snapshotEveryTicks }: TimelineSettings = {},
): Timeline<T> {
  const keyframes = createKeyframes(budgetBytes, snapshotEveryTicks);
  expectWhole(keyframes.budgetBytes, 0, Number.MAX_SAFE_INTEGER, 'budgetBytes');
  expectWhole(keyframes.spacingTicks, 1, Number.MAX_SAFE_INTEGER, 'snapshotEveryTicks');
  const { world } = simulation;
  if (world.tick === 0) simulation.restart(recording);
  if (world.seed !== (recording.seed ?? 0) || world.tick > recording.frames.length) {
    throw new Error('The simulation has not been following this recording. Restart it, or create a new one.');
  }
  return followRecording(simulation, recording, keyframes);
}

interface Track {
  readonly simulation: Simulation;
  readonly recording: Recording;
  readonly keyframes: Keyframes;
  /** The world's epoch while its state is the recording's. A failed tick, or a jump made elsewhere, ends that. */
  trustedEpoch: number | undefined;
  /** How far `prepare` has got, and the simulation that it left there. */
  preparedTick: number;
  spare?: Simulation;
}

/** Makes a timeline for a simulation that is known to be in the recording. `onPrepared` sees the world where `prepare` ends. */
export function followRecording(
  simulation: Simulation,
  recording: Recording,
  keyframes: Keyframes,
  onPrepared?: (world: World) => void,
): Timeline {
  const { world } = simulation;
  const { frames } = recording;
  const track: Track = { simulation, recording, keyframes, trustedEpoch: world.epoch, preparedTick: 0 };
  return {
    get tick() {
      return world.tick;
    },
    get endTick() {
      return frames.length;
    },
    get snapshotBytes() {
      return keyframes.bytes;
    },
    seek: (tick, maxTicks) => seek(track, tick, maxTicks),
    prepare: (maxTicks) => prepare(track, maxTicks, onPrepared),
    cut: () => cut(track),
    step() {
      if (world.tick >= frames.length) return undefined;
      if (track.trustedEpoch !== world.epoch) seek(track, world.tick);
      applyEditFromHere(track);
      return runTick(track);
    },
    play(frame) {
      const copy = structuredClone(frame);
      seek(track, world.tick);
      cut(track);
      frames.push(copy);
      return runTick(track);
    },
    mark() {
      if (track.trustedEpoch === world.epoch && world.tick <= frames.length) keyframes.offer(simulation);
    },
  };
}

/** Puts a simulation at a tick that has a keyframe, or else at the start. */
function load(
  { keyframes, recording }: Pick<Track, 'keyframes' | 'recording'>,
  simulation: Simulation,
  tick: number,
): void {
  const bytes = keyframes.byTick.get(tick);
  const origin = bytes && keyframes.origins.get(bytes);
  if (!origin) simulation.restart(recording);
  else if (origin.game === simulation.game) restore(simulation, bytes);
  else carryOver(simulation, bytes, origin);
}

/** Makes a spare simulation, at the latest keyframe up to `tick` or else at the start. */
export function fork(
  { game, world }: Simulation,
  recording: Recording,
  keyframes: Keyframes,
  tick: number,
): Simulation {
  const spare = createSimulation(game, { ...recording, capacity: world.capacity });
  const keyframeTick = latestKeyframeTick(keyframes, tick);
  if (keyframes.byTick.has(keyframeTick)) load({ keyframes, recording }, spare, keyframeTick);
  return spare;
}

function runTick(track: Track): readonly GameEvent[] {
  const { simulation, recording, keyframes } = track;
  track.trustedEpoch = undefined;
  const events = simulation.step(recording.frames[simulation.world.tick]);
  track.trustedEpoch = simulation.world.epoch;
  keyframes.offer(simulation);
  return events;
}

function seek(track: Track, wanted: number, maxTicks = Infinity): boolean {
  if (Number.isNaN(Number(wanted))) throw new RangeError(`Cannot seek to tick ${wanted}.`);
  const { world } = track.simulation;
  const tick = Math.max(0, Math.min(Math.round(wanted), track.recording.frames.length));
  const keyframeTick = latestKeyframeTick(track.keyframes, tick);
  const canRunThere = track.trustedEpoch === world.epoch && keyframeTick <= world.tick && world.tick <= tick;
  if (!canRunThere) load(track, track.simulation, keyframeTick);
  // Views miss the events of the ticks that are skipped, so going forward is a jump too.
  else if (world.tick < tick) (world as { epoch: number }).epoch++;
  track.trustedEpoch = world.epoch;
  for (let left = maxTicks; world.tick < tick && left > 0; left--) runTick(track);
  return world.tick === tick;
}

function forgetPreparedFuture(track: Track): void {
  track.preparedTick = Math.min(track.preparedTick, track.simulation.world.tick);
  track.spare = undefined;
}

/** Playing on from before the rules were edited makes a new future, in which the edit applies from here. */
function applyEditFromHere(track: Track): void {
  if (track.simulation.world.tick >= (track.keyframes.editTick ?? 0)) return;
  markEdit(track.keyframes, track.simulation);
  forgetPreparedFuture(track);
}

function cut(track: Track): void {
  const { tick } = track.simulation.world;
  if (tick >= track.recording.frames.length) return;
  applyEditFromHere(track);
  track.recording.frames.length = tick;
  dropKeyframesAfter(track.keyframes, tick);
  forgetPreparedFuture(track);
}

function prepare(track: Track, maxTicks = Infinity, onPrepared?: (world: World) => void): boolean {
  const { simulation, recording, keyframes } = track;
  // The last tick may be one that throws, and nothing lies beyond it.
  const lastTick = recording.frames.length - 1;
  // What happened under earlier rules cannot be worked out again.
  track.preparedTick = Math.max(track.preparedTick, keyframes.editTick ?? 0);
  if (track.preparedTick >= lastTick) return true;
  // A spare that throws is half way through a tick, so it is kept only once the slice is done.
  const spare = track.spare ?? fork(simulation, recording, keyframes, track.preparedTick);
  track.spare = undefined;
  for (let left = maxTicks; spare.world.tick < lastTick && left > 0; left--) {
    spare.step(recording.frames[spare.world.tick]);
    keyframes.offer(spare);
  }
  track.preparedTick = spare.world.tick;
  if (track.preparedTick < lastTick) track.spare = spare;
  else onPrepared?.(spare.world);
  return !track.spare;
}
