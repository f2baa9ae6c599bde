import type { Simulation } from '../simulation/simulation.ts';
import { CORE, type OpenWorld } from '../simulation/world.ts';
import type { Column } from '../world/component.ts';
import { createGrid, type Grid, MAX_CELLS } from '../world/grid.ts';
import type { Store } from '../world/store.ts';
import { digest } from './digest.ts';
import { inspectPlain, mendPlain } from './plain-data.ts';
import { countRuns, type Runs, runsToBits } from './runs.ts';
import {
  type Contents,
  FORMAT_VERSION,
  HEADER_BYTES,
  layoutOf,
  MAGIC,
  MAX_JSON_BYTES,
  padded,
  storesOf,
  viewAs,
} from './snapshot-format.ts';
import { decodeText } from './text.ts';

interface StoreImage {
  readonly store: Store;
  readonly runs: Runs;
  readonly bits: Int32Array;
  /** The packed values of each of the store's fields. */
  readonly values: readonly Column[];
}

/** A snapshot that has passed every check. */
export interface Image extends Contents {
  readonly stores: readonly StoreImage[];
  readonly grids: Record<string, Grid>;
}

function check(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Error(problem);
}

/** Checks and unpacks a snapshot for a simulation, without touching the simulation. */
export function readSnapshot(simulation: Simulation, given: Uint8Array): Image {
  const { game, world } = simulation;
  const { bytes, aliasBytes, summaryBytes } = checkEnvelope(given, largestSnapshot(simulation));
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
    [seed, tick, modeTick, serial, ...random].every(Number.isSafeInteger) && random.length === 4,
    'a counter is damaged',
  );
  check(music === null || game.sounds.includes(music), `its music "${music}" is not the game's`);
  mendPlain(data, { oddities: summary.oddities, aliases });
  inspectPlain(data);
  check(data.state && data.options, 'it has no state');

  const core = (world as OpenWorld)[CORE];
  const stores: StoreImage[] = [];
  for (const store of storesOf(core)) {
    const runs = take(new Uint32Array(), summary.edges[stores.length]);
    const end = runs.at(-1) ?? 0;
    check(runs.length % 2 === 0 && runs.every((edge, at) => edge > (runs[at - 1] ?? 0)), 'its ids are out of order');
    check(
      end - 1 <= world.capacity,
      `it needs a capacity of ${end - 1} entities, and this world has ${world.capacity}`,
    );
    const values = store.fields.map(({ column }) => take(column, countRuns(runs)));
    const bits = runsToBits(runs, (end + 31) >> 5);
    const alive = stores[0]?.bits ?? bits;
    check(
      bits.every((word, at) => (word & ~alive[at]) === 0),
      `a dead entity has ${store.component.name}`,
    );
    stores.push({ store, runs, bits, values });
  }

  const grids: Record<string, Grid> = {};
  for (const [name, shape] of Object.entries(summary.grids)) {
    grids[name] = createGrid(shape);
    const { cells } = grids[name];
    cells.set(take(cells, cells.length));
  }
  check(offset === bytes.length, 'it has bytes to spare');
  return { summary, data, stores, grids };
}

function largestSnapshot({ world }: Simulation): number {
  const fields = storesOf((world as OpenWorld)[CORE]).reduce((count, store) => count + 1 + store.fields.length, 0);
  return 3 * MAX_JSON_BYTES + fields * 8 * (world.capacity + 1) + Object.keys(world.grids).length * 4 * MAX_CELLS;
}

function checkEnvelope(
  given: Uint8Array,
  limit: number,
): { bytes: Uint8Array; aliasBytes: number; summaryBytes: number } {
  check(ArrayBuffer.isView(given), 'it is not a Uint8Array');
  check(given.length <= limit, `it is too large: ${given.length} bytes, and the limit for this world is ${limit}`);
  const header = new Uint8Array(HEADER_BYTES);
  header.set(given.subarray(0, HEADER_BYTES));
  const [magic, format, length, aliasBytes, summaryBytes, , ...checksum] = new Uint32Array(header.buffer);
  check(magic === MAGIC, 'it is not a Skitter snapshot');
  check(given.length >= HEADER_BYTES, 'it is truncated');
  check(format === FORMAT_VERSION, `it has format version ${format}, and this engine reads version ${FORMAT_VERSION}`);
  check(given.length >= length, `it is truncated: ${given.length} of ${length} bytes`);
  const body = HEADER_BYTES + padded(aliasBytes);
  const fits = length === given.length && length % 8 === 0 && body <= length;
  check(fits && Math.max(aliasBytes, summaryBytes) <= MAX_JSON_BYTES, 'it has been altered: its lengths do not add up');
  const bytes = given.byteOffset % 8 ? new Uint8Array(given) : given;
  const head = new Uint8Array(bytes.subarray(0, body)).fill(0, HEADER_BYTES - 8, HEADER_BYTES);
  check(
    `${digest(head, digest(bytes.subarray(body)))}` === `${checksum}`,
    'it has been altered: its checksum is wrong',
  );
  return { bytes, aliasBytes, summaryBytes };
}
