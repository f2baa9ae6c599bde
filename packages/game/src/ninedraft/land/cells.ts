import {
  Box,
  type Entity,
  isBoxFree,
  type PlacedBox,
  type Point,
  Position,
  type Terrain,
  Touching,
  terrainOf,
} from '@skitter/engine';
import { Drop } from '../components.ts';
import type { Cell, NinedraftWorld } from '../declaration.ts';
import { TILE } from '../limits.ts';
import { BLOCK_IDS, type BlockId, tileOf } from '../tables/blocks.ts';

/** The cell that holds a point. */
export const cellAt = ({ x, y }: Point): Cell => ({ column: Math.floor(x / TILE), row: Math.floor(y / TILE) });
export const centreOf = ({ column, row }: Cell): Point => ({ x: (column + 0.5) * TILE, y: (row + 0.5) * TILE });
/** Air outside the world. */
export const blockAt = (world: NinedraftWorld, { column, row }: Cell): BlockId =>
  BLOCK_IDS[world.grids.blocks.get(column, row)];
export const isNatural = (world: NinedraftWorld, { column, row }: Cell): boolean =>
  !world.grids.placed.get(column, row);
/** How many rows a cell lies below the ground's first surface; negative in the sky. */
export const depthOf = (world: NinedraftWorld, { column, row }: Cell): number =>
  row - world.grids.surface.get(column, 0);
export const terrain = (world: NinedraftWorld): Terrain => terrainOf(world.grids.blocks);
const boxOf = (world: NinedraftWorld, body: Entity): PlacedBox => ({
  ...world.get(body, Position),
  ...world.get(body, Box),
});

export function setBlock(world: NinedraftWorld, { column, row }: Cell, block: BlockId, placed = false): void {
  const { grids, state } = world;
  grids.blocks.set(column, row, tileOf(block));
  grids.placed.set(column, row, Number(placed));
  if (state.crack?.column === column && state.crack.row === row) state.crack = null;
}

/** Whether a cell is empty and nobody stands in it. Dropped items do not count: a new block pushes them out. */
export function isCellFree(world: NinedraftWorld, cell: Cell): boolean {
  if (terrain(world).isSolid(cell.column, cell.row)) return false;
  const alone: Terrain = { tileSize: TILE, isSolid: (column, row) => column === cell.column && row === cell.row };
  return world.query(Touching, Drop.not).every((body) => isBoxFree(alone, boxOf(world, body)));
}

/** The cells within `reach` columns and rows of a cell that hold a block. */
export function findBlocks(world: NinedraftWorld, around: Cell, reach: number, block: BlockId): Cell[] {
  const tile = tileOf(block);
  const found: Cell[] = [];
  for (let row = around.row - reach; row <= around.row + reach; row++) {
    for (let column = around.column - reach; column <= around.column + reach; column++) {
      if (world.grids.blocks.get(column, row) === tile) found.push({ column, row });
    }
  }
  return found;
}
