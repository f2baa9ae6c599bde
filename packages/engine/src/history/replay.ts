import { expectWhole } from '../names.ts';
import type { Game } from '../simulation/game.ts';
import type { InputFrame } from '../simulation/input.ts';
import { createSimulation, type Simulation } from '../simulation/simulation.ts';
import type { Types } from '../simulation/types.ts';
import { REPLAY_LIMITS, type Recording, type Replay, type ReplayResult } from './recording.ts';
import { hash } from './snapshot.ts';
import { createTask, type Task } from './task.ts';

/** Longer strings are data, not results. */
const MAX_RESULT_CHARACTERS = 200;

export interface ReplaySettings<T extends Types> {
  /** The simulation that was recorded. If the re-run does not reach its present state, the task throws. */
  readonly live?: Simulation<T>;
  /** How closely a later difference can be placed. Each hash adds about 9 bytes to the file. Default 120. */
  readonly hashEveryTicks?: number;
}

/** Makes a replay by running a recording again, as far as it has got by now. Its last tick may throw. */
export function makeReplay<T extends Types>(
  game: Game<T>,
  recording: Recording<NoInfer<T>>,
  { live, hashEveryTicks = 120 }: ReplaySettings<NoInfer<T>> = {},
): Task<Replay<T>> {
  expectWhole(hashEveryTicks, 1, REPLAY_LIMITS.ticks, 'hashEveryTicks');
  const frames = [...recording.frames];
  if (live) expectWhole(live.world.tick, 0, frames.length, "The live simulation's tick");
  const expected = live && { tick: live.world.tick, hash: hash(live) };
  const simulation = createSimulation(game, recording);
  const { seed, capacity } = simulation.world;
  const options = structuredClone(simulation.world.options);
  const start = {
    seed,
    options,
    capacity,
    ...(game.players && { players: simulation.world.players }),
    ...(recording.mode && { mode: recording.mode }),
  };

  const unrepeatable = (problem: string): Error =>
    new Error(
      `${game.id} did not run the same way twice: ${problem}. Find the cause with checkRestore from @skitter/engine/testing.`,
    );
  function* run(): Generator<void, Replay<T>> {
    const hashes: string[] = [];
    let error: string | undefined;
    for (let tick = 0; ; tick++) {
      if (tick === expected?.tick && hash(simulation) !== expected.hash) {
        throw unrepeatable(`at tick ${tick} its state is not that of the live game`);
      }
      if (tick === frames.length) break;
      if (error !== undefined) throw unrepeatable(`tick ${tick} of ${frames.length} threw "${error}"`);
      if (tick % hashEveryTicks === 0) hashes.push(hash(simulation));
      yield;
      error = tryStep(simulation, frames[tick]);
    }
    const state = scalarsOf(simulation.world.state);
    const result = { tick: frames.length, hash: hash(simulation), state, ...(error !== undefined && { error }) };
    const { id, version, tickRate } = game;
    return { game: id, version, tickRate, ...start, frames, hashEveryTicks, hashes, result };
  }
  return createTask(frames.length, run());
}

/** Runs a tick, and gives the message of its error if it throws. */
export function tryStep<T extends Types>(simulation: Simulation<T>, frame: InputFrame<T>): string | undefined {
  try {
    simulation.step(frame);
  } catch (error) {
    return (error as Error).message;
  }
}

export function scalarsOf(state: object): ReplayResult['state'] {
  const isScalar = (value: unknown): boolean =>
    typeof value === 'string'
      ? value.length <= MAX_RESULT_CHARACTERS
      : value === null || typeof value === 'number' || typeof value === 'boolean';
  return Object.fromEntries(Object.entries(state).filter(([, value]) => isScalar(value)));
}
