import { expectName, expectWhole, mustBe } from '../names.ts';
import type { Column } from './component.ts';
import { ARRAYS, fits, limitsOf } from './fields.ts';

/** The most cells that a grid can have. */
export const MAX_CELLS = 16_777_216;

export interface GridShape {
  readonly columns: number;
  readonly rows: number;
  /** A cell's side in world pixels. Cell 0, 0 has its top left corner at the origin. */
  readonly tileSize: number;
  /** How cells are stored; `u8` unless given. */
  readonly type?: 'u8' | 'u16' | 'u32';
}

/** A rectangle of tiles. Return it from a game's `grids`, and it is part of every snapshot. */
export interface Grid extends Required<GridShape> {
  /** Row by row. All 0 at first. */
  readonly cells: Column<'u8' | 'u16' | 'u32'>;
  contains(column: number, row: number): boolean;
  /** The tile in a cell; 0 outside the grid. */
  get(column: number, row: number): number;
  /** Does nothing outside the grid. Throws if the grid's type cannot hold the tile. */
  set(column: number, row: number, tile: number): void;
}

/**
 * Makes a grid of tiles, for a game's `grids`.
 *
 * @example
 * grids: () => ({ walls: createGrid({ columns: 40, rows: 23, tileSize: 32 }) })
 */
export function createGrid({ columns, rows, tileSize, type = 'u8' }: GridShape): Grid {
  expectWhole(columns, 1, MAX_CELLS, "A grid's columns");
  expectWhole(rows, 1, Math.floor(MAX_CELLS / columns), "A grid's rows");
  if (!(Number.isFinite(tileSize) && tileSize > 0)) {
    throw mustBe("A grid's tileSize", "a cell's side in pixels, such as 32", tileSize);
  }
  expectName(type, ['u8', 'u16', 'u32'], 'type for a grid');
  const limits = limitsOf(type);
  const cells = new ARRAYS[type](columns * rows);
  const contains = (column: number, row: number): boolean => column >= 0 && column < columns && row >= 0 && row < rows;
  return {
    columns,
    rows,
    tileSize,
    type,
    cells,
    contains,
    get: (column, row) => (contains(column, row) ? cells[(row | 0) * columns + (column | 0)] : 0),
    set(column, row, tile) {
      if (!fits(tile, limits)) throw mustBe(`The grid's tile at ${column}, ${row}`, limits.wanted, tile);
      if (contains(column, row)) cells[(row | 0) * columns + (column | 0)] = tile;
    },
  };
}
