// A snapshot, little-endian. Every section starts on a multiple of 8 bytes.
//
//   header   see envelope.ts. Its two lengths are those of the aliases and of the summary.
//   aliases  JSON. Left out of the hash, which tells states apart by value alone.
//   summary  JSON: a Summary
//   stores   for the living entities and then each component: its ranges of ids, then each field's packed values
//   grids    each grid's cells
import type { Game } from '../simulation/game.ts';
import type { Core } from '../simulation/world.ts';
import { Position } from '../world/built-in.ts';
import type { Column } from '../world/component.ts';
import type { GridShape } from '../world/grid.ts';
import type { ComponentStore } from '../world/store.ts';
import type { Notes } from './plain-data.ts';

/** The magic is "SKSN". Version 2 adds `seats`, and is written only for a game that declares `players`. */
export const FORMAT = { name: 'snapshot', magic: 0x4e534b53, version: 2 };
/** The limit on each JSON section. */
export const MAX_JSON_BYTES = 32 * 1024 * 1024;

interface Summary {
  readonly game: string;
  readonly version: number;
  readonly layout: string;
  readonly seed: number;
  readonly tick: number;
  readonly modeTick: number;
  readonly serial: number;
  readonly music: string | null;
  readonly random: readonly number[];
  /** The length of each store's ranges. */
  readonly edges: readonly number[];
  readonly grids: Readonly<Record<string, Required<GridShape>>>;
  readonly oddities: Notes['oddities'];
  /** One bit for each player who is present. */
  readonly seats?: number;
}

export interface Contents {
  readonly summary: Summary;
  readonly data: { readonly state: object; readonly options: object };
}

export const storesOf = (core: Core): ComponentStore[] => [core.alive, ...core.stores.values()];

/** The columns of a store that a snapshot holds, in order. Collisions and clicks read previous positions, so they count. */
export function savedColumns({ component, fields }: ComponentStore): Column[] {
  const columns = fields.map(({ column }) => column);
  return component === Position ? [...columns, ...fields.map(({ previous }) => previous as Column)] : columns;
}

/** The game's components and fields, as text. */
export const layoutOf = ({ components }: Game): string =>
  components.map(({ name, schema }) => `${name}(${Object.entries(schema).join(' ')})`).join(' ');

/** An array of the same type as `like`, over part of `bytes`. */
export const viewAs = <C extends Column>(like: C, bytes: Uint8Array, offset: number, length: number): C =>
  new (like.constructor as new (...parameters: unknown[]) => C)(bytes.buffer, bytes.byteOffset + offset, length);
