import type { Simulation } from '../simulation/simulation.ts';
import { CORE, cached, type OpenWorld } from '../simulation/world.ts';
import type { Grid } from '../world/grid.ts';
import { findRanges } from '../world/id-ranges.ts';
import { type Digest, digest, digestText } from './digest.ts';
import { HEADER_BYTES, padded } from './envelope.ts';
import { copyRanges, countIds } from './pack-ranges.ts';
import { inspectPlain, stringifyPlain } from './plain-data.ts';
import { type Contents, FORMAT, layoutOf, MAX_JSON_BYTES, savedColumns, storesOf, viewAs } from './snapshot-format.ts';
import { encodeText } from './text.ts';

/** The whole state of a simulation between two ticks, for `restore`. It belongs to one version of one game's rules. */
export function snapshot(simulation: Simulation): Uint8Array<ArrayBuffer> {
  return write(simulation, (length) => new Uint8Array(length)).bytes;
}

const createScratch = (): { bytes: Uint8Array<ArrayBuffer> } => ({ bytes: new Uint8Array() });

/** Sixteen hexadecimal digits that stand for the whole state of a simulation between two ticks. */
export function hash(simulation: Simulation): string {
  const scratch = cached(simulation.world, createScratch);
  const { sum } = write(simulation, (length) => {
    const room = scratch.bytes.length;
    if (room < length || room > length * 4) scratch.bytes = new Uint8Array(length * 1.5);
    return scratch.bytes.subarray(0, length);
  });
  return digestText(sum);
}

function write(
  { game, world }: Simulation,
  allocate: (length: number) => Uint8Array<ArrayBuffer>,
): { bytes: Uint8Array<ArrayBuffer>; sum: Digest } {
  const core = (world as OpenWorld)[CORE];
  if (core.stepping) throw new Error('A snapshot or hash is taken between ticks, not by a system.');
  const stores = storesOf(core).map((store) => {
    const ranges = findRanges(store.bits, core.end());
    return { ranges, count: countIds(ranges), columns: savedColumns(store) };
  });
  const grids = Object.entries<Grid>(world.grids);
  const data = { state: world.state, options: world.options };
  const notes = inspectPlain(data);
  const contents: Contents = {
    summary: {
      game: game.id,
      version: game.version,
      layout: layoutOf(game),
      seed: world.seed,
      tick: world.tick,
      modeTick: core.modeTick,
      serial: core.serial,
      music: world.music,
      random: world.random.getState(),
      edges: stores.map(({ ranges }) => ranges.length),
      grids: Object.fromEntries(
        grids.map(([name, { columns, rows, tileSize, type }]) => [name, { columns, rows, tileSize, type }]),
      ),
      oddities: notes.oddities,
      ...(game.players && { seats: core.seats }),
    },
    data,
  };
  const aliases = encodeText(JSON.stringify(notes.aliases));
  const summary = encodeText(stringifyPlain(contents, notes));
  if (Math.max(aliases.length, summary.length) > MAX_JSON_BYTES) {
    throw new RangeError(`state is past the limit of ${MAX_JSON_BYTES} bytes. Keep bulk data in columns or grids.`);
  }

  const sections: { byteLength: number; fill(offset: number): void }[] = [];
  const addWhole = ({ buffer, byteOffset, byteLength }: ArrayBufferView): void => {
    sections.push({ byteLength, fill: (offset) => bytes.set(new Uint8Array(buffer, byteOffset, byteLength), offset) });
  };
  addWhole(aliases);
  addWhole(summary);
  for (const { ranges, count, columns } of stores) {
    addWhole(ranges);
    for (const column of columns) {
      const fill = (offset: number): void => copyRanges(ranges, column, viewAs(column, bytes, offset, count), 'pack');
      sections.push({ byteLength: count * column.BYTES_PER_ELEMENT, fill });
    }
  }
  for (const [, grid] of grids) addWhole(grid.cells);

  const bytes = allocate(sections.reduce((total, { byteLength }) => total + padded(byteLength), HEADER_BYTES));
  let offset = HEADER_BYTES;
  for (const { byteLength, fill } of sections) {
    fill(offset);
    bytes.fill(0, offset + byteLength, offset + padded(byteLength));
    offset += padded(byteLength);
  }
  const body = HEADER_BYTES + padded(aliases.length);
  const sum = digest(bytes.subarray(body));
  const header = new Uint32Array(bytes.buffer, 0, HEADER_BYTES / 4);
  header.set([FORMAT.magic, game.players ? 2 : 1, bytes.length, aliases.length, summary.length, 0, 0, 0]);
  header.set(digest(bytes.subarray(0, body), sum), 6);
  return { bytes, sum };
}
