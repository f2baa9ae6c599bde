import { seatCount } from '../simulation/players.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { CORE, type OpenWorld } from '../simulation/world.ts';
import type { Column } from '../world/component.ts';
import { createGrid, type Grid, MAX_CELLS } from '../world/grid.ts';
import type { IdRanges } from '../world/id-ranges.ts';
import { SERIAL_LIMIT } from '../world/operations.ts';
import type { ComponentStore } from '../world/store.ts';
import { check } from './check.ts';
import { type Digest, digest } from './digest.ts';
import { HEADER_BYTES, openEnvelope, padded } from './envelope.ts';
import { countIds, rangesToBits } from './pack-ranges.ts';
import { mendPlain } from './plain-data.ts';
import { type Contents, FORMAT, layoutOf, MAX_JSON_BYTES, savedColumns, storesOf, viewAs } from './snapshot-format.ts';
import { decodeText } from './text.ts';

interface StoreImage {
  readonly store: ComponentStore;
  readonly ranges: IdRanges;
  readonly bits: Int32Array;
  /** The packed values of each of the store's fields. */
  readonly values: readonly Column[];
}

/** A snapshot that has passed every check. */
export interface Image extends Contents {
  readonly stores: readonly StoreImage[];
  readonly grids: Record<string, Grid>;
}

/** Checks and unpacks a snapshot for a simulation, without touching the simulation. */
export function readSnapshot(simulation: Simulation, given: Uint8Array): Image {
  const { game, world } = simulation;
  const { bytes, lengths } = openEnvelope(given, FORMAT, largestSnapshot(simulation), checksumOf);
  const [aliasBytes, summaryBytes] = lengths;
  check(Math.max(...lengths) <= MAX_JSON_BYTES, `its state is past the limit of ${MAX_JSON_BYTES} bytes`);
  let offset = HEADER_BYTES;
  const take = <C extends Column>(like: C, length: number): C => {
    const start = offset;
    offset += padded(length * like.BYTES_PER_ELEMENT);
    check(Number.isInteger(length) && length >= 0 && offset <= bytes.length, 'a section runs past its end');
    return viewAs(like, bytes, start, length);
  };

  const aliases = JSON.parse(decodeText(take(new Uint8Array(), aliasBytes)));
  const { summary, data }: Contents = JSON.parse(decodeText(take(new Uint8Array(), summaryBytes)));
  check(summary.game === game.id, `it is of the game "${summary.game}", not "${game.id}"`);
  check(
    summary.version === game.version,
    `it is of rules version ${summary.version}, and these are version ${game.version}`,
  );
  check(summary.layout === layoutOf(game), `its components are not the game's: ${summary.layout}`);
  check(`${Object.keys(summary.grids)}` === `${Object.keys(world.grids)}`, "its grids are not the game's");
  const { seed, tick, modeTick, serial, random, music } = summary;
  check(
    [seed, tick, modeTick, tick - modeTick, serial, SERIAL_LIMIT - serial].every(
      (count) => Number.isSafeInteger(count) && count >= 0,
    ),
    'a counter is damaged',
  );
  check('seats' in summary === !!game.players, `it is of a game ${game.players ? 'without' : 'with'} players`);
  const { seats = 1 } = summary;
  check(Number.isInteger(seats) && seats >= 0 && seats < 1 << seatCount(game), "its players are not the game's");
  check(random.length === 4 && random.every((word) => word === (word | 0)), 'its random stream is damaged');
  check(music === null || game.sounds.includes(music), `its music "${music}" is not the game's`);
  mendPlain(data, { oddities: summary.oddities, aliases });
  check(
    [data.state, data.options].every((part) => part && typeof part === 'object'),
    'it has no state',
  );
  const { mode } = data.state as { mode?: string };
  check(game.modes.length === 0 || game.modes.includes(mode), `its mode "${mode}" is not the game's`);

  const core = (world as OpenWorld)[CORE];
  const stores: StoreImage[] = [];
  for (const store of storesOf(core)) {
    const ranges = take(new Uint32Array(), summary.edges[stores.length]);
    const end = ranges.at(-1) ?? 0;
    check(
      ranges.length % 2 === 0 && ranges.every((edge, at) => edge > (ranges[at - 1] ?? 0)),
      'its ids are out of order',
    );
    const needed =
      end > core.entities.columnLength ? Math.max(countIds(ranges), Math.floor(end / 2)) : countIds(ranges);
    check(needed <= world.capacity, `it needs a capacity of ${needed} entities, and this world has ${world.capacity}`);
    const values = savedColumns(store).map((column) => take(column, countIds(ranges)));
    const bits = rangesToBits(ranges, (end + 31) >> 5);
    const alive = stores[0]?.bits ?? bits;
    check(
      bits.every((word, at) => (word & ~alive[at]) === 0),
      `a dead entity has ${store.component.name}`,
    );
    stores.push({ store, ranges, bits, values });
  }

  const grids: Record<string, Grid> = {};
  for (const [name, shape] of Object.entries(summary.grids)) {
    check(['u8', 'u16', 'u32'].includes(shape.type) && Number.isFinite(shape.tileSize), `its grid ${name} is damaged`);
    grids[name] = createGrid(shape);
    const { cells } = grids[name];
    cells.set(take(cells, cells.length));
  }
  check(offset === bytes.length, 'it has bytes to spare');
  return { summary, data, stores, grids };
}

function largestSnapshot({ world }: Simulation): number {
  const fields = storesOf((world as OpenWorld)[CORE]).reduce(
    (count, store) => count + 1 + savedColumns(store).length,
    0,
  );
  return 3 * MAX_JSON_BYTES + fields * 8 * (world.capacity + 1) + Object.keys(world.grids).length * 4 * MAX_CELLS;
}

function checksumOf(bytes: Uint8Array, aliasBytes: number): Digest {
  const body = HEADER_BYTES + padded(aliasBytes);
  const head = new Uint8Array(bytes.subarray(0, body)).fill(0, HEADER_BYTES - 8, HEADER_BYTES);
  return digest(head, digest(bytes.subarray(body)));
}
