import type { Simulation } from '../simulation/simulation.ts';
import { CORE, type OpenWorld } from '../simulation/world.ts';
import type { Column } from '../world/component.ts';
import type { Grid } from '../world/grid.ts';
import { copyState } from './copy-state.ts';
import { matchMembers } from './match-members.ts';
import { storesOf } from './snapshot-format.ts';

/** A copy of one simulation's state, in memory that is used again each time it is taken. */
export interface Checkpoint {
  /** The tick at which it was last taken; -1 until it has been. */
  readonly tick: number;
  /** Copies the state as it is now, in place of the last copy. */
  take(): void;
  /** Puts the simulation back as it was at the last `take`. It can be loaded any number of times. */
  load(): void;
}

/** Part of one of the world's arrays, and a copy of it. */
interface Copy {
  readonly live: Column;
  readonly kept: Column;
}

/** What a checkpoint holds. */
interface Saved {
  /** Ids below this are copied. It is a multiple of 32. */
  ids: number;
  /** Each store's bitset. */
  bitsets: Copy[];
  columns: Copy[];
  /** Each grid's cells. */
  cells: Copy[];
  scalars?: ReturnType<typeof smallPartsOf>;
  state?: object;
}

/**
 * Makes an empty checkpoint, for going back a few ticks and playing them again. It is far cheaper than a `snapshot`, but
 * belongs to this simulation and cannot be stored. Loading leaves `world.epoch` alone, so views carry on.
 *
 * @example
 * const checkpoint = createCheckpoint(simulation);
 * checkpoint.take();
 * simulation.step({ held: ['left'] });
 * checkpoint.load();
 * simulation.step({ held: ['right'] });
 */
export function createCheckpoint(simulation: Simulation): Checkpoint {
  const world = simulation.world as OpenWorld;
  const saved: Saved = { ids: 0, bitsets: [], columns: [], cells: [] };
  return {
    get tick() {
      return saved.scalars?.world.tick ?? -1;
    },
    take: () => take(world, saved),
    load: () => load(world, saved),
  };
}

const copyOf = (live: Column): Copy => ({ live, kept: live.slice() });

/** The small parts of the state. Options and inputs never change, and a grid's cells are copied apart, so none is cloned. */
function smallPartsOf(world: OpenWorld) {
  const { seed, options, tick, music, grids, input, inputs } = world;
  const { modeTick, serial, seats } = world[CORE];
  return {
    world: { seed, options, tick, music, grids, input, inputs },
    core: { modeTick, serial, seats },
    random: world.random.getState(),
  };
}

function take(world: OpenWorld, saved: Saved): void {
  const core = world[CORE];
  if (core.stepping) throw new Error('A checkpoint is taken between ticks, not by a system.');
  // Only this can fail, so it comes before anything is overwritten.
  saved.state = copyState(world.state);
  const end = core.end();
  if (end > saved.ids || end * 2 + 64 < saved.ids) resize(world, saved, end);
  if (saved.scalars?.world.grids !== world.grids) {
    saved.cells = Object.values<Grid>(world.grids).map(({ cells }) => copyOf(cells));
  }
  saved.scalars = smallPartsOf(world);
  for (const copies of [saved.bitsets, saved.columns, saved.cells]) {
    for (const { live, kept } of copies) kept.set(live);
  }
}

/** Makes room for the ids below `end`, and for an eighth more, so that a growing world seldom needs new memory. */
function resize(world: OpenWorld, saved: Saved, end: number): void {
  const stores = storesOf(world[CORE]);
  const words = Math.ceil((end * 1.125) / 32);
  saved.ids = words * 32;
  saved.bitsets = stores.map(({ bits }) => copyOf(bits.subarray(0, words)));
  saved.columns = stores
    .flatMap(({ fields }) => fields.flatMap(({ column, previous }) => (previous ? [column, previous] : [column])))
    .map((column) => copyOf(column.subarray(0, saved.ids)));
}

function load(world: OpenWorld, saved: Saved): void {
  const core = world[CORE];
  if (core.stepping) throw new Error('A checkpoint is loaded between ticks, not by a system.');
  if (!saved.scalars || !saved.state) throw new Error('This checkpoint is empty. Call take() before load().');
  const bitsets = saved.bitsets.map(({ kept }) => kept as Int32Array);
  matchMembers(core, bitsets, () => {
    for (const copies of [saved.columns, saved.cells]) {
      for (const { live, kept } of copies) live.set(kept);
    }
  });
  Object.assign(world, saved.scalars.world, { state: copyState(saved.state) });
  world.random.setState(saved.scalars.random);
  Object.assign(core, saved.scalars.core);
  world.events = [];
  core.placements++;
}
