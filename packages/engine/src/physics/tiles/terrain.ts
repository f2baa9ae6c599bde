import type { Point } from '../../simulation/types.ts';
import type { Grid } from '../../world/grid.ts';

/** Which square cells are solid. Cell 0, 0 has its top left corner at the origin. */
export interface Terrain {
  readonly tileSize: number;
  isSolid(column: number, row: number): boolean;
}

/** An upright box around a centre, in pixels. */
export interface PlacedBox extends Point {
  readonly width: number;
  readonly height: number;
}

/** An overlap of up to this many pixels does not count. It absorbs the rounding of 32-bit positions up to 2^20. */
const SKIN = 1 / 16;

/** The first and last cell that a box covers on one axis. */
export const firstCell = (centre: number, size: number, tileSize: number): number =>
  Math.floor((centre - size / 2 + Math.min(SKIN, size / 4)) / tileSize);
export const lastCell = (centre: number, size: number, tileSize: number): number =>
  -firstCell(-centre, size, tileSize) - 1;

/** A grid as terrain, walled on all four sides. Every tile but 0 is solid, unless `isSolid` says otherwise. */
export const terrainOf = (grid: Grid, isSolid: (tile: number) => boolean = Boolean): Terrain => ({
  tileSize: grid.tileSize,
  isSolid: (column, row) => !grid.contains(column, row) || isSolid(grid.get(column, row)),
});

/** Whether a box overlaps no solid cell. Touching one is not overlapping it. */
export function isBoxFree(terrain: Terrain, { x, y, width, height }: PlacedBox): boolean {
  const { tileSize } = terrain;
  for (let row = firstCell(y, height, tileSize); row <= lastCell(y, height, tileSize); row++) {
    for (let column = firstCell(x, width, tileSize); column <= lastCell(x, width, tileSize); column++) {
      if (terrain.isSolid(column, row)) return false;
    }
  }
  return true;
}

/** Where a box fits: its own place if that is free, else a near one, upward first. Null if none is within `reachTiles`. */
export function findFreePlace(terrain: Terrain, box: PlacedBox, reachTiles = 64): Point | null {
  const { x, y, width, height } = box;
  if (isBoxFree(terrain, box)) return { x, y };
  const { tileSize } = terrain;
  // A box that fits anywhere also fits with its bottom left corner on a corner of the grid.
  const originX = Math.round((x - width / 2) / tileSize) * tileSize + width / 2;
  const originY = Math.round((y + height / 2) / tileSize) * tileSize - height / 2;
  for (let steps = 0; steps <= reachTiles; steps++) {
    for (let down = -steps; down <= steps; down++) {
      for (const side of [-1, 1]) {
        const place = { x: originX + side * (steps - Math.abs(down)) * tileSize, y: originY + down * tileSize };
        if (isBoxFree(terrain, { ...place, width, height })) return place;
      }
    }
  }
  return null;
}
