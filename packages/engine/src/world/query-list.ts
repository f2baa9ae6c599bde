// A query's members as lists of ascending ids.
import { type Bitset, lowestBit } from './bitset.ts';
import type { Entity } from './component.ts';
import { isIntact, protect } from './read-only-list.ts';

/** The entities that match some terms. */
export interface Members {
  readonly bits: Bitset;
  /** How many words of `bits` are in use. */
  words: number;
  count: number;
  /** Counts changes to `bits`. */
  changes: number;
}

/** Members, and the lists that have been made of them. */
export interface Listed extends Members {
  /** What `world.query` gives. It is made when asked for, and dropped on a change. */
  list: Entity[] | undefined;
  /**
   * The ids of a short list again, in an array that no caller has. Splicing a few changes into it and copying it is three
   * times as quick as searching for scattered bits. It is out of date once `splicesLeft` is negative.
   */
  spare: Entity[];
  splicesLeft: number;
  /** What `world.queryPacked` gives, as a view of `packedMemory`. It too is dropped on a change. */
  packed: Uint32Array | undefined;
  packedMemory: ArrayBuffer;
}

/** Past these, splicing would take longer than making the list afresh. */
const LONGEST_SPARE = 2048;
const MOST_SPLICES = 8;

/** The ids in an array that the engine never writes again, since a loop or `state` may still hold it. */
export function listOf(query: Listed): readonly Entity[] {
  // A new list is checked too, so that `isIntact` is compiled by the time a system asks again. Node 20 optimises a system
  // with a long loop during its second call, and leaves it three times as slow if that call is late to reach the loop.
  while (!query.list || !isIntact(query.list, query)) query.list = protect(createList(query));
  return query.list;
}

function createList(query: Listed): Entity[] {
  const ids = query.splicesLeft < 0 ? writeIds(query, Array(query.count)) : query.spare;
  const isShort = ids.length <= LONGEST_SPARE;
  query.spare = ids;
  query.splicesLeft = isShort ? MOST_SPLICES : -1;
  return isShort ? ids.slice() : ids;
}

/** Brings `spare` up to date with one word of the bitset that has changed. */
export function spliceWord(query: Listed, word: number): void {
  if (--query.splicesLeft < 0) return;
  const { spare, bits } = query;
  let start = 0;
  while (start < spare.length && spare[start] >> 5 < word) start++;
  let end = start;
  while (end < spare.length && spare[end] >> 5 === word) end++;
  const ids: Entity[] = [];
  writeWord(bits[word], word << 5, ids, 0);
  spare.splice(start, end - start, ...ids);
}

/** The ids in memory that is written again when they change. */
export function packedIdsOf(query: Listed): Uint32Array {
  const bytes = query.count * Uint32Array.BYTES_PER_ELEMENT;
  if (query.packedMemory.byteLength < bytes) query.packedMemory = new ArrayBuffer(bytes * 2);
  query.packed ??= writeIds(query, new Uint32Array(query.packedMemory, 0, query.count));
  return query.packed;
}

/** Writes the ids in ascending order from the start of `target`. */
export function writeIds<Target extends Entity[] | Uint32Array>({ bits, words }: Members, target: Target): Target {
  for (let word = 0, at = 0; word < words; word++) at = writeWord(bits[word], word << 5, target, at);
  return target;
}

function writeWord(bits: number, first: Entity, target: Entity[] | Uint32Array, at: number): number {
  // In a crowd most words are full, and need no search for their bits.
  if (bits === -1) for (let id = first; id < first + 32; id++) target[at++] = id;
  else for (let rest = bits; rest; rest &= rest - 1) target[at++] = first + lowestBit(rest);
  return at;
}
