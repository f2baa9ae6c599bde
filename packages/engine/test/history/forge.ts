// Writes files whose checksums are right and whose contents are whatever a test likes.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { digest } from '../../src/history/digest.ts';

const pad = (bytes: Uint8Array) => Buffer.concat([bytes], Math.ceil(bytes.length / 8) * 8);
const headerOf = (bytes: Uint8Array) => new Uint32Array(bytes.buffer, 0, 8);
const text = (value: unknown) => Buffer.from(JSON.stringify(value));

export function sealSnapshot(given: Uint8Array) {
  const bytes = new Uint8Array(given).fill(0, 24, 32);
  const header = headerOf(bytes);
  header[2] = bytes.length;
  const body = 32 + Math.ceil(header[3] / 8) * 8;
  header.set(digest(bytes.subarray(0, body), digest(bytes.subarray(body))), 6);
  return bytes;
}

export function sealReplay(given: Uint8Array) {
  const bytes = new Uint8Array(pad(given));
  const header = headerOf(bytes);
  header[2] = bytes.length;
  header.set(digest(bytes.subarray(0, 24), digest(bytes.subarray(32))), 6);
  return bytes;
}

/** `edit` changes `{ aliases, summary, data }` in place. */
export function forgeSnapshot(given: Uint8Array, edit) {
  const [, , , aliasBytes, summaryBytes] = headerOf(given);
  const start = 32 + Math.ceil(aliasBytes / 8) * 8;
  const read = (from: number, length: number) => JSON.parse(`${Buffer.from(given.subarray(from, from + length))}`);
  const json = { aliases: read(32, aliasBytes), ...read(start, summaryBytes) };
  edit(json);
  const [aliases, summary] = [text(json.aliases ?? null), text({ summary: json.summary, data: json.data })];
  const rest = given.subarray(start + Math.ceil(summaryBytes / 8) * 8);
  const bytes = new Uint8Array(Buffer.concat([given.subarray(0, 32), pad(aliases), pad(summary), rest]));
  headerOf(bytes).set([aliases.length, summary.length], 3);
  return sealSnapshot(bytes);
}

/** `edit` changes `{ description, notes }` in place. */
export function forgeReplay(given: Uint8Array, edit, planes?: Uint8Array) {
  const start = 32 + headerOf(given)[3];
  const json = JSON.parse(`${inflateRawSync(given.subarray(32, start))}`);
  const length = json.description.columns.flatMap((column) => column.planeBytes).reduce((a, b) => a + b, 0);
  edit(json);
  const packed = deflateRawSync(text(json));
  const rest = planes ?? given.subarray(start, start + length);
  const bytes = new Uint8Array(Buffer.concat([given.subarray(0, 32), packed, rest]));
  headerOf(bytes).set([packed.length, text(json).length], 3);
  return sealReplay(bytes);
}

/** An edit that overwrites one place, counted over all the places in the JSON. */
export const overwrite = (index: number, value: unknown) => (json) => {
  const placesOf = (holder) =>
    Object.entries(holder).flatMap(([key, child]) => [
      [holder, key],
      ...(child && typeof child === 'object' ? placesOf(child) : []),
    ]);
  const places = placesOf(json);
  const [holder, key] = places[index % places.length];
  holder[key] = value;
};
