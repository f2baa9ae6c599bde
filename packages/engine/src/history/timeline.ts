import { expectWhole } from '../names.ts';
import type { InputFrame } from '../simulation/input.ts';
import { createSimulation, type Simulation } from '../simulation/simulation.ts';
import type { AnyTypes, GameEvent, Types } from '../simulation/types.ts';
import { createKeyframes } from './keyframes.ts';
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
  /** Drops the future, then records and runs a new tick. */
  play(frame: InputFrame<T>): readonly GameEvent<T>[];
  /** Drops the future from the recording, so that other code can record and step from here. */
  cut(): void;
  /** Call it after each tick that other code records and steps, to take the snapshots that keep seeking quick. */
  mark(): void;
  /** Takes the missing snapshots in a spare simulation, leaving this one alone. With `maxTicks`, call it until it gives true. */
  prepare(maxTicks?: number): boolean;
}

/** Makes a timeline for a simulation that is at tick 0, or somewhere in this very recording. */
export function createTimeline<T extends Types>(
  simulation: Simulation<T>,
  recording: Recording<NoInfer<T>> | Replay,
  { budgetBytes = 32 * 1024 * 1024, snapshotEveryTicks = 60 }: TimelineSettings = {},
): Timeline<T> {
  expectWhole(budgetBytes, 0, Number.MAX_SAFE_INTEGER, 'budgetBytes');
  expectWhole(snapshotEveryTicks, 1, Number.MAX_SAFE_INTEGER, 'snapshotEveryTicks');
  const { game, world } = simulation;
  const { frames, seed = 0 } = recording as Recording<T>;
  if (world.tick === 0) simulation.restart(recording);
  if (world.seed !== seed || world.tick > frames.length) {
    throw new Error('The simulation has not been following this recording. Restart it, or create a new one.');
  }
  const keyframes = createKeyframes(budgetBytes, snapshotEveryTicks);
  /** The world's epoch while its state is the recording's. A failed tick, or a jump made elsewhere, ends that. */
  let trustedEpoch: number | undefined = world.epoch;
  let spare: Simulation<T> | undefined;
  let preparedTick = 0;

  const load = (into: Simulation<T>, tick: number): void => {
    const bytes = keyframes.byTick.get(tick);
    if (bytes) restore(into, bytes);
    else into.restart(recording);
  };
  const runTick = (): readonly GameEvent<T>[] => {
    trustedEpoch = undefined;
    const events = simulation.step(frames[world.tick]);
    trustedEpoch = world.epoch;
    keyframes.offer(simulation);
    return events;
  };
  const seek = (wanted: number, maxTicks = Infinity): boolean => {
    if (Number.isNaN(Number(wanted))) throw new RangeError(`Cannot seek to tick ${wanted}.`);
    const tick = Math.max(0, Math.min(Math.round(wanted), frames.length));
    const start = keyframes.latest(tick);
    if (trustedEpoch !== world.epoch || world.tick > tick || world.tick < start) load(simulation, start);
    // Views miss the events of the ticks that are skipped, so going forward is a jump too.
    else if (world.tick < tick) (world as { epoch: number }).epoch++;
    trustedEpoch = world.epoch;
    for (let left = maxTicks; world.tick < tick && left > 0; left--) runTick();
    return world.tick === tick;
  };
  const cut = (): void => {
    if (world.tick >= frames.length) return;
    frames.length = world.tick;
    keyframes.dropAfter(world.tick);
    preparedTick = Math.min(preparedTick, world.tick);
    spare = undefined;
  };

  return {
    get tick() {
      return world.tick;
    },
    get endTick() {
      return frames.length;
    },
    get snapshotBytes() {
      return keyframes.bytes();
    },
    seek,
    cut,
    step() {
      if (world.tick >= frames.length) return undefined;
      seek(world.tick);
      return runTick();
    },
    play(frame) {
      seek(world.tick);
      cut();
      frames.push(frame);
      return runTick();
    },
    mark() {
      if (trustedEpoch === world.epoch && world.tick <= frames.length) keyframes.offer(simulation);
    },
    prepare(maxTicks = Infinity) {
      // The last tick may be one that throws, and nothing lies beyond it.
      const lastTick = frames.length - 1;
      if (preparedTick >= lastTick) return true;
      // A spare that throws is half way through a tick, so it is kept only once the slice is done.
      let runner = spare;
      spare = undefined;
      if (!runner) {
        runner = createSimulation(game, { ...recording, capacity: world.capacity });
        const start = keyframes.latest(preparedTick);
        if (start > 0) load(runner, start);
      }
      for (let left = maxTicks; runner.world.tick < lastTick && left > 0; left--) {
        runner.step(frames[runner.world.tick]);
        keyframes.offer(runner);
      }
      preparedTick = runner.world.tick;
      if (preparedTick < lastTick) spare = runner;
      return !spare;
    },
  };
}
