import type { Grid } from '../../world/grid.ts';
import { boxCollider, type Collider, isStuckIn, type PlacedBox, skinOf } from './colliders.ts';

/** What bodies collide with, in square cells. Cell 0, 0 has its top left corner at the origin. */
export interface Terrain {
  readonly tileSize: number;
  /** Whether the whole cell is solid. */
  isSolid(column: number, row: number): boolean;
  /** The slopes, one-way platforms and other shapes that reach into a cell. Leave it out if there are only squares. */
  collidersAt?(column: number, row: number): readonly Collider[] | undefined;
}

/**
 * The shape of a tile. `left` and `right` are the heights of its ground at each side, from 0 to 1:
 * `{ left: 0, right: 1 }` rises at 45 degrees, and `{ left: 0.5, right: 0.5 }` is a slab.
 */
export type TileShape =
  'empty' | 'solid' | 'oneWay' | { readonly left: number; readonly right: number; readonly oneWay?: boolean };

/** What lies outside a level: walls at the sides with an open sky and open pits, walls all round, or nothing. */
export type Edges = 'sides' | 'walled' | 'open';

/** The first and last cell that a box covers on one axis. */
export const firstCell = (centre: number, size: number, tileSize: number): number =>
  Math.floor((centre - size / 2 + skinOf(size)) / tileSize);
export const lastCell = (centre: number, size: number, tileSize: number): number =>
  -firstCell(-centre, size, tileSize) - 1;

/**
 * A grid as terrain, walled on all four sides unless `edges` says otherwise. Every tile but 0 is solid, unless `tiles`
 * says otherwise: it is a function that says which tiles are solid, or the shapes of some of them.
 *
 * @example
 * tileMovement((world) => terrainOf(world.grids.level, { 2: 'oneWay', 3: { left: 0, right: 1 } }));
 */
export function terrainOf(
  grid: Grid,
  tiles: ((tile: number) => boolean) | Readonly<Record<number, TileShape>> = Boolean,
  { edges = 'walled' }: { readonly edges?: Edges } = {},
): Terrain {
  const { tileSize } = grid;
  const isWall = wallsAround(grid, edges);
  const solidWhere =
    (isSolidTile: (tile: number) => boolean): Terrain['isSolid'] =>
    (column, row) =>
      grid.contains(column, row) ? isSolidTile(grid.get(column, row)) : isWall(column);
  if (typeof tiles === 'function') return { tileSize, isSolid: solidWhere(tiles) };

  for (const [tile, shape] of Object.entries(tiles)) expectTileShape(shape, `tile ${tile}`);
  const shapeOf = (tile: number): TileShape => tiles[tile] ?? (tile ? 'solid' : 'empty');
  return {
    tileSize,
    isSolid: solidWhere((tile) => shapeOf(tile) === 'solid'),
    collidersAt(column, row) {
      const shape = grid.contains(column, row) ? shapeOf(grid.get(column, row)) : 'empty';
      if (shape === 'solid' || shape === 'empty') return undefined;
      const { left, right, oneWay = false } = groundOf(shape);
      const square = cellCollider(column, row, tileSize);
      const floor = square.bottomLeft;
      return [{ ...square, topLeft: floor - left * tileSize, topRight: floor - right * tileSize, oneWay }];
    },
  };
}

/** Gives the function that says whether a cell outside a level is solid, from its column. */
export function wallsAround({ columns }: { readonly columns: number }, edges: Edges): (column: number) => boolean {
  if (edges === 'sides') return (column) => column < 0 || column >= columns;
  if (edges === 'walled' || edges === 'open') return () => edges === 'walled';
  throw new TypeError(`A terrain's edges are "sides", "walled" or "open", not "${edges}".`);
}

/** A shape that is not empty, in its long form. */
export const groundOf = (shape: Exclude<TileShape, 'empty'>): Exclude<TileShape, string> =>
  typeof shape === 'string' ? { left: 1, right: 1, oneWay: shape === 'oneWay' } : shape;

export function expectTileShape(shape: TileShape, what: string): void {
  if (shape === 'empty' || shape === 'solid' || shape === 'oneWay') return;
  if ([shape?.left, shape?.right].every((height) => height >= 0 && height <= 1)) return;
  throw new TypeError(
    `The shape of ${what} is ${JSON.stringify(shape)}. Use "empty", "solid", "oneWay", or { left, right } with heights from 0 to 1.`,
  );
}

const NONE: readonly Collider[] = [];

const cellCollider = (column: number, row: number, tileSize: number): Collider =>
  boxCollider({ x: (column + 0.5) * tileSize, y: (row + 0.5) * tileSize, width: tileSize, height: tileSize });

/** The broad phase: every collider in the cells that a box covers, solid cells included. One may be listed twice. */
export function collidersIn(terrain: Terrain, { x, y, width, height }: PlacedBox): Collider[] {
  const { tileSize } = terrain;
  const found: Collider[] = [];
  for (let row = firstCell(y, height, tileSize); row <= lastCell(y, height, tileSize); row++) {
    for (let column = firstCell(x, width, tileSize); column <= lastCell(x, width, tileSize); column++) {
      if (terrain.isSolid(column, row)) found.push(cellCollider(column, row, tileSize));
      else for (const collider of terrain.collidersAt?.(column, row) ?? NONE) found.push(collider);
    }
  }
  return found;
}

/** Whether a box overlaps nothing solid. Touching something is not overlapping it, and one-way platforms do not count. */
export function isBoxFree(terrain: Terrain, box: PlacedBox): boolean {
  const { tileSize } = terrain;
  const { x, y, width, height } = box;
  for (let row = firstCell(y, height, tileSize); row <= lastCell(y, height, tileSize); row++) {
    for (let column = firstCell(x, width, tileSize); column <= lastCell(x, width, tileSize); column++) {
      if (terrain.isSolid(column, row)) return false;
    }
  }
  return !terrain.collidersAt || !collidersIn(terrain, box).some((collider) => isStuckIn(collider, box));
}
