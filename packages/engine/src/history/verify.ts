import type { Game } from '../simulation/game.ts';
import { createSimulation, type Simulation } from '../simulation/simulation.ts';
import type { Replay } from './recording.ts';
import { scalarsOf, tryStep } from './replay.ts';
import { hash } from './snapshot.ts';
import { createTask, type Task } from './task.ts';

/** What running a replay again showed. `message` says it in a sentence. */
export type Verdict = { readonly message: string } & (
  | {
      readonly status: 'same';
      /** The message of the error that the last tick threw again. */
      readonly error?: string;
    }
  | {
      readonly status: 'different';
      /** The first tick at which it was seen to differ. */
      readonly tick: number;
    }
  | { readonly status: 'unplayable' }
);

/** Says why a replay cannot be run again with this game, or with none. Undefined if it can. */
export function whyUnplayable(game: Game | undefined, replay: Replay): string | undefined {
  if (game?.id !== replay.game) {
    return `This replay is of the game "${replay.game}", ${game ? `not "${game.id}"` : 'which is not here'}.`;
  }
  if (game.version !== replay.version) {
    return `This replay was played by version ${replay.version} of the rules, and these are version ${game.version}, so the same inputs would give another game.`;
  }
  if (game.tickRate !== replay.tickRate) {
    return `This replay states ${replay.tickRate} ticks a second, and the game runs at ${game.tickRate}, so its times would be wrong.`;
  }
  return undefined;
}

/** Runs a replay again in a simulation of its own, and compares its hashes and its result. */
export function verifyReplay(game: Game, replay: Replay): Task<Verdict> {
  return createTask(replay.frames.length, verify(game, replay));
}

function* verify(game: Game, replay: Replay): Generator<void, Verdict> {
  const obstacle = whyUnplayable(game, replay);
  if (obstacle) return { status: 'unplayable', message: obstacle };
  let simulation: Simulation;
  try {
    simulation = createSimulation(game, replay);
  } catch (error) {
    return { status: 'unplayable', message: `This replay cannot start. ${(error as Error).message}` };
  }

  const { frames, hashes, hashEveryTicks, result } = replay;
  let lastMatch = '';
  let tick = 0;
  let error: string | undefined;
  const different = (problem: string): Verdict => ({
    status: 'different',
    tick,
    message: `The replay differs at tick ${tick}: ${problem}.${lastMatch}`,
  });
  for (; tick < frames.length && error === undefined; tick++) {
    if (tick % hashEveryTicks === 0) {
      if (hash(simulation) !== hashes[tick / hashEveryTicks]) return different('the state has another hash');
      lastMatch = ` It last matched at tick ${tick}.`;
    }
    yield;
    error = tryStep(simulation, frames[tick]);
  }

  // JavaScript engines word their errors differently, so only the fact of one is compared.
  if (error !== undefined && (tick < frames.length || result.error === undefined)) {
    return different(`it threw "${error}"`);
  }
  if (error === undefined && result.error !== undefined) return different(`it no longer throws "${result.error}"`);
  if (hash(simulation) !== result.hash) return different('the state has another hash');
  const state = scalarsOf(simulation.world.state);
  for (const name of Object.keys({ ...state, ...result.state })) {
    if (Object.is(state[name], result.state[name])) continue;
    return different(`its result gives ${name} as ${result.state[name]}, and the game ends with ${state[name]}`);
  }
  if (error === undefined) return { status: 'same', message: `The replay runs the same for all ${tick} ticks.` };
  return { status: 'same', error, message: `The replay runs the same, and ends in an error again. ${error}` };
}
