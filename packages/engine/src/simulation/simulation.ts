import { createRandom } from '../math/random.ts';
import { expectName, expectWhole } from '../names.ts';
import { clearEntities, commitRemovals, resetIndexZero } from '../world/entities.ts';
import { ID_LIMIT } from '../world/fields.ts';
import { copyToPrevious } from '../world/store.ts';
import { aim } from './aim.ts';
import { advanceClock } from './clock.ts';
import { clearTick, createWorld, enterMode } from './create-world.ts';
import type { Game } from './game.ts';
import { completeInput, expectShape, type Input, type InputFrame, type PlayerFrame } from './input.ts';
import { changeSeats, framesBySeat, startingSeats } from './players.ts';
import type { System } from './systems.ts';
import type { AnyTypes, GameEvent, Types } from './types.ts';
import { CORE, type OpenWorld, type Start, type World } from './world.ts';

/** A running game. */
export interface Simulation<T extends Types = AnyTypes> {
  readonly game: Game<T>;
  readonly world: World<T>;
  /** Runs one tick, and returns its events. */
  step(frame?: InputFrame<T>): readonly GameEvent<T>[];
  /** Starts again from tick 0, in the same columns. */
  restart(start?: Start<T>): void;
  /**
   * What the new run started from, if the rules called `world.restart` on the last tick. The count of ticks runs on
   * through such a restart, so one recording can hold it. A runner gives this to `restart` to begin a new recording.
   */
  readonly nextRun?: Start<T>;
  /** If set, called with -1 as a tick's systems begin, and after each with its index in the list. The inspector times systems with it. */
  afterSystem?: (index: number) => void;
}

/**
 * Starts a game and runs its `setup`.
 *
 * @example
 * const simulation = createSimulation(game, { seed: 7 });
 * const events = simulation.step({ pressed: ['start'] });
 */
export function createSimulation<T extends Types>(
  game: Game<T>,
  { capacity = game.capacity, ...start }: Start<NoInfer<T>> & { readonly capacity?: number } = {},
): Simulation<T> {
  expectWhole(capacity, 1, ID_LIMIT - 1, 'capacity');
  const world = createWorld(game, capacity);
  const core = world[CORE];
  const isClockListed = game.systems.includes(advanceClock);

  const readInput = (frame: PlayerFrame): Input => {
    const input = completeInput(game, frame);
    if (input.clicks.length === 0) return input as Input;
    return { ...input, clicks: input.clicks.map((click) => aim(world, core.stores, click)) };
  };

  const simulation: { -readonly [K in keyof Simulation]: Simulation[K] } = {
    game,
    world,
    nextRun: undefined,
    step(frame = {}) {
      const frames = framesBySeat(world, frame);
      world.inputs = frames.map(readInput);
      world.input = world.inputs[0];
      resetIndexZero(core.entities);
      copyToPrevious(core.interpolated, core.entities.end);
      world.events = [];
      world.tick++;
      simulation.nextRun = core.requestedRun = undefined;
      if (!isClockListed) advanceClock(world);
      if (game.players) runRules(world, [() => changeSeats(world, game, frames)], 'onJoin or onLeave');
      simulation.afterSystem?.(-1);
      runRules(world, game.systems, undefined, simulation.afterSystem);
      if (core.requestedRun) simulation.nextRun = beginRequestedRun(world, game, core.requestedRun);
      return world.events;
    },
    restart(start = {}) {
      simulation.nextRun = undefined;
      beginRun(world, game, start, 0);
    },
  };
  simulation.restart(start);
  return simulation as never;
}

/** Runs systems in order, and names the one that throws. Despawned entities keep their values until the last has run. */
function runRules(world: OpenWorld, systems: readonly System[], label?: string, after?: (index: number) => void): void {
  const { game, [CORE]: core } = world;
  let index = 0;
  core.stepping = true;
  core.steps++;
  try {
    for (; index < systems.length; index++) {
      const result: unknown = systems[index](world);
      if (typeof result === 'function') throw new TypeError('It makes a system, so call it: add (…) after its name.');
      if (result instanceof Promise) throw new TypeError('A system cannot be async. Use world.after and world.due.');
      if (game.modes.length) expectName(world.state.mode, game.modes, 'mode');
      after?.(index);
    }
  } catch (cause) {
    const name = label ?? (systems[index].name || `#${index + 1}`);
    const reason = (cause as Error)?.message ?? cause;
    throw new Error(`System ${name} of ${game.id} failed at tick ${world.tick}: ${reason}`, { cause });
  } finally {
    core.stepping = false;
    commitRemovals(core.entities);
    resetIndexZero(core.entities);
  }
}

/** Empties the world and sets it up afresh. A start that is refused leaves the world as it was. */
function beginRun(world: OpenWorld, game: Game, start: Start, tick: number): void {
  const { seed = 0, mode } = start;
  const core = world[CORE];
  const random = createRandom(seed);
  const seats = startingSeats(game, start.players);
  if (mode !== undefined) expectName(mode, game.modes, 'mode');
  const chosen = Object.fromEntries(Object.entries(start.options ?? {}).filter(([, value]) => value !== undefined));
  expectShape(chosen, game.options, 'option');
  const options = { ...game.options, ...chosen };
  // `state` may keep and change parts of the options, so it gets a copy of its own.
  const copy = structuredClone(options);
  const state = { ...(game.modes[0] && { mode: game.modes[0] }), ...game.state(copy) };
  if (game.pausedModes) state.playedTicks ??= 0;
  const grids = game.grids(copy);

  clearEntities(core.entities);
  Object.assign(core, { serial: 0, modeTick: tick, seats });
  world.random.setState(random.getState());
  Object.assign(world, { seed, options, state, grids, tick, music: null });
  beginEpoch(world);

  const firstMode = state.mode;
  const setUp = (): void => {
    game.setup?.(world);
    for (const player of world.players) game.onJoin?.(world, player);
    // Unless a mode was asked for, `setup` may have chosen one itself.
    if (game.modes.length && (mode || state.mode === firstMode)) enterMode(world, game, mode ?? firstMode, null);
  };
  runRules(world, [setUp], game.setup?.name || 'setup');
}

/** Carries out `world.restart`. The events of the old run's last tick still reach the caller of `step`. */
function beginRequestedRun(world: OpenWorld, game: Game, { seed, options, mode }: Start): Start {
  const { events } = world;
  const start = {
    seed: seed ?? world.random.int(0, 999_999_999),
    options: { ...world.options, ...options },
    ...(mode && { mode }),
    ...(game.players && { players: world.players }),
  };
  beginRun(world, game, start, world.tick);
  world.events = [...events, ...world.events];
  return { ...start, options: world.options };
}

/** Marks a jump in a world's history, once its new state is in place. */
export function beginEpoch(world: OpenWorld): void {
  world.options = deepFreeze(structuredClone(world.options));
  clearTick(world);
  world.epoch++;
  world[CORE].placements++;
}

function deepFreeze<V>(value: V): V {
  if (typeof value !== 'object' || Object.isFrozen(value) || ArrayBuffer.isView(value)) return value;
  for (const part of Object.values(Object.freeze(value) as object)) deepFreeze(part);
  return value;
}
