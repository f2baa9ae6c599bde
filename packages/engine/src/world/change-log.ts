import type { Entity } from './component.ts';

/** How many changes the log holds. A query that has missed more reads its bitsets whole. A power of two. */
export const LOG_LENGTH = 2048;

/** Where the stores' bitsets have lately changed, so that a query can catch up without reading all of them. */
export interface ChangeLog {
  /** Counts all changes. Spawning or despawning is one, however many components the entity has. */
  changes: number;
  /**
   * A ring buffer with two numbers for each change: the index of the word, and the `maskBit`s of the stores. Stores can
   * share a bit, which only makes a query look at a word for nothing.
   */
  readonly log: Int32Array;
}

/** Where a change is in the ring buffer, by its number. */
export const slotOf = (change: number): number => (change & (LOG_LENGTH - 1)) * 2;

export function logChange(changeLog: ChangeLog, entity: Entity, maskBits: number): void {
  const slot = slotOf(changeLog.changes++);
  changeLog.log[slot] = entity >> 5;
  changeLog.log[slot + 1] = maskBits;
}
