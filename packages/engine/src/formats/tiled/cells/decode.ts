import { within } from '../../files/errors.ts';
import type { RawTileLayer } from '../syntax/schema.ts';
import { decompress } from './decompress.ts';

declare function atob(base64: string): string;

const maxGid = 0xffffffff;
const [space, comma, zero, nine] = [32, 44, 48, 57];

/** Exactly `count` global ids from a layer's or a chunk's data. */
export function decodeCells(data: string | unknown[], layer: RawTileLayer, count: number): Uint32Array {
  if (typeof data !== 'string') return fromList(data, count);
  return layer.encoding === 'base64' ? fromBase64(data, layer.compression, count) : fromCsv(data, count);
}

function checkCount(found: number, count: number): void {
  if (found !== count) throw new Error(`the data holds ${found} tiles, but its size calls for ${count}`);
}

function notAnId(index: number, value: unknown): Error {
  return new Error(`tile ${index + 1} of the data is ${JSON.stringify(value).slice(0, 40)}, which is not a tile id`);
}

function fromList(list: unknown[], count: number): Uint32Array {
  checkCount(list.length, count);
  const gids = new Uint32Array(count);
  for (let i = 0; i < count; i++) {
    const gid = list[i];
    if (typeof gid !== 'number' || gid >>> 0 !== gid) throw notAnId(i, gid);
    gids[i] = gid;
  }
  return gids;
}

// Scans in place: splitting would make a string for every cell.
function fromCsv(csv: string, count: number): Uint32Array {
  const gids = new Uint32Array(count);
  const end = csv.length;
  let found = 0;
  for (let at = 0; at < end; at++) {
    while (at < end && csv.charCodeAt(at) <= space) at++;
    const start = at;
    let gid = 0;
    for (; at < end; at++) {
      const code = csv.charCodeAt(at);
      if (code < zero || code > nine) break;
      gid = gid * 10 + (code - zero);
    }
    const hasDigits = at > start;
    while (at < end && csv.charCodeAt(at) <= space) at++;
    if (!hasDigits || gid > maxGid || (at < end && csv.charCodeAt(at) !== comma)) {
      throw notAnId(found, csv.slice(start).split(',', 1)[0]);
    }
    if (found < count) gids[found] = gid;
    found++;
  }
  checkCount(found, count);
  return gids;
}

function fromBase64(base64: string, compression: RawTileLayer['compression'], count: number): Uint32Array {
  const binary = within('bad base64 data', () => atob(base64));
  const stored = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) stored[i] = binary.charCodeAt(i);
  const bytes = compression
    ? within(`bad ${compression} data`, () => decompress(stored, compression, count * 4))
    : stored;
  checkCount(bytes.length / 4, count);

  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const gids = new Uint32Array(count);
  for (let i = 0; i < count; i++) gids[i] = view.getUint32(i * 4, true);
  return gids;
}
