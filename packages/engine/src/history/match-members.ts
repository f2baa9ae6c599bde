import type { Core } from '../simulation/world.ts';
import { lowestBit, wordsFor } from '../world/bitset.ts';
import { logChange } from '../world/change-log.ts';
import type { Entity } from '../world/component.ts';
import { notifyBitecsQueries } from '../world/ecs.ts';
import { commitRemovals, createEntity, destroyEntity, removeComponent } from '../world/entities.ts';
import { storesOf } from './snapshot-format.ts';

/**
 * Creates and destroys entities, and adds and removes components, until each of `storesOf(core)` has the given bitset.
 * Only what differs is touched, so a short rewind costs little more than `writeValues`, which fills the columns.
 * bitECS's observers see the old values of what goes, and the new values of what comes.
 */
export function matchMembers(core: Core, bitsets: readonly Int32Array[], writeValues: () => void): void {
  const { entities, alive } = core;
  const stores = storesOf(core);
  const words = wordsFor(entities.end);
  for (const [index, store] of stores.entries()) {
    forEachOnlyIn(store.bits, bitsets[index], words, (entity) => {
      if (store === alive) destroyEntity(entities, entity);
      else removeComponent(entities, store, entity);
    });
  }
  commitRemovals(entities);
  const toNotify: Entity[] = [];
  for (const [index, store] of stores.entries()) {
    forEachOnlyIn(bitsets[index], store.bits, bitsets[index].length, (entity) => {
      if (store === alive) createEntity(entities, entity);
      else {
        store.bits[entity >> 5] |= 1 << entity;
        store.masks[entity] |= store.maskBit;
      }
      logChange(entities, entity, store.maskBit);
      if (entities.ecs.queries.size > 0) toNotify.push(entity);
    });
  }
  writeValues();
  for (const entity of toNotify) notifyBitecsQueries(entities.ecs, entity);
}

/** Visits the ids, in the first `words` words, that are in `these` and not in `those`, which may be shorter. */
function forEachOnlyIn(these: Int32Array, those: Int32Array, words: number, visit: (entity: Entity) => void): void {
  for (let word = 0; word < words; word++) {
    const excluded = word < those.length ? those[word] : 0;
    for (let rest = these[word] & ~excluded; rest; rest &= rest - 1) visit(word * 32 + lowestBit(rest));
  }
}
