// A replay file, little-endian.
//
//   header  see envelope.ts. Its two lengths are those of the text, packed and unpacked.
//   text    deflated JSON: a Description, and the notes on what JSON loses of it
//   planes  of each column that the description lists, then zeros up to a multiple of 8 bytes
//
// Version 2 adds the seats and the mode that a run starts with, and frames for several players. A replay that needs
// none of these is written as version 1.
import { deflateSync } from 'fflate';
import { attempt, check } from './check.ts';
import { type Digest, digest } from './digest.ts';
import { HEADER_BYTES, openEnvelope, padded } from './envelope.ts';
import { columnsToFrames, framesToColumns } from './frame-columns.ts';
import { inflateExactly, packColumn, unpackColumn } from './packed-column.ts';
import { inspectPlain, mendPlain, stringifyPlain } from './plain-data.ts';
import { REPLAY_LIMITS, type Replay } from './recording.ts';
import { checkDescription } from './replay-schema.ts';
import { decodeText, encodeText } from './text.ts';

/** The magic is "SKRP". */
const FORMAT = { name: 'replay', magic: 0x50524b53, version: 2 };
const CHECKSUM_OFFSET = HEADER_BYTES - 8;

const checksumOf = (bytes: Uint8Array): Digest =>
  digest(bytes.subarray(0, CHECKSUM_OFFSET), digest(bytes.subarray(HEADER_BYTES)));

const checkSize = (what: string, bytes: number, limit: number): void =>
  check(bytes <= limit, `${what} too large: ${bytes} bytes, and the limit is ${limit}`);

/** The bytes of a `.replay` file. Throws if the replay is past one of `REPLAY_LIMITS`. */
export function encodeReplay({ frames, ...facts }: Replay): Uint8Array<ArrayBuffer> {
  return attempt('save the replay', () => {
    const { patterns, columns } = framesToColumns(frames);
    const sections: Uint8Array[] = [];
    const layout = [...columns].map(([name, values]) => {
      const { order, planes } = packColumn(values);
      sections.push(...planes);
      return { name, count: values.length, order, planeBytes: planes.map(({ length }) => length) };
    });
    const description = { ...facts, patterns, columns: layout };
    checkDescription(description);
    const notes = inspectPlain(description);
    const text = encodeText(stringifyPlain({ description, notes }, notes));
    checkSize('its options and commands are', text.length, REPLAY_LIMITS.textBytes);
    sections.unshift(deflateSync(text));

    const bytes = new Uint8Array(padded(sections.reduce((total, { length }) => total + length, HEADER_BYTES)));
    checkSize('it is', bytes.length, REPLAY_LIMITS.fileBytes);
    let offset = HEADER_BYTES;
    for (const section of sections) {
      bytes.set(section, offset);
      offset += section.length;
    }
    const header = new Uint32Array(bytes.buffer, 0, HEADER_BYTES / 4);
    const version = facts.players || facts.mode || patterns.some(({ players }) => players) ? 2 : 1;
    header.set([FORMAT.magic, version, bytes.length, sections[0].length, text.length]);
    header.set(checksumOf(bytes), CHECKSUM_OFFSET / 4);
    return bytes;
  });
}

/** Opens a `.replay` file of any game and rules version. Bytes that are damaged or past a limit throw with the cause. */
export function decodeReplay(given: Uint8Array): Replay {
  return attempt('open the replay', () => {
    const { bytes, lengths } = openEnvelope(given, FORMAT, REPLAY_LIMITS.fileBytes, checksumOf);
    const [packedTextBytes, textBytes] = lengths;
    checkSize('its options and commands are', textBytes, REPLAY_LIMITS.textBytes);
    let offset = HEADER_BYTES;
    const take = (length: number): Uint8Array => {
      offset += length;
      check(offset <= bytes.length, 'a section runs past its end');
      return bytes.subarray(offset - length, offset);
    };

    const { description, notes } = JSON.parse(decodeText(inflateExactly(take(packedTextBytes), textBytes)));
    mendPlain(description, notes);
    checkDescription(description);
    const { patterns, columns: layout, ...facts } = description;
    const columns = new Map(
      layout.map(({ name, count, order, planeBytes }) => [
        name,
        unpackColumn({ order, planes: planeBytes.map(take) }, count),
      ]),
    );
    check(padded(offset) === bytes.length, 'it has bytes to spare');
    return { ...facts, frames: columnsToFrames({ patterns, columns }) };
  });
}
