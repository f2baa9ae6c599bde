import type { Core } from '../simulation/world.ts';
import type { Entity } from '../world/component.ts';
import { lowestBit } from '../world/store.ts';
import { storesOf } from './snapshot-format.ts';

/**
 * Creates and destroys entities, and adds and removes components, until each of `storesOf(core)` has the given bitset.
 * Only what differs is touched, so a short rewind costs little more than copying the columns, which the caller does next.
 */
export function matchMembers(core: Core, bitsets: readonly Int32Array[]): void {
  const words = Math.max((core.end() + 31) >> 5, bitsets[0].length);
  for (const [index, store] of storesOf(core).entries()) {
    const wanted = bitsets[index];
    const change = (entity: Entity, isWanted: boolean): void => {
      if (store !== core.alive) core[isWanted ? 'attach' : 'detach'](store, entity);
      else core[isWanted ? 'create' : 'destroy'](entity);
    };
    for (let word = 0; word < words; word++) {
      const bits = word < wanted.length ? wanted[word] : 0;
      for (let rest = store.bits[word] ^ bits; rest; rest &= rest - 1) {
        const bit = lowestBit(rest);
        change(word * 32 + bit, (bits & (1 << bit)) !== 0);
      }
    }
  }
  core.sweep();
}
