import { CORE, type Core, type OpenWorld, type World } from '../../simulation/world.ts';
import { hasBit } from '../../world/bitset.ts';
import type { Entity, Term } from '../../world/component.ts';
import { SERIAL_LIMIT } from '../../world/operations.ts';
import type { ComponentStore } from '../../world/store.ts';

/** A query's ids, for a loop that calls none of the game's code: their memory is written again when they change. */
export function idsOf(world: World, terms: readonly Term[]): Int32Array {
  const { buffer, length } = world.queryPacked(...terms);
  return new Int32Array(buffer, 0, length);
}

/** What it takes to tell whether an entity that matched a query when a search began still does. */
export interface Membership {
  readonly core: Core;
  /** The bitsets of the components that a member must have, and of those that it must lack. */
  readonly wanted: readonly Int32Array[];
  readonly unwanted: readonly Int32Array[];
  /** The serial number of the last entity that was spawned before the search. */
  readonly lastSerial: number;
  /** The world's count of gained and lost components when the search began. */
  readonly changes: number;
}

export function watchMembers(world: World, terms: readonly Term[]): Membership {
  const core = (world as OpenWorld)[CORE];
  const wanted: Int32Array[] = [];
  const unwanted: Int32Array[] = [];
  for (const term of terms) {
    if ('without' in term) unwanted.push((core.stores.get(term.without) as ComponentStore).bits);
    else wanted.push((core.stores.get(term) as ComponentStore).bits);
  }
  return { core, wanted, unwanted, lastSerial: core.serial, changes: core.entities.changes };
}

/** Whether an entity that matched when the search began still does, and its id has not gone to a newcomer. */
export const isStillMember = (membership: Membership, entity: Entity): boolean =>
  membership.changes === membership.core.entities.changes || isMember(membership, entity);

/** Whether any entity matches, and was spawned before the search began. */
export function isMember({ core, wanted, unwanted, lastSerial }: Membership, entity: Entity): boolean {
  for (let i = 0; i < wanted.length; i++) if (!hasBit(wanted[i], entity)) return false;
  for (let i = 0; i < unwanted.length; i++) if (hasBit(unwanted[i], entity)) return false;
  if (core.serial === lastSerial) return true;
  return spawnsSince(core, core.alive.columns.serial[entity]) >= spawnsSince(core, lastSerial);
}

/** Serial numbers wrap round, so ages are compared in place of the numbers themselves. */
const spawnsSince = (core: Core, serial: number): number => (core.serial - serial + SERIAL_LIMIT) % SERIAL_LIMIT;
