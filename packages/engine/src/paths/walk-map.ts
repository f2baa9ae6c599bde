import type { Point } from '../simulation/types.ts';

/** A grid of tiles, such as one from `createGrid` or `textMap`. */
export interface TileGrid {
  readonly columns: number;
  readonly rows: number;
  readonly tileSize: number;
  /** Row by row. */
  readonly cells: ArrayLike<number>;
  /** A text map says for itself which cells are solid. */
  isSolid?(column: number, row: number): boolean;
}

export interface PathOptions {
  /** Which tiles block the way. Default: a text map's solid cells, or a grid's every tile but 0. */
  isSolid?(tile: number): boolean;
  /** Whether a step may be diagonal. Such a step never cuts the corner of a solid cell. Default true. */
  readonly diagonal?: boolean;
}

/** A grid, with the rules for walking on it. Cells are numbered row by row. */
export interface WalkMap extends Omit<TileGrid, 'isSolid'> {
  readonly isBlocked: (cell: number) => boolean;
  readonly diagonal: boolean;
}

/** The eight steps: straight ones first, so that they win ties. */
export const STEP_COLUMNS = [1, -1, 0, 0, 1, -1, 1, -1];
export const STEP_ROWS = [0, 0, 1, -1, 1, 1, -1, -1];

/** The lengths of steps, in whole numbers so that ties are exact: 99 / 70 is the square root of 2 to four decimals. */
export const STRAIGHT = 70;
export const DIAGONAL = 99;

export function walkMapOf(grid: TileGrid, { isSolid, diagonal = true }: PathOptions): WalkMap {
  if (!(grid?.tileSize > 0) || grid.cells?.length !== grid.columns * grid.rows) {
    throw new TypeError('Paths need a grid, such as one from createGrid or textMap.');
  }
  const { columns, rows, tileSize, cells } = grid;
  const isBlocked = (cell: number): boolean => {
    if (isSolid) return isSolid(cells[cell]);
    return grid.isSolid ? grid.isSolid(cell % columns, Math.floor(cell / columns)) : cells[cell] !== 0;
  };
  return { columns, rows, tileSize, cells, isBlocked, diagonal };
}

/** The cell that holds a point, or -1 outside the grid. */
export function cellAt({ columns, rows, tileSize }: WalkMap, x: number, y: number): number {
  if (Number.isNaN(x + y)) throw new RangeError(`A place on a path needs an x and a y, not ${x} and ${y}.`);
  const column = Math.floor(x / tileSize);
  const row = Math.floor(y / tileSize);
  return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : -1;
}

export const centreOf = ({ columns, tileSize }: WalkMap, cell: number): Point => ({
  x: ((cell % columns) + 0.5) * tileSize,
  y: (Math.floor(cell / columns) + 0.5) * tileSize,
});

export const isOpen = (map: WalkMap, cell: number): boolean => cell >= 0 && !map.isBlocked(cell);

/** One bit for each of the eight steps that can be taken from a cell. */
export function openSteps(map: WalkMap, cell: number): number {
  const { columns } = map;
  const column = cell % columns;
  const right = column + 1 < columns && isOpen(map, cell + 1);
  const left = column > 0 && isOpen(map, cell - 1);
  const down = cell + columns < map.cells.length && isOpen(map, cell + columns);
  const up = isOpen(map, cell - columns);
  let steps = +right | (+left << 1) | (+down << 2) | (+up << 3);
  if (!map.diagonal) return steps;
  if (right && down && isOpen(map, cell + columns + 1)) steps |= 1 << 4;
  if (left && down && isOpen(map, cell + columns - 1)) steps |= 1 << 5;
  if (right && up && isOpen(map, cell - columns + 1)) steps |= 1 << 6;
  if (left && up && isOpen(map, cell - columns - 1)) steps |= 1 << 7;
  return steps;
}
