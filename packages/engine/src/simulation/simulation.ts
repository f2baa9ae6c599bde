import { createRandom } from '../math/random.ts';
import { expectName, expectWhole } from '../names.ts';
import { Position } from '../world/built-in.ts';
import { createPopulation, ID_LIMIT } from '../world/population.ts';
import { aim } from './aim.ts';
import type { Game } from './game.ts';
import { completeInput, expectShape, type InputFrame } from './input.ts';
import type { System } from './systems.ts';
import type { AnyTypes, GameEvent, Types } from './types.ts';
import { CORE, type OpenWorld, type World } from './world.ts';

declare function structuredClone<V>(value: V): V;

/** What a run of a game starts from. */
export interface Start<T extends Types = AnyTypes> {
  /** A whole number from 0 to 2^53 - 1. Default 0. */
  readonly seed?: number;
  readonly options?: Partial<T['options']>;
}

/** A running game. */
export interface Simulation<T extends Types = AnyTypes> {
  readonly game: Game<T>;
  readonly world: World<T>;
  /** Runs one tick, and returns its events. */
  step(frame?: InputFrame<T>): readonly GameEvent<T>[];
  /** Starts again from tick 0, in the same columns. */
  restart(start?: Start<T>): void;
  /** If set, called with -1 as a tick's systems begin, and after each with its place in the list. The inspector times systems with it. */
  afterSystem?: (index: number) => void;
}

/** Starts a game and runs its `setup`. */
export function createSimulation<T extends Types>(
  game: Game<T>,
  { capacity = game.capacity, ...start }: Start<NoInfer<T>> & { readonly capacity?: number } = {},
): Simulation<T> {
  expectWhole(capacity, 1, ID_LIMIT - 1, 'capacity');
  const world = createWorld(game, capacity);
  const core = world[CORE];
  const positions = core.stores.get(Position)?.columns;

  const run = (systems: readonly System[]): void => {
    let index = 0;
    core.stepping = true;
    core.steps++;
    try {
      for (; index < systems.length; index++) {
        systems[index](world);
        simulation.afterSystem?.(index);
      }
    } catch (cause) {
      const name = systems[index].name || `#${index + 1}`;
      const reason = (cause as Error)?.message ?? cause;
      throw new Error(`System ${name} of ${game.id} failed at tick ${world.tick}: ${reason}`, { cause });
    } finally {
      core.stepping = false;
      core.sweep();
    }
  };

  const simulation: Simulation = {
    game,
    world,
    step(frame = {}) {
      const input = completeInput(game, frame);
      const clicks = input.clicks.map((click) => aim(world, core.stores, click));
      world.input = Object.assign(input, { clicks });
      if (positions) {
        world.previous.x.set(positions.x.subarray(0, core.end()));
        world.previous.y.set(positions.y.subarray(0, core.end()));
      }
      world.events = [];
      world.tick++;
      simulation.afterSystem?.(-1);
      run(game.systems);
      return world.events;
    },
    restart({ seed = 0, options: given = {} } = {}) {
      const random = createRandom(seed);
      const chosen = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
      expectShape(chosen, game.options, 'option');
      const options = structuredClone({ ...game.options, ...chosen });
      const state = { ...(game.modes[0] && { mode: game.modes[0] }), ...game.state(options) };
      const grids = game.grids(options);
      for (const entity of world.query()) core.destroy(entity);
      core.sweep();
      core.serial = core.modeTick = 0;
      world.random.words.set(random.words);
      Object.assign(world, { seed, options, state, grids, tick: 0, music: null });
      beginEpoch(world);
      if (game.setup) run([game.setup]);
    },
  };
  simulation.restart(start);
  return simulation;
}

/** Marks a jump in a world's history, and drops what belonged to the last tick. */
export function beginEpoch(world: OpenWorld): void {
  world.input = { ...completeInput(world.game, {}), clicks: [] };
  world.events = [];
  world.epoch++;
  world[CORE].placements++;
}

function createWorld(game: Game, capacity: number): OpenWorld {
  const [population, populationCore] = createPopulation(game.components, capacity);
  const core = Object.assign(populationCore, { modeTick: 0, caches: new Map() });
  const record = (event: GameEvent): void => void (world.events as GameEvent[]).push(event);
  const world: OpenWorld = {
    ...(population as OpenWorld),
    [CORE]: core,
    game,
    random: createRandom(0),
    tickSeconds: 1 / game.tickRate,
    epoch: 0,
    get secondsInMode() {
      return (world.tick - core.modeTick) / game.tickRate;
    },
    get placements() {
      return core.placements;
    },
    emit(type, ...[data]) {
      if (!game.events[type]) expectName(type, Object.keys(game.events), 'event');
      record({ type, ...data });
    },
    play(sound) {
      expectName(sound, game.sounds, 'sound');
      record({ type: 'cue', sound });
    },
    enter(mode) {
      expectName(mode, game.modes, 'mode');
      world.state.mode = mode;
      core.modeTick = world.tick;
    },
    after: (seconds) => world.tick + Math.round(seconds * game.tickRate),
    due: (deadlineTick) => world.tick >= deadlineTick,
  };
  return world;
}
