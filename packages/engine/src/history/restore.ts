import { beginEpoch, type Simulation } from '../simulation/simulation.ts';
import { CORE, type OpenWorld } from '../simulation/world.ts';
import { Position } from '../world/built-in.ts';
import { attempt } from './check.ts';
import { matchMembers } from './match-members.ts';
import { copyRanges } from './pack-ranges.ts';
import { readSnapshot } from './read-snapshot.ts';
import { savedColumns } from './snapshot-format.ts';

/**
 * Puts a simulation in the state of a snapshot, seed and options included. Bytes that are damaged, or of another game or
 * rules version, throw with the cause and leave the simulation as it was.
 */
export function restore(simulation: Simulation, bytes: Uint8Array): void {
  const world = simulation.world as OpenWorld;
  const core = world[CORE];
  if (core.stepping) throw new Error('A snapshot is restored between ticks, not by a system.');
  const image = attempt('restore the snapshot', () => readSnapshot(simulation, bytes));

  const bitsets = image.stores.map(({ bits }) => bits);
  matchMembers(core, bitsets, () => {
    for (const { store, ranges, values } of image.stores) {
      for (const [at, column] of savedColumns(store).entries()) copyRanges(ranges, column, values[at], 'unpack');
      // A snapshot holds previous positions, but not previous rotations or scales.
      if (store.component === Position) continue;
      for (const { column, previous } of store.fields) previous?.set(column.subarray(0, core.end()));
    }
  });

  const { seed, tick, music, modeTick, serial, random, seats = 1 } = image.summary;
  Object.assign(world, { seed, tick, music, state: image.data.state, options: image.data.options, grids: image.grids });
  Object.assign(core, { modeTick, serial, seats });
  world.random.setState(random);
  beginEpoch(world);
}
