import { deflateSync, Inflate } from 'fflate';
import { check } from './check.ts';

/** Whole numbers as differences, split by byte and deflated. Each plane gets a code of its own, which suits its spread. */
export interface PackedColumn {
  /** 0 stores the values, 1 their changes, and 2 the changes of those. */
  readonly order: number;
  /** The lowest byte of every value, then the next, as far as any is not 0. */
  readonly planes: readonly Uint8Array[];
}

export const MAX_ORDER = 2;
const SAMPLE_VALUES = 16_384;
/** Deflate can expand a thousandfold, so this keeps an overrun to about 4 MB. */
const CHUNK_BYTES = 4096;

/** Packs 32-bit integers in whichever order of difference makes a sample of them smallest. */
export function packColumn(values: readonly number[]): PackedColumn {
  const stride = Math.ceil(values.length / SAMPLE_VALUES);
  const sample = values.filter((_, at) => (at >> 10) % stride === 0);
  const sizes = Array.from({ length: MAX_ORDER + 1 }, (_, order) =>
    packPlanes(sample, order).reduce((total, { length }) => total + length, 0),
  );
  const order = sizes.indexOf(Math.min(...sizes));
  return { order, planes: packPlanes(values, order) };
}

function packPlanes(values: readonly number[], order: number): Uint8Array[] {
  let words = Int32Array.from(values);
  for (let pass = 0; pass < order; pass++) for (let at = words.length - 1; at > 0; at--) words[at] -= words[at - 1];
  // The sign moves to the lowest bit, so that small negative differences are small too.
  if (order > 0) words = words.map((word) => (word << 1) ^ (word >> 31));
  const usedBits = 32 - Math.clz32(words.reduce((all, word) => all | word, 0));
  return Array.from({ length: Math.ceil(usedBits / 8) }, (_, plane) =>
    deflateSync(new Uint8Array(words.map((word) => word >> (plane * 8)))),
  );
}

export function unpackColumn({ order, planes }: PackedColumn, count: number): Int32Array {
  const words = new Int32Array(count);
  for (const [plane, packed] of planes.entries()) {
    const bytes = inflateExactly(packed, count);
    for (let at = 0; at < count; at++) words[at] |= bytes[at] << (plane * 8);
  }
  if (order > 0) for (let at = 0; at < count; at++) words[at] = (words[at] >>> 1) ^ -(words[at] & 1);
  for (let pass = 0; pass < order; pass++) for (let at = 1; at < count; at++) words[at] += words[at - 1];
  return words;
}

/** Inflates to a known length, and stops as soon as the data runs past it. */
export function inflateExactly(packed: Uint8Array, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    check(filled + chunk.length <= length, 'a section unpacks to more than it states');
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
    stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
  }
  check(filled === length, 'a section unpacks to less than it states');
  return bytes;
}
