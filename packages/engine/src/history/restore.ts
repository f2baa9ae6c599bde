import { beginEpoch, type Simulation } from '../simulation/simulation.ts';
import { CORE, type OpenWorld } from '../simulation/world.ts';
import type { Entity } from '../world/component.ts';
import { lowestBit } from '../world/store.ts';
import { attempt } from './check.ts';
import { readSnapshot } from './read-snapshot.ts';
import { copySpans } from './spans.ts';

/**
 * Puts a simulation in the state of a snapshot, seed and options included. Bytes that are damaged, or of another game or
 * rules version, throw with the cause and leave the simulation as it was.
 */
export function restore(simulation: Simulation, bytes: Uint8Array): void {
  const world = simulation.world as OpenWorld;
  const core = world[CORE];
  if (core.stepping) throw new Error('A snapshot is restored between ticks, not by a system.');
  const image = attempt('restore the snapshot', () => readSnapshot(simulation, bytes));

  // Only the entities that differ are created or destroyed, so a short rewind costs little more than copying.
  const words = Math.max((core.end() + 31) >> 5, image.stores[0].bits.length);
  for (const { store, bits, spans, values } of image.stores) {
    const isAlive = store === core.alive;
    forEachOnlyIn(store.bits, bits, words, (entity) => (isAlive ? core.destroy(entity) : core.detach(store, entity)));
    forEachOnlyIn(bits, store.bits, words, (entity) => (isAlive ? core.create(entity) : core.attach(store, entity)));
    for (const [at, { column }] of store.fields.entries()) copySpans(spans, column, values[at], 'unpack');
  }
  core.sweep();

  const { seed, tick, music, modeTick, serial, random } = image.summary;
  Object.assign(world, { seed, tick, music, state: image.data.state, options: image.data.options, grids: image.grids });
  Object.assign(core, { modeTick, serial });
  world.random.words.set(random);
  beginEpoch(world);
}

function forEachOnlyIn(these: Int32Array, those: Int32Array, words: number, visit: (entity: Entity) => void): void {
  for (let word = 0; word < words; word++) {
    for (let rest = (these[word] ?? 0) & ~(those[word] ?? 0); rest; rest &= rest - 1)
      visit(word * 32 + lowestBit(rest));
  }
}
