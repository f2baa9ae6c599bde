// Snapshots and replays start with the same 8 words, little-endian: a magic number, the format's version, the length of
// the whole, two lengths that the format defines, 0, and a checksum.
import { check } from './check.ts';
import type { Digest } from './digest.ts';

export const HEADER_BYTES = 32;

export interface Format {
  readonly name: string;
  readonly magic: number;
  /** The newest version. Every earlier one opens too. */
  readonly version: number;
}

export const padded = (bytes: number): number => Math.ceil(bytes / 8) * 8;

/** Checks a header and the checksum. Gives the bytes aligned for any typed array, and the format's two lengths. */
export function openEnvelope(
  given: Uint8Array,
  format: Format,
  limitBytes: number,
  checksumOf: (bytes: Uint8Array, firstLength: number) => Digest,
): { bytes: Uint8Array; lengths: [number, number] } {
  // The tag also holds for a Buffer, and for an array from another realm.
  check(given?.[Symbol.toStringTag] === 'Uint8Array', 'it is not a Uint8Array');
  check(given.length > 0, 'it is empty');
  const header = new Uint8Array(HEADER_BYTES);
  header.set(given.subarray(0, HEADER_BYTES));
  const [magic, version, length, first, second, , ...checksum] = new Uint32Array(header.buffer);
  check(magic === format.magic, `it is not a Skitter ${format.name}`);
  check(given.length <= limitBytes, `it is too large: ${given.length} bytes, and the limit is ${limitBytes}`);
  check(given.length >= HEADER_BYTES, 'it is truncated');
  check(
    version >= 1 && version <= format.version,
    `it has format version ${version}, and this engine reads up to version ${format.version}`,
  );
  check(given.length >= length, `it is truncated: ${given.length} of ${length} bytes`);
  const fits = length === given.length && length % 8 === 0 && HEADER_BYTES + first <= length;
  check(fits, 'it has been altered: its lengths do not add up');
  const bytes = given.byteOffset % 8 ? new Uint8Array(given) : given;
  check(`${checksumOf(bytes, first)}` === `${checksum}`, 'it has been altered: its checksum is wrong');
  return { bytes, lengths: [first, second] };
}
