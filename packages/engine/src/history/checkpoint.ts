import type { Simulation } from '../simulation/simulation.ts';
import { CORE, type OpenWorld } from '../simulation/world.ts';
import type { Column } from '../world/component.ts';
import type { Grid } from '../world/grid.ts';
import { copyPlain } from './copy-plain.ts';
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
  readonly random: Copy;
  scalars?: ReturnType<typeof scalarsOf>;
  data?: Pick<OpenWorld, 'state' | 'options'>;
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
  const saved: Saved = { ids: 0, bitsets: [], columns: [], cells: [], random: copyOf(world.random.words) };
  return {
    get tick() {
      return saved.scalars?.world.tick ?? -1;
    },
    take: () => take(world, saved),
    load: () => load(world, saved),
  };
}

const copyOf = (live: Column): Copy => ({ live, kept: live.slice() });

/** The state that is neither in an array nor plain data. Grids are kept as objects, and their cells are copied apart. */
function scalarsOf(world: OpenWorld) {
  const { seed, tick, music, grids, input } = world;
  const { modeTick, serial } = world[CORE];
  return { world: { seed, tick, music, grids, input }, core: { modeTick, serial } };
}

function take(world: OpenWorld, saved: Saved): void {
  const core = world[CORE];
  if (core.stepping) throw new Error('A checkpoint is taken between ticks, not by a system.');
  // Only this can fail, so it comes before anything is overwritten.
  saved.data = copyPlain({ state: world.state, options: world.options });
  const end = core.end();
  if (end > saved.ids || end * 2 + 64 < saved.ids) resize(world, saved, end);
  if (saved.scalars?.world.grids !== world.grids) {
    saved.cells = Object.values<Grid>(world.grids).map(({ cells }) => copyOf(cells));
  }
  saved.scalars = scalarsOf(world);
  for (const copies of [saved.bitsets, saved.columns, saved.cells, [saved.random]]) {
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
  if (!saved.scalars || !saved.data) throw new Error('This checkpoint is empty. Call take() before load().');
  const bitsets = saved.bitsets.map(({ kept }) => kept as Int32Array);
  matchMembers(core, bitsets, () => {
    for (const copies of [saved.columns, saved.cells, [saved.random]]) {
      for (const { live, kept } of copies) live.set(kept);
    }
  });
  Object.assign(world, saved.scalars.world, copyPlain(saved.data));
  Object.assign(core, saved.scalars.core);
  world.events = [];
  core.placements++;
}
