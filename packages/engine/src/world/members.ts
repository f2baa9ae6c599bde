import type { Entity } from './component.ts';
import { lowestBit } from './store.ts';

/** A set of entities that never changes. Its other forms are made from the bits when first asked for. */
export interface Members {
  readonly bits: Int32Array;
  readonly count: number;
  list?: Entity[];
  /** The last step that was given `list`; infinite once anything outside a step has it. */
  listStep: number;
  spans?: Uint32Array;
}

export function createMembers(bits: Int32Array): Members {
  let count = 0;
  for (let word = 0; word < bits.length; word++) {
    const pairs = bits[word] - ((bits[word] >>> 1) & 0x55555555);
    const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    count += Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return { bits, count, list: undefined, listStep: 0, spans: undefined };
}

/** Writes the ids in ascending order from the start of `target`. */
export function writeIds<Target extends Entity[] | Uint32Array>({ bits }: Members, target: Target): Target {
  for (let word = 0, at = 0; word < bits.length; word++) at = writeWord(bits[word], word << 5, target, at);
  return target;
}

function writeWord(bits: number, first: Entity, target: Entity[] | Uint32Array, at: number): number {
  if (bits === -1) for (let id = first; id < first + 32; id++) target[at++] = id;
  else for (let rest = bits; rest; rest &= rest - 1) target[at++] = first + lowestBit(rest);
  return at;
}
